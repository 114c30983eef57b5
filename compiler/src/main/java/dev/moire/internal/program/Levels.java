package dev.moire.internal.program;

import dev.moire.internal.imaging.PixelFormat;

/**
 * The reciprocal of a format's full level, in two parts. For every whole level, {@code level * high
 * + level * low} is the correctly rounded quotient, fused or not, as the first product is exact.
 */
public record Levels(float high, float low) {
  public static Levels of(PixelFormat format) {
    return switch (format) {
      case U8 -> split(255, 257 * 0x1p-16);
      case U16 -> split(65535, 0x1p-16);
      case F32 -> new Levels(1, 0);
    };
  }

  private static Levels split(double full, double high) {
    return new Levels((float) high, (float) (1 / full - high));
  }
}
