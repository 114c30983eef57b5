package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.colour.Conversion;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.metadata.Panorama;
import dev.moire.internal.imaging.video.RawFrame;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * A decoded file: its upright pixels, which closing frees, and its metadata.
 *
 * @param warnings what the user should be told was left out, each as {@code name: cause}
 * @param clip all the frames, if this is the first of several
 * @param samples the YCbCr that the pixels were converted from, if it was asked for
 */
public record DecodedImage(
    PixelBuffer pixels,
    Metadata metadata,
    List<String> warnings,
    Optional<Clip> clip,
    Optional<RawFrame> samples)
    implements AutoCloseable {
  public DecodedImage(PixelBuffer pixels, Metadata metadata, List<String> warnings) {
    this(pixels, metadata, warnings, Optional.empty(), Optional.empty());
  }

  public DecodedImage(PixelBuffer pixels, Metadata metadata) {
    this(pixels, metadata, List.of());
  }

  /**
   * The same pixels as the first frame of a clip, with further warnings that are clauses about
   * "it".
   */
  public DecodedImage withClip(Clip frames, List<String> clauses) {
    List<String> all =
        Stream.concat(
                warnings.stream(), clauses.stream().map(clause -> frames.name() + ": " + clause))
            .toList();
    return new DecodedImage(pixels, metadata, all, Optional.of(frames), samples);
  }

  /**
   * The pixels in the colour space of another picture, and as deep as either if they have to be
   * converted. Floats that state no space are data, and stay as they are. Closing this frees them.
   */
  public PixelBuffer pixelsLike(DecodedImage other) {
    ColourSpace own = metadata.colourSpace();
    ColourSpace wanted = other.metadata.colourSpace();
    if (own.resembles(wanted) || (!own.isTagged() && pixels.format() == PixelFormat.F32)) {
      return pixels;
    }
    PixelFormat depth = Collections.max(List.of(pixels.format(), other.pixels.format()));
    return pixels.version(
        List.of(wanted, depth),
        () ->
            PixelBuffer.painted(
                pixels.width(),
                pixels.height(),
                depth,
                converted ->
                    new Conversion(own, wanted)
                        .apply(pixels, converted, Runtime.getRuntime().availableProcessors())));
  }

  /** A partial panorama at its place on a transparent whole one; any other picture as it is. */
  public PixelBuffer wholeSphere() {
    return metadata
        .panorama()
        .filter(Panorama::isPartial)
        .map(part -> pixels.version(part, () -> padded(part)))
        .orElse(pixels);
  }

  private PixelBuffer padded(Panorama part) {
    int width = part.wholeWidth(pixels.width());
    int height = part.wholeHeight(pixels.height());
    int top = Math.clamp(Math.round(part.top() * height), 0, height - pixels.height());
    long left =
        (long) Math.floorMod(Math.round(part.left() * width), width)
            * pixels.format().bytesPerPixel();
    return PixelBuffer.painted(
        width,
        height,
        pixels.format(),
        whole -> {
          whole.pixels().fill((byte) 0);
          // What passes the right edge comes in again on the left.
          long fitting = Math.min(pixels.rowBytes(), whole.rowBytes() - left);
          for (int y = 0; y < pixels.height(); y++) {
            whole.rows(top + y, 1).asSlice(left).copyFrom(pixels.rows(y, 1).asSlice(0, fitting));
            whole.rows(top + y, 1).copyFrom(pixels.rows(y, 1).asSlice(fitting));
          }
        });
  }

  @Override
  public void close() {
    pixels.close();
  }
}
