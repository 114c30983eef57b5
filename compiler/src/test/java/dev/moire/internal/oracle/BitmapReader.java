package dev.moire.internal.oracle;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.scene.RenderSettings;

/** Reads a bitmap between and beyond its pixels, as a weighted sum in double precision. */
record BitmapReader(PixelBuffer pixels, RenderSettings settings, Slack slack) {
  /** Farther out, a float no longer tells one repeat of an image from the next. */
  private static final float FAR = 1 << 20;

  /** A larger neighbour may or may not swamp a blend that gives it no weight. */
  private static final float HUGE = 1e6f;

  float[] at(float column, float row) {
    if (!Float.isFinite(column) || !Float.isFinite(row)) {
      return tame(stored(settings.edgeColour()));
    }
    if ((Math.abs(column) > FAR && settings.edgeX() != Edge.COLOR)
        || (Math.abs(row) > FAR && settings.edgeY() != Edge.COLOR)) {
      throw new OpenResult();
    }
    float x = Math.clamp(column, -2 * FAR, 2 * FAR);
    float y = Math.clamp(row, -2 * FAR, 2 * FAR);
    if (settings.sampling() == Sampling.NEAREST) {
      return tame(pixel((int) Math.floor(x + 0.5), (int) Math.floor(y + 0.5)));
    }
    int reach = settings.sampling() == Sampling.BICUBIC ? 2 : 1;
    double[] plain = new double[4];
    double[] weighted = new double[4];
    float firstAlpha = pixel((int) Math.floor(x), (int) Math.floor(y))[3];
    boolean oneAlpha = true;
    for (int j = (int) Math.floor(y) + 1 - reach; j <= Math.floor(y) + reach; j++) {
      for (int i = (int) Math.floor(x) + 1 - reach; i <= Math.floor(x) + reach; i++) {
        double weight = weight(Math.abs(i - (double) x)) * weight(Math.abs(j - (double) y));
        float[] tap = tame(pixel(i, j));
        oneAlpha &= tap[3] == firstAlpha;
        for (int c = 0; c < 4; c++) {
          plain[c] += slack.round(weight * tap[c], 2e-7 * Math.abs(tap[c]) + 1e-9);
          weighted[c] += slack.round(weight * tap[c] * tap[3], 2e-7 * Math.abs(tap[c] * tap[3]));
        }
      }
    }
    boolean weighs = settings.sampling() != Sampling.MATHMAP && !oneAlpha && plain[3] > 0;
    float[] colour = new float[4];
    for (int c = 0; c < 4; c++) {
      colour[c] = finish(weighs && c < 3 ? weighted[c] / plain[3] : plain[c]);
    }
    colour[3] = oneAlpha ? firstAlpha : colour[3];
    return colour;
  }

  private float finish(double channel) {
    if (pixels.format() == PixelFormat.F32) {
      return (float) channel;
    }
    return settings.sampling() == Sampling.MATHMAP
        ? wholeLevel(channel)
        : (float) Math.clamp(channel, 0, 1);
  }

  /** The tent, or the spline of Catmull and Rom. */
  private double weight(double distance) {
    if (settings.sampling() != Sampling.BICUBIC) {
      return 1 - distance;
    }
    return distance <= 1
        ? (1.5 * distance - 2.5) * distance * distance + 1
        : ((2.5 - 0.5 * distance) * distance - 4) * distance + 2;
  }

  private static float[] tame(float[] colour) {
    for (float channel : colour) {
      if (!(Math.abs(channel) < HUGE) || (channel != 0 && Math.abs(channel) < Float.MIN_NORMAL)) {
        throw new OpenResult();
      }
    }
    return colour;
  }

  private float[] pixel(int column, int row) {
    int[] index = {column, row};
    int[] side = {pixels.width(), pixels.height()};
    for (int axis = 0; axis < 2; axis++) {
      int k = index[axis];
      int n = side[axis];
      Edge edge = axis == 0 ? settings.edgeX() : settings.edgeY();
      if (k >= 0 && k < n) {
        continue;
      }
      index[axis] =
          switch (edge) {
            case COLOR -> k;
            case CLAMP -> Math.clamp(k, 0, n - 1);
            case WRAP -> Math.floorMod(k, n);
            case SPHERE ->
                axis == 1 && Math.floorDiv(k, n) % 2 != 0
                    ? n - 1 - Math.floorMod(k, n)
                    : Math.floorMod(k, n);
            case REFLECT, ROTATE -> k < 0 ? Math.floorMod(-k, n) : n - 1 - Math.floorMod(k, n);
          };
      if (edge == Edge.SPHERE
          && axis == 1
          && Math.floorDiv(k, n) % 2 != 0
          && index[0] >= 0
          && index[0] < side[0]) {
        index[0] = (index[0] + side[0] / 2) % side[0];
      }
      if (edge == Edge.ROTATE) {
        index[1 - axis] = side[1 - axis] - 1 - index[1 - axis];
      }
    }
    boolean inside = index[0] >= 0 && index[0] < side[0] && index[1] >= 0 && index[1] < side[1];
    return stored(inside ? pixels.get(index[0], index[1]) : settings.edgeColour());
  }

  /** A colour as the bitmap's format holds it. */
  private float[] stored(Rgba colour) {
    float[] channels = new float[4];
    for (int c = 0; c < 4; c++) {
      channels[c] =
          pixels.format() == PixelFormat.F32 ? colour.channel(c) : wholeLevel(colour.channel(c));
    }
    return channels;
  }

  private float wholeLevel(double channel) {
    int full = pixels.format() == PixelFormat.U8 ? 255 : 65535;
    return (float) (Math.rint((float) (channel * full)) / full);
  }
}
