package dev.moire.internal.oracle;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The rounding that the language leaves open: of positions, of blends between pixels and of powers.
 * Without slack each is rounded to nearest, and with it each is moved a little at random.
 */
final class Slack {
  static final Slack NONE = new Slack(null);

  private final @Nullable SplittableRandom random;

  private Slack(@Nullable SplittableRandom random) {
    this.random = random;
  }

  static Slack seeded(long seed) {
    return new Slack(new SplittableRandom(seed));
  }

  /** Whether to take the other of two allowed ways. */
  boolean toss() {
    return random != null && random.nextBoolean();
  }

  /** A value to within a few units of its last place. */
  float round(double value) {
    return round(value, Float.isFinite((float) value) ? 3 * Math.ulp((float) value) : 0);
  }

  /** A value to within some error. */
  float round(double value, double error) {
    return (float)
        (random == null || error == 0 || random.nextBoolean()
            ? value
            : value + error * random.nextDouble(-1, 1));
  }
}
