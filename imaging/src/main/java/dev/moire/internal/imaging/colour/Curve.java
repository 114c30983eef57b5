package dev.moire.internal.imaging.colour;

import java.util.Arrays;

/** How a sample encodes light. Both are at least 0, and light 1 is the white of paper. */
sealed interface Curve {

  double toLight(double sample);

  double toSample(double light);

  static Parametric power(double exponent) {
    return new Parametric(exponent, 1, 0, 0, 0, 0, 0);
  }

  /** Whether no 8-bit sample would change by a third of a level if it were encoded anew. */
  default boolean resembles(Curve other) {
    for (int level = 0; level <= 255; level += level < 15 ? 1 : 10) {
      if (!(Math.abs(other.toSample(toLight(level / 255.0)) * 255 - level) < 0.33)) {
        return equals(other);
      }
    }
    return true;
  }

  /** ICC's general form: {@code (a x + b) ^ g + e} from {@code d} on, and {@code c x + f} below. */
  record Parametric(double g, double a, double b, double c, double d, double e, double f)
      implements Curve {
    static final Curve LINEAR = Curve.power(1);
    static final Curve SRGB =
        new Parametric(2.4, 1 / 1.055, 0.055 / 1.055, 1 / 12.92, 0.04045, 0, 0);

    @Override
    public double toLight(double sample) {
      return sample >= d ? Math.pow(Math.max(0, a * sample + b), g) + e : c * sample + f;
    }

    @Override
    public double toSample(double light) {
      if (light >= toLight(d)) {
        return (Math.pow(light - e, 1 / g) - b) / a;
      }
      return c > 0 ? Math.clamp((light - f) / c, 0, Math.max(0, d)) : 0;
    }
  }

  /** The light of evenly spaced samples, joined by lines and continued along the last. */
  final class Table implements Curve {
    private final double[] lights;

    Table(double[] lights) {
      this.lights = lights;
    }

    @Override
    public double toLight(double sample) {
      double place = sample * (lights.length - 1);
      int i = (int) Math.min(place, lights.length - 2);
      return lights[i] + (place - i) * (lights[i + 1] - lights[i]);
    }

    @Override
    public double toSample(double light) {
      int found = Arrays.binarySearch(lights, light);
      int i = Math.clamp(found < 0 ? -found - 2 : found, 0, lights.length - 2);
      double rise = lights[i + 1] - lights[i];
      return (i + (rise > 0 ? (light - lights[i]) / rise : 0)) / (lights.length - 1);
    }
  }

  /** The curves of ITU-R BT.2100, with paper at the 203 nits of BT.2408. */
  enum HighRange implements Curve {
    PQ {
      private static final double M1 = 2610 / 16384.0;
      private static final double M2 = 2523 / 32.0;
      private static final double C1 = 107 / 128.0;
      private static final double C2 = 2413 / 128.0;
      private static final double C3 = 2392 / 128.0;

      @Override
      public double toLight(double sample) {
        double root = Math.pow(Math.min(sample, 1), 1 / M2);
        return 10000 / PAPER * Math.pow(Math.max(0, root - C1) / (C2 - C3 * root), 1 / M1);
      }

      @Override
      public double toSample(double light) {
        double power = Math.pow(light * PAPER / 10000, M1);
        return Math.pow((C1 + C2 * power) / (1 + C3 * power), M2);
      }
    },

    /** On a display of 1000 nits, whose gamma of 1.2 is applied to each channel alone. */
    HLG {
      private static final double A = 0.17883277;
      private static final double B = 0.28466892;
      private static final double C = 0.55991073;

      @Override
      public double toLight(double sample) {
        double scene =
            sample <= 0.5
                ? sample * sample / 3
                : (Math.exp((Math.min(sample, 1) - C) / A) + B) / 12;
        return 1000 / PAPER * Math.pow(scene, 1.2);
      }

      @Override
      public double toSample(double light) {
        double scene = Math.pow(light * PAPER / 1000, 1 / 1.2);
        return scene <= 1 / 12.0 ? Math.sqrt(3 * scene) : A * Math.log(12 * scene - B) + C;
      }
    };

    private static final double PAPER = 203;
    private static final double KNEE = 0.8;

    /** Bends all light above a knee into the room that is left below 1, with no change of slope. */
    static double rolledOff(double light) {
      double over = light - KNEE;
      return over <= 0 ? light : KNEE + (1 - KNEE) * over / (over + 1 - KNEE);
    }
  }
}
