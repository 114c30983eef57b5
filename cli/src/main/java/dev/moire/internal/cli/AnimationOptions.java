package dev.moire.internal.cli;

import dev.moire.internal.document.SetupKey;
import dev.moire.internal.document.Words;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.Timeline;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The flags that make a render an animation. */
public final class AnimationOptions {
  private static final double MIN_RATE = 0.01;
  private static final double MAX_RATE = 1000;

  private @Nullable Integer frames;
  private @Nullable Double rate;
  private Timeline.@Nullable Course course;

  public void declare(Syntax syntax) {
    syntax.option(
        "--frames",
        "N",
        "Make an animation. OUT is a name like f-%04d.png, or a .gif, .mp4 or .webm file.",
        text -> frames = (int) Words.whole(text, 1, Timeline.MAX_FRAMES));
    syntax.option("--fps", "N", "Frames a second. Default: 25.", text -> rate = rate(text));
    syntax.flag(
        "--periodic",
        "End one frame short of t = 1, for a seamless loop. This is the default.",
        () -> course = Timeline.Course.PERIODIC);
    syntax.flag("--no-periodic", "End at t = 1.", () -> course = Timeline.Course.ONCE);
  }

  /** The frames, or nothing for a still. */
  public Optional<Timeline> timeline(DocumentOptions document) {
    if (frames == null) {
      if (rate != null || course != null) {
        throw JobException.usage("--fps and --periodic are for an animation; add --frames N");
      }
      return Optional.empty();
    }
    if (document.has(SetupKey.TIME)) {
      throw JobException.usage("--time is for a still; in an animation each frame has its own");
    }
    return Optional.of(
        new Timeline(
            frames,
            Objects.requireNonNullElse(rate, Timeline.DEFAULT_RATE),
            Objects.requireNonNullElse(course, Timeline.Course.PERIODIC)));
  }

  /** Refuses an output whose name suits neither the encoding nor these flags. */
  public void check(Encoding encoding, String name) {
    boolean film = encoding.containerOf(name).isPresent();
    if (film && frames == null && FileFormat.ofFileName(name).isEmpty()) {
      throw JobException.usage(name + " is a video; say how long with --frames N");
    }
    if (film && frames != null) {
      if (encoding.depth().filter(depth -> depth != PixelFormat.U8).isPresent()) {
        throw JobException.usage(name + " has 8-bit samples; numbered images can have more");
      }
      encoding.checkUntagged(name);
    } else {
      var _ = encoding.formatOf(name);
    }
  }

  private static double rate(String text) {
    double rate = Words.number(text);
    if (rate < MIN_RATE || rate > MAX_RATE) {
      throw new IllegalArgumentException("the rate must be from 0.01 to 1000");
    }
    return rate;
  }
}
