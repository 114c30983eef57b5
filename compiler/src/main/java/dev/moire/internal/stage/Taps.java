package dev.moire.internal.stage;

import dev.moire.internal.scene.Alignment;
import java.util.Arrays;

/**
 * The Lanczos filter of three lobes along one axis: for each new pixel, the weights of a run of old
 * ones, which add up to 1. The runs lie on a line that is longer than the image: beyond its ends
 * the image is mirrored, unless it wraps.
 */
final class Taps {
  private static final int LOBES = 3;

  /** How many each new pixel has. */
  final int count;

  /** The old pixel at each place of the line. */
  final int[] line;

  /** The place at which the run of each new pixel starts. */
  final int[] starts;

  /** Those of the first new pixel, then those of the second, and so on. */
  final float[] weights;

  Taps(int from, int to, Alignment alignment, boolean wraps) {
    double ratio = (double) from / to;
    double step = alignment == Alignment.EDGES || to == 1 ? ratio : (from - 1.0) / (to - 1);
    double first = (from - 1 - step * (to - 1)) / 2;
    double width = Math.max(1, ratio);
    count = from == to ? 1 : (int) Math.ceil(2 * LOBES * width);
    starts = new int[to];
    weights = new float[count * to];
    double[] exact = new double[count];
    for (int pixel = 0; pixel < to; pixel++) {
      double centre = first + pixel * step;
      int start = from == to ? pixel : (int) Math.floor(centre - LOBES * width) + 1;
      starts[pixel] = start;
      double sum = 0;
      for (int tap = 0; tap < count; tap++) {
        exact[tap] = lanczos((start + tap - centre) / width);
        sum += exact[tap];
      }
      for (int tap = 0; tap < count; tap++) {

        weights[pixel * count + tap] = (float) (exact[tap] / sum);
      }
    }
    int origin = starts[0];
    Arrays.setAll(starts, pixel -> starts[pixel] - origin);
    line = new int[starts[to - 1] + count];
    Arrays.setAll(
        line,
        place -> wraps ? Math.floorMod(origin + place, from) : mirrored(origin + place, from));
  }

  /** The old pixel that a tap of a new one reads. */
  int index(int pixel, int tap) {
    return line[starts[pixel] + tap];
  }

  /** The lowest old pixel that a new one reads. */
  int lowest(int pixel) {
    return Arrays.stream(line, starts[pixel], starts[pixel] + count).min().orElseThrow();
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
