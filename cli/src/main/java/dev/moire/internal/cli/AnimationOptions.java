package dev.moire.internal.cli;

import dev.moire.internal.document.SetupKey;
import dev.moire.internal.document.Words;
import dev.moire.internal.imaging.video.Ratio;
import dev.moire.internal.job.Timeline;
import dev.moire.internal.job.TimelineRequest;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The flags that say which frames an animation has, and which part of a clip. */
public final class AnimationOptions {
  private static final Pattern CLOCK =
      Pattern.compile("(?:(?:(\\d{1,4}):)?(\\d{1,4}):)?(\\d{1,9}(?:\\.\\d*)?|\\.\\d+)s?");

  private TimelineRequest request = TimelineRequest.WHOLE;

  public void declare(Syntax syntax) {
    syntax.option(
        "--frames",
        "N",
        "Make an animation of N frames. OUT is a name like f-%04d.png, a .gif, a .webp or a video.",
        text -> request = request.withFrames((int) Words.whole(text, 1, Timeline.MAX_FRAMES)));
    declareForClips(syntax);
  }

  /** All but the flag that makes an animation of stills. */
  public void declareForClips(Syntax syntax) {
    syntax.option(
        "--start",
        "TIME",
        "Where to start in a clip: seconds, or as in 1:30.5.",
        text -> request = request.withStart(seconds(text)));
    syntax.option(
        "--duration",
        "TIME",
        "How much to take. Default: all of the clip.",
        text -> request = request.withDuration(seconds(text)));
    syntax.option(
        "--fps",
        "N",
        "Frames a second. Default: the clip's, or 25.",
        text -> request = request.withRate(rate(text)));
    syntax.flag(
        "--periodic",
        "End one frame short of t = 1, for a seamless loop. This is the default without a clip.",
        () -> request = request.withCourse(Timeline.Course.PERIODIC));
    syntax.flag(
        "--no-periodic", "End at t = 1.", () -> request = request.withCourse(Timeline.Course.ONCE));
  }

  public TimelineRequest request(DocumentOptions document) {
    return document.has(SetupKey.TIME) ? request.withMoment() : request;
  }

  private static double rate(String text) {
    return Ratio.parse(text).map(Ratio::value).orElseGet(() -> Words.number(text));
  }

  private static double seconds(String text) {
    Matcher clock = CLOCK.matcher(text.strip());
    if (!clock.matches()) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a time, such as 2.5, 1:30 or 1:02:03.5");
    }
    double seconds = 0;
    for (int part = 1; part <= 3; part++) {
      seconds =
          60 * seconds + (clock.group(part) == null ? 0 : Double.parseDouble(clock.group(part)));
    }
    return seconds;
  }
}
