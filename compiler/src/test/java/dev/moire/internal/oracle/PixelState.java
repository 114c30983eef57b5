package dev.moire.internal.oracle;

import java.util.SplittableRandom;

/** What all evaluations for one pixel share: its random numbers, and a count of printed lines. */
final class PixelState {
  private static final int GOLDEN = 0x9e3779b9;

  private final long seed;
  private final int hash;
  private int draws;
  int printed;

  PixelState(long seed, int frame, float column, float row) {
    this.seed = seed;
    int ofFrame = new SplittableRandom(seed + ((long) frame << 32)).nextInt();
    hash = mix(mix(ofFrame ^ Float.floatToRawIntBits(row)) + mix(Float.floatToRawIntBits(column)));
  }

  /** The seed with which the argument of a native filter or of {@code render} is computed. */
  static long seedOfStage(long outer) {
    return 31 * outer + Integer.toUnsignedLong(GOLDEN);
  }

  long seed() {
    return seed;
  }

  /** The pixel's next number in 0..1. */
  float draw() {
    draws++;
    return (mix(hash + draws * GOLDEN) >>> 8) * 0x1p-24f;
  }

  /** The finaliser of MurmurHash3. */
  private static int mix(int word) {
    int h = (word ^ (word >>> 16)) * 0x85ebca6b;
    h = (h ^ (h >>> 13)) * 0xc2b2ae35;
    return h ^ (h >>> 16);
  }
}
