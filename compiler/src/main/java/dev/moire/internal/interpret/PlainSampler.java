package dev.moire.internal.interpret;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.program.Levels;
import dev.moire.internal.program.Limits;
import dev.moire.internal.ssa.Sampler;
import java.util.Arrays;
import java.util.function.IntFunction;

/** Reads a raster between its pixels, one position at a time. */
final class PlainSampler {
  private static final int ALPHA = 3;

  private final PixelBuffer raster;
  private final Sampler sampler;
  private final Rgba edgeColour;
  private final Maths maths;
  private final float full;

  PlainSampler(PixelBuffer raster, Sampler sampler, Rgba edgeColour, Maths maths) {
    this.raster = raster;
    this.sampler = sampler;
    this.edgeColour = edgeColour;
    this.maths = maths;
    this.full =
        switch (raster.format()) {
          case U8 -> 255;
          case U16 -> 65535;
          case F32 -> 1;
        };
  }

  float[] sample(float column, float row) {
    boolean finite = sampler.texture() || (Float.isFinite(column) && Float.isFinite(row));
    float x = finite ? -limited(-column) : 0;
    float y = finite ? limited(row) : 0;
    Sampling sampling = sampler.method();
    int side = sampler.taps();
    float left = (float) Math.floor(side == 1 ? x + 0.5f : x);
    float top = (float) Math.floor(side == 1 ? y + 0.5f : y);
    int before = (side - 1) / 2;
    float[][] taps = new float[side * side][];
    for (int k = 0; k < taps.length; k++) {
      taps[k] =
          finite
              ? tap((int) (left - before) + k % side, (int) (top - before) + k / side)
              : edgeLevels();
    }
    float[] levels = blend(taps, weights(side, x - left), weights(side, y - top));
    Levels scale = Levels.of(raster.format());
    for (int c = 0; c < 4 && full > 1; c++) {
      float level = sampling == Sampling.MATHMAP ? (float) Math.rint(levels[c]) : levels[c];
      level = sampling == Sampling.BICUBIC ? Math.clamp(level, 0, full) : level;
      levels[c] = maths.mulAdd(level, scale.high(), level * scale.low());
    }
    return levels;
  }

  private static float limited(float position) {
    return position > -Limits.FARTHEST_PIXEL
        ? Math.min(position, Limits.FARTHEST_PIXEL)
        : -Limits.FARTHEST_PIXEL;
  }

  private float[] blend(float[][] taps, float[] across, float[] down) {
    float[] levels = new float[4];
    for (int c = 0; c < 4; c++) {
      int channel = c;
      levels[c] = interpolate(k -> taps[k][channel], across, down);
    }
    if (!sampler.weighsByAlpha()) {
      return levels;
    }
    if (Arrays.stream(taps).allMatch(tap -> Float.compare(tap[ALPHA], taps[0][ALPHA]) == 0)) {
      levels[ALPHA] = taps[0][ALPHA];
    } else if (levels[ALPHA] > 0) {
      for (int c = 0; c < ALPHA; c++) {
        int channel = c;
        levels[c] =
            interpolate(k -> taps[k][channel] * taps[k][ALPHA], across, down) / levels[ALPHA];
      }
    }
    return levels;
  }

  /** The weight of each tap; that of the tap at the floor is what the others leave. */
  private static float[] weights(int side, float f) {
    float bow = f * (1 - f) * -0.5f;
    return side == 4
        ? new float[] {bow * (1 - f), 0, f + bow * (1 - f * 3), bow * f}
        : Arrays.copyOf(new float[] {0, f}, side);
  }

  private float interpolate(IntFunction<Float> square, float[] across, float[] down) {
    return interpolate(j -> interpolate(i -> square.apply(j * across.length + i), across), down);
  }

  private float interpolate(IntFunction<Float> line, float[] weights) {
    int floor = (weights.length - 1) / 2;
    float centre = line.apply(floor);
    float sum = centre;
    for (int i = 0; i < weights.length; i++) {
      if (i != floor) {
        sum = maths.mulAdd(weights[i], line.apply(i) - centre, sum);
      }
    }
    return sum;
  }

  /** The rule for x acts first, then that for y on its outcome. */
  private float[] tap(int column, int row) {
    int width = raster.width();
    int height = raster.height();
    int j = sampler.edgeX() == Edge.ROTATE && !isInside(column, width) ? height - 1 - row : row;
    int i = resolve(sampler.edgeX(), column, width);
    i = sampler.edgeY() == Edge.ROTATE && !isInside(j, height) ? width - 1 - i : i;
    if (sampler.edgeY() == Edge.SPHERE) {
      j = Math.floorMod(j, 2 * height);
      i = j >= height && isInside(i, width) ? (i + width / 2) % width : i;
      j = Math.min(j, 2 * height - 1 - j);
    }
    j = resolve(sampler.edgeY(), j, height);
    return isInside(i, width) && isInside(j, height) ? levels(raster.get(i, j)) : edgeLevels();
  }

  private static int resolve(Edge edge, int index, int size) {
    if (edge == Edge.COLOR || isInside(index, size)) {
      return index;
    }
    if (edge == Edge.CLAMP) {
      return index < 0 ? 0 : size - 1;
    }
    if (edge == Edge.WRAP) {
      return Math.floorMod(index, size);
    }
    return index < 0 ? -index % size : size - 1 - index % size;
  }

  private static boolean isInside(int index, int size) {
    return index >= 0 && index < size;
  }

  private float[] edgeLevels() {
    return levels(edgeColour);
  }

  private float[] levels(Rgba colour) {
    float[] levels = new float[4];
    for (int c = 0; c < 4; c++) {
      levels[c] =
          full == 1
              ? colour.channel(c)
              : (float) Math.rint(Math.clamp(colour.channel(c), 0, 1) * full);
    }
    return levels;
  }
}
