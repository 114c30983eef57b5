package dev.moire.internal.ssa;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import java.util.Locale;

/**
 * All that is compiled into a sample. The image's size and edge colour are read at run time.
 *
 * @param format that of the image
 * @param texture whether a shader reads it: channels are blended alone, and have derivatives
 */
public record Sampler(
    PixelFormat format, Sampling method, Edge edgeX, Edge edgeY, boolean texture) {
  public Sampler {
    edgeX = edgeX.acrossColumns();
  }

  public Sampler(PixelFormat format, Sampling method, Edge edgeX, Edge edgeY) {
    this(format, method, edgeX, edgeY, false);
  }

  /** Takes the nearest pixel, and the edge colour outside the image. */
  public static Sampler nearest(PixelFormat format) {
    return new Sampler(format, Sampling.NEAREST, Edge.COLOR, Edge.COLOR);
  }

  /** The side of the square of pixels that one sample blends. */
  public int taps() {
    return switch (method) {
      case NEAREST -> 1;
      case AUTO, BILINEAR, MATHMAP -> 2;
      case BICUBIC -> 4;
    };
  }

  public boolean weighsByAlpha() {
    return !texture && (method == Sampling.BILINEAR || method == Sampling.BICUBIC);
  }

  /** Such as {@code u8.bilinear.wrap.color}. */
  public String name() {
    return (format + "." + method + "." + edgeX + "." + edgeY + (texture ? ".texture" : ""))
        .toLowerCase(Locale.ROOT);
  }
}
