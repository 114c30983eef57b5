package dev.moire.internal.spark;

import dev.moire.internal.cli.OutputOptions;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.video.Effort;
import dev.moire.internal.imaging.video.VideoCodec;
import dev.moire.internal.imaging.write.AnimationFormat;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.JobLimits;
import java.io.Serializable;
import java.time.Duration;
import java.util.Base64;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The {@link OutputOptions} in a form that can travel; what was not given is null. */
record ShippedOutput(
    @Nullable FileFormat format,
    @Nullable PixelFormat depth,
    int quality,
    String background,
    Encoding.Tags tags,
    @Nullable String profile,
    boolean embedsRecipe,
    @Nullable AnimationFormat container,
    @Nullable VideoCodec codec,
    Effort effort,
    long maxPixels,
    @Nullable Duration timeout,
    @Nullable Integer threadCount)
    implements Serializable {
  static ShippedOutput of(OutputOptions options) {
    Encoding encoding = options.encoding();
    return new ShippedOutput(
        encoding.format().orElse(null),
        encoding.depth().orElse(null),
        encoding.quality(),
        encoding.background().hex(),
        encoding.tags(),
        encoding.profile().map(ShippedOutput::spelt).orElse(null),
        encoding.embedsRecipe(),
        encoding.container().orElse(null),
        encoding.codec().orElse(null),
        encoding.effort(),
        options.limits().maxPixels(),
        options.limits().timeout().orElse(null),
        options.threads().isPresent() ? options.threads().getAsInt() : null);
  }

  Encoding encoding() {
    return new Encoding(
        Optional.ofNullable(format),
        Optional.ofNullable(depth),
        quality,
        Rgba.parse(background),
        tags,
        Optional.ofNullable(profile)
            .flatMap(
                text ->
                    ColourSpace.named(text)
                        .or(() -> ColourSpace.ofProfile(Base64.getDecoder().decode(text)))),
        embedsRecipe,
        Optional.ofNullable(container),
        Optional.ofNullable(codec),
        effort);
  }

  /** A space's name for {@code --profile}, or else its whole profile. */
  private static String spelt(ColourSpace space) {
    return ColourSpace.NAMED.keySet().stream()
        .filter(name -> space.equals(ColourSpace.NAMED.get(name)))
        .findFirst()
        .orElseGet(() -> Base64.getEncoder().encodeToString(space.rgbProfile()));
  }

  JobLimits limits() {
    return new JobLimits(maxPixels, Optional.ofNullable(timeout));
  }

  /** How many threads to use where there are this many cores. */
  int threads(int cores) {
    return threadCount == null ? cores : threadCount;
  }
}
