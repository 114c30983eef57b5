package dev.moire.internal.bench;

import dev.moire.internal.imaging.PixelBuffer;
import java.lang.foreign.ValueLayout;

/**
 * Checks a peer's 8-bit picture against Moire's: 99% of the pixels must be within 2 levels on every
 * channel, as in the conformance suite.
 */
final class Agreement {
  private static final int LEVELS = 2;
  private static final double SHARE = 0.99;
  private static final int CHANNELS = 4;

  /** Averaging over this many pixels a side hides the noise of two JPEG encoders. */
  static final int COARSE_BLOCK = 32;

  private Agreement() {}

  static void require(PixelBuffer expected, PixelBuffer actual) {
    requireOfBlocks(expected, actual, 1);
  }

  /** The same rule for the means of square blocks. */
  static void requireOfBlocks(PixelBuffer expected, PixelBuffer actual, int side) {
    if (expected.width() != actual.width() || expected.height() != actual.height()) {
      throw new BenchmarkException(
          "its output is " + actual.width() + "x" + actual.height() + " pixels, unlike Moire's");
    }
    double share = share(expected, actual, side, LEVELS);
    if (share < SHARE) {
      throw new BenchmarkException(
          Figures.of(100 * (1 - share)) + "% of its output differs from Moire's");
    }
  }

  /** The share of square blocks whose means are within some levels on every channel. */
  static double share(PixelBuffer expected, PixelBuffer actual, int side, int levels) {
    long blocks = 0;
    long close = 0;
    for (int top = 0; top < expected.height(); top += side) {
      for (int left = 0; left < expected.width(); left += side) {
        blocks++;
        close += isClose(expected, actual, left, top, side, levels) ? 1 : 0;
      }
    }
    return (double) close / blocks;
  }

  /** The peak signal-to-noise ratio in decibels, of the colours as they look over black. */
  static double decibels(PixelBuffer expected, PixelBuffer actual) {
    long pixels = (long) expected.width() * expected.height();
    double squares = 0;
    for (long first = 0; first < pixels * CHANNELS; first += CHANNELS) {
      for (long offset = first; offset < first + 3; offset++) {
        double difference =
            level(expected, offset) * level(expected, first + 3)
                - level(actual, offset) * level(actual, first + 3);
        squares += difference * difference;
      }
    }
    return 10 * Math.log10(Math.pow(255, 4) * 3 * pixels / squares);
  }

  private static boolean isClose(
      PixelBuffer expected, PixelBuffer actual, int left, int top, int side, int levels) {
    int right = Math.min(left + side, expected.width());
    int bottom = Math.min(top + side, expected.height());
    for (int channel = 0; channel < CHANNELS; channel++) {
      int difference = 0;
      for (int row = top; row < bottom; row++) {
        for (int column = left; column < right; column++) {
          long offset = ((long) row * expected.width() + column) * CHANNELS + channel;
          difference += level(expected, offset) - level(actual, offset);
        }
      }
      if (Math.abs(difference) > levels * (right - left) * (bottom - top)) {
        return false;
      }
    }
    return true;
  }

  private static int level(PixelBuffer image, long offset) {
    return Byte.toUnsignedInt(image.pixels().get(ValueLayout.JAVA_BYTE, offset));
  }
}
