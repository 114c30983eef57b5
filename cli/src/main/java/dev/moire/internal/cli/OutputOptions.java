package dev.moire.internal.cli;

import dev.moire.internal.document.Words;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.video.Effort;
import dev.moire.internal.imaging.video.VideoCodec;
import dev.moire.internal.imaging.write.AnimationFormat;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.JobLimits;
import dev.moire.internal.job.Profiles;
import dev.moire.internal.scene.RenderControl;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The flags that say how images are written, and what writing them may cost. */
public final class OutputOptions {
  private static final int MAX_THREADS = 1024;
  private static final double MAX_SECONDS = 1e9;
  private static final List<String> FORMATS =
      Stream.concat(
              Words.of(FileFormat.values()).stream(), Words.of(AnimationFormat.values()).stream())
          .distinct()
          .toList();

  private Encoding encoding = Encoding.DEFAULT;
  private JobLimits limits = JobLimits.DEFAULT;
  private OptionalInt threads = OptionalInt.empty();

  public void declare(Syntax syntax) {
    syntax.choice(
        "--format",
        "FORMAT",
        FORMATS,
        "The format, if not by the name's extension: {}.",
        text -> encoding = withFormat(text));
    syntax.choice(
        "--codec",
        "CODEC",
        Words.of(VideoCodec.values()),
        "For a video: {}. prores and png have alpha.",
        text ->
            encoding =
                encoding.withCodec(
                    VideoCodec.named(text)
                        .orElseGet(() -> Words.choice(text, VideoCodec.values()))));
    syntax.choice(
        "--effort",
        "EFFORT",
        Words.of(Effort.values()),
        "How hard a video's encoder works for a small file: {}. Default: normal.",
        text -> encoding = encoding.withEffort(Words.choice(text, Effort.values())));
    syntax.choice(
        "--depth",
        "DEPTH",
        List.of("8", "10", "16", "float"),
        "The samples: {}. Default: the first image's, if the format allows.",
        text -> encoding = encoding.withDepth(depth(text)));
    syntax.option(
        "--quality",
        "N",
        "From 1 to 100, for JPEG, WebP, AVIF, JPEG XL and video. Default: "
            + ImageEncoder.DEFAULT_QUALITY
            + ".",
        text -> encoding = encoding.withQuality((int) Words.whole(text, 1, 100)));
    syntax.option(
        "--background",
        "COLOR",
        "What lies under transparency where the format has none. Default: '#ffffff'.",
        text -> encoding = encoding.withBackground(Rgba.parse(text)));
    syntax.flag(
        "--strip",
        "Leave out all metadata, and convert the colours to sRGB.",
        () -> encoding = encoding.withTags(Encoding.Tags.STRIP));
    syntax.flag(
        "--strip-gps",
        "Leave out coordinates and the names of places.",
        () -> encoding = encoding.withTags(Encoding.Tags.STRIP_LOCATION));
    syntax.option(
        "--profile",
        "SPACE",
        "Convert the colours to srgb, p3, adobe-rgb or the profile in a file.",
        text -> encoding = encoding.withProfile(Profiles.of(text)));
    syntax.flag(
        "--embed-recipe",
        "Store the filters, values and settings in the image, for --preset to read.",
        () -> encoding = encoding.withRecipe());
    syntax.option(
        "--threads",
        "N",
        "Default: one for each core.",
        text -> threads = OptionalInt.of((int) Words.whole(text, 1, MAX_THREADS)));
    syntax.option(
        "--timeout",
        "SECONDS",
        "Give up on an output after this long.",
        text -> limits = new JobLimits(limits.maxPixels(), Optional.of(duration(text))));
    syntax.option(
        "--max-pixels",
        "N",
        "Refuse larger inputs and canvases. Default: 2e9.",
        text -> limits = new JobLimits(Words.whole(text, 1, Long.MAX_VALUE), limits.timeout()));
  }

  public Encoding encoding() {
    return encoding;
  }

  /** The encoding, in PNG if neither a flag nor the name gives a format. */
  Encoding encodingOrPng(String name) {
    return encoding.format().isEmpty()
            && encoding.container().isEmpty()
            && FileFormat.ofFileName(name).isEmpty()
        ? encoding.withFormat(FileFormat.PNG)
        : encoding;
  }

  /** Refuses an output whose name does not suit these flags. */
  public void check(String name) {
    encoding.check(name);
    if ((encoding.codec().isPresent() || encoding.effort() != Effort.NORMAL)
        && encoding.containerOf(name).flatMap(AnimationFormat::container).isEmpty()) {
      throw JobException.usage(
          "--codec and --effort are for .mp4, .mov, .mkv and .webm files, and "
              + name
              + " is none");
    }
  }

  public JobLimits limits() {
    return limits;
  }

  public OptionalInt threads() {
    return threads;
  }

  /** A control that shows progress and hands the lines of {@code print} to the printer. */
  RenderControl control(Context context, Consumer<String> printer) {
    return control(context, printer, new ProgressBar(context.terminal(), System::nanoTime));
  }

  RenderControl control(Context context, Consumer<String> printer, ProgressBar progress) {
    return new RenderControl(
        threads.orElse(Runtime.getRuntime().availableProcessors()),
        context.cancellation(),
        progress,
        printer);
  }

  private Encoding withFormat(String text) {
    return FileFormat.ofExtension(text)
        .map(encoding::withFormat)
        .or(() -> AnimationFormat.ofExtension(text).map(encoding::withContainer))
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "'" + text + "' is not one of " + String.join(", ", FORMATS)));
  }

  private static PixelFormat depth(String text) {
    return switch (text) {
      case "8" -> PixelFormat.U8;
      case "10", "16" -> PixelFormat.U16;
      case "float" -> PixelFormat.F32;
      default ->
          throw new IllegalArgumentException("'" + text + "' is not one of 8, 10, 16, float");
    };
  }

  private static Duration duration(String text) {
    double seconds = Words.number(text);
    if (seconds <= 0) {
      throw new IllegalArgumentException("the time must be more than 0");
    }
    return Duration.ofNanos((long) (Math.min(seconds, MAX_SECONDS) * 1e9));
  }
}
