package dev.moire.internal.stage;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/** The blur along one axis, as the numbers that its kernel reads. */
sealed interface LineFilter {
  /** Below this deviation on either axis, MathMap's blur is a sampled Gaussian on both. */
  double NARROW = 0.5;

  /**
   * From this deviation on, a recursive filter stands in for the sampled Gaussian, whose cost grows
   * with its width. That moves no sample by more than 0.001 of the image's range.
   */
  double WIDE = 8;

  /** A wider blur gives the mean of a line's ends, as this one does. */
  double WIDEST = 1e12;

  float[] coefficients();

  /** How far the pixels that matter to a result lie from it. */
  long reach();

  /**
   * The filter for an axis, if it changes anything. Deviations are in pixels.
   *
   * @param other the deviation on the other axis
   */
  static Optional<LineFilter> of(double deviation, double other) {
    double limited = Math.min(deviation, WIDEST);
    if (deviation >= NARROW && other >= NARROW) {
      return Optional.of(new Recursive(limited, 1));
    }
    if (deviation >= WIDE) {
      return Optional.of(new Recursive(limited, 1 / Recursive.gain(limited)));
    }
    // Below a tenth of a pixel a neighbour weighs less than 1e-21.
    return deviation >= 0.1 ? Optional.of(new Sampled(deviation)) : Optional.empty();
  }

  /** A Gaussian that is cut off where it falls below one level in 255, and sums to 1. */
  record Sampled(double deviation) implements LineFilter {
    @Override
    public long reach() {
      return (long) Math.ceil(deviation * Math.sqrt(2 * Math.log(255)));
    }

    /** The weights from the centre outward. */
    @Override
    public float[] coefficients() {
      double[] weights = new double[(int) reach() + 1];
      Arrays.setAll(weights, k -> Math.exp(-k * k / (2 * deviation * deviation)));
      double sum = 2 * Arrays.stream(weights).sum() - weights[0];
      float[] scaled = new float[weights.length];
      for (int k = 0; k < weights.length; k++) {
        scaled[k] = (float) (weights[k] / sum);
      }
      return scaled;
    }
  }

  /**
   * Deriche's approximation times a factor: in each direction, the sum of two damped waves. Each
   * wave is a mass on a spring that the input pulls at,
   *
   * <pre>
   * next speed = drag * speed + input - level
   * next level = level + stiffness * speed</pre>
   *
   * and adds a multiple of each to the output. Unlike the direct form this is accurate in float for
   * deviations of thousands of pixels, and at rest its state is simply the input and 0.
   */
  record Recursive(double deviation, double factor) implements LineFilter {
    static final int WAVES = 2;

    /** The weights beyond this many deviations sum to less than a millionth. */
    private static final int REACH = 8;

    /** The weight {@code (cosine cos(frequency z) + sine sin(frequency z)) exp(-decay z)}. */
    private record Wave(double cosine, double sine, double frequency, double decay) {
      double at(double z) {
        return (cosine * Math.cos(frequency * z) + sine * Math.sin(frequency * z))
            * Math.exp(-decay * z);
      }

      /** {@code |1 - p|²} for the pole p, in a form that does not cancel. */
      double stiffness(double step) {
        double fall = Math.expm1(-decay * step);
        double chord = 2 * Math.sin(frequency * step / 2);
        return fall * fall + Math.exp(-decay * step) * chord * chord;
      }

      /** The sum of the weights at 0, step, 2 step and so on. */
      double sum(double step) {
        double radius = Math.exp(-decay * step);
        double half = Math.sin(frequency * step / 2);
        double real = 2 * radius * half * half - Math.expm1(-decay * step);
        return (cosine * real + sine * radius * Math.sin(frequency * step)) / stiffness(step);
      }
    }

    private static final List<Wave> DERICHE =
        List.of(new Wave(1.6803, 3.735, 0.6318, 1.783), new Wave(-0.6803, -0.2598, 1.997, 1.723));

    /** The sum of all weights, which is near 1. */
    static double gain(double deviation) {
      double sum = 0;
      for (Wave wave : DERICHE) {
        sum += 2 * wave.sum(1 / deviation) - wave.at(0);
      }
      return sum / (deviation * Math.sqrt(2 * Math.PI));
    }

    /**
     * The drag, the stiffness and the output's share of level and of speed: for each wave of the
     * forward sweep, and then of the backward one, whose weights start one pixel away.
     */
    @Override
    public float[] coefficients() {
      double step = 1 / deviation;
      double scale = factor * step / Math.sqrt(2 * Math.PI);
      float[] numbers = new float[2 * WAVES * 4];
      int next = 0;
      for (int start = 0; start < 2; start++) {
        for (Wave wave : DERICHE) {
          double stiffness = wave.stiffness(step);
          double total = scale * (wave.sum(step) - start * wave.at(0));
          numbers[next++] = (float) (Math.exp(-2 * wave.decay * step) - stiffness);
          numbers[next++] = (float) stiffness;
          numbers[next++] = (float) total;
          numbers[next++] = (float) (scale * wave.at(start * step));
        }
      }
      return numbers;
    }

    @Override
    public long reach() {
      return (long) Math.ceil(REACH * deviation);
    }

    /**
     * What is left of a state after some steps with no input. For each wave, it gives the shares of
     * the old level and speed in the new level, and then in the new speed.
     */
    float[] decay(int steps) {
      float[] springs = coefficients();
      float[] shares = new float[WAVES * 4];
      for (int wave = 0; wave < WAVES; wave++) {
        for (int from = 0; from < 2; from++) {
          double level = 1 - from;
          double speed = from;
          for (int step = 0; step < steps; step++) {
            double next = springs[4 * wave] * speed - level;
            level += springs[4 * wave + 1] * speed;
            speed = next;
          }
          // A share that is too small to matter would only make denormals.
          shares[4 * wave + from] = Math.abs(level) < 0x1p-40 ? 0 : (float) level;
          shares[4 * wave + 2 + from] = Math.abs(speed) < 0x1p-40 ? 0 : (float) speed;
        }
      }
      return shares;
    }
  }
}
