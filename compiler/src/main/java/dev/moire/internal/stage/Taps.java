package dev.moire.internal.stage;

import dev.moire.internal.scene.Alignment;
import java.util.Arrays;

/**
 * The Lanczos filter of three lobes along one axis: for each new pixel, equally many old ones and
 * their weights, which add up to 1. Beyond its ends the image is mirrored, unless it wraps.
 */
final class Taps {
  private static final int LOBES = 3;

  /** How many each new pixel has. */
  final int count;

  /** Those of the first new pixel, then those of the second, and so on. */
  final int[] indices;

  final float[] weights;

  Taps(int from, int to, Alignment alignment, boolean wraps) {
    double ratio = (double) from / to;
    double step = alignment == Alignment.EDGES || to == 1 ? ratio : (from - 1.0) / (to - 1);
    double first = (from - 1 - step * (to - 1)) / 2;
    double width = Math.max(1, ratio);
    count = from == to ? 1 : (int) Math.ceil(2 * LOBES * width);
    indices = new int[count * to];
    weights = new float[count * to];
    double[] exact = new double[count];
    for (int pixel = 0; pixel < to; pixel++) {
      double centre = first + pixel * step;
      int start = from == to ? pixel : (int) Math.floor(centre - LOBES * width) + 1;
      double sum = 0;
      for (int tap = 0; tap < count; tap++) {
        exact[tap] = lanczos((start + tap - centre) / width);
        sum += exact[tap];
      }
      for (int tap = 0; tap < count; tap++) {
        indices[pixel * count + tap] =
            wraps ? Math.floorMod(start + tap, from) : mirrored(start + tap, from);
        weights[pixel * count + tap] = (float) (exact[tap] / sum);
      }
    }
  }

  /** The lowest old pixel that a new one reads. */
  int lowest(int pixel) {
    return Arrays.stream(indices, pixel * count, (pixel + 1) * count).min().orElseThrow();
  }

  private static double lanczos(double x) {
    double angle = Math.PI * x;
    if (Math.abs(x) >= LOBES) {
      return 0;
    }
    return x == 0 ? 1 : LOBES * Math.sin(angle) * Math.sin(angle / LOBES) / (angle * angle);
  }

  /** The outer pixel is not repeated, so that a fine pattern goes on in step. */
  private static int mirrored(int index, int size) {
    int folded = Math.floorMod(index, Math.max(1, 2 * (size - 1)));
    return folded < size ? folded : 2 * (size - 1) - folded;
  }
}
