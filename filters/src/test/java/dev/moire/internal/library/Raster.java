package dev.moire.internal.library;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Rows;
import dev.moire.internal.imaging.read.ImageDecoder;
import java.io.ByteArrayInputStream;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** An image on the heap, with unclamped colours and straight alpha. */
final class Raster {
  /** The size of a level of an 8-bit channel. */
  static final double LEVEL = 1 / 255.0;

  interface Painter {
    Rgba at(int column, int row);
  }

  private final int width;
  private final int height;
  private final float[][] rows;

  private Raster(int width, int height) {
    this.width = width;
    this.height = height;
    this.rows = new float[height][width * 4];
  }

  static Raster painted(int width, int height, Painter painter) {
    var raster = new Raster(width, height);
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        System.arraycopy(samples(painter.at(column, row)), 0, raster.rows[row], column * 4, 4);
      }
    }
    return raster;
  }

  /** Opaque, with no two pixels alike, and so smooth that resampling hardly changes it. */
  static Raster smooth(int width, int height) {
    return painted(
        width,
        height,
        (column, row) -> {
          double u = (column + 0.5) / width;
          double v = (row + 0.5) / height;
          return colour(0.1 + 0.8 * u, 0.9 - 0.8 * v, 0.5 + 0.4 * Math.sin(5 * u + 3 * v), 1);
        });
  }

  /** Random 8-bit colours, opaque ones unless they are given an alpha afterwards. */
  static Raster noise(int width, int height, long seed) {
    var random = new SplittableRandom(seed);
    return painted(width, height, (_, _) -> colour(level(random), level(random), level(random), 1));
  }

  /**
   * Red rises from 0 in the left column to 1 in the right, and green from the bottom row to the
   * top.
   */
  static Raster coordinates(int width, int height) {
    return painted(
        width,
        height,
        (column, row) -> colour(column / (width - 1.0), 1 - row / (height - 1.0), 0, 1));
  }

  static Raster of(PixelBuffer buffer) {
    var raster = new Raster(buffer.width(), buffer.height());
    for (int row = 0; row < raster.height; row++) {
      Rows.read(buffer, row, raster.rows[row]);
    }
    return raster;
  }

  static Raster decode(byte[] file) {
    try (PixelBuffer pixels =
        new ImageDecoder().read(new ByteArrayInputStream(file), "picture").pixels()) {
      return of(pixels);
    }
  }

  static Rgba colour(double red, double green, double blue, double alpha) {
    return new Rgba((float) red, (float) green, (float) blue, (float) alpha);
  }

  static Rgba withAlpha(Rgba c, double alpha) {
    return colour(c.red(), c.green(), c.blue(), alpha);
  }

  /** The largest difference in a channel, as the two would look: clamped and weighted by alpha. */
  static double distance(Rgba first, Rgba second) {
    return distance(samples(first), samples(second), 0);
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  Rgba get(int column, int row) {
    float[] samples = rows[row];
    int at = column * 4;
    return new Rgba(samples[at], samples[at + 1], samples[at + 2], samples[at + 3]);
  }

  /** The bilinear blend of an opaque image's pixels; beyond its border they repeat. */
  Rgba between(double column, double row) {
    double[] total = new double[4];
    int left = (int) Math.floor(column);
    int top = (int) Math.floor(row);
    for (int j = top; j <= top + 1; j++) {
      for (int i = left; i <= left + 1; i++) {
        double weight = (1 - Math.abs(column - i)) * (1 - Math.abs(row - j));
        Rgba c = get(Math.clamp(i, 0, width - 1), Math.clamp(j, 0, height - 1));
        for (int channel = 0; channel < 4; channel++) {
          total[channel] += weight * c.channel(channel);
        }
      }
    }
    return colour(total[0], total[1], total[2], total[3]);
  }

  Stream<Rgba> pixels() {
    return IntStream.range(0, width * height).mapToObj(i -> get(i % width, i / width));
  }

  Raster map(UnaryOperator<Rgba> change) {
    return painted(width, height, (column, row) -> change.apply(get(column, row)));
  }

  Raster crop(int left, int top, int columns, int lines) {
    return painted(columns, lines, (column, row) -> get(left + column, top + row));
  }

  Raster middle(int columns, int lines) {
    return crop((width - columns) / 2, (height - lines) / 2, columns, lines);
  }

  /** The mean of each square of pixels, clamped and weighted by alpha. */
  Raster shrunk(int side) {
    var small = new Raster(width / side, height / side);
    for (int row = 0; row < small.height * side; row++) {
      float[] sums = small.rows[row / side];
      for (int column = 0; column < small.width * side; column++) {
        for (int channel = 0; channel < 4; channel++) {
          sums[column / side * 4 + channel] += seen(rows[row], column * 4, channel);
        }
      }
    }
    return small.map(
        sum -> {
          float weight = Math.max(sum.alpha(), Float.MIN_NORMAL);
          return colour(
              sum.red() / weight,
              sum.green() / weight,
              sum.blue() / weight,
              sum.alpha() / (side * side));
        });
  }

  /** The {@link #distance} at the worst pixel. */
  double worstDifference(Raster other) {
    return differences(other).getMax();
  }

  double meanDifference(Raster other) {
    return differences(other).getAverage();
  }

  PixelBuffer toBuffer(PixelFormat format) {
    var buffer = PixelBuffer.allocate(width, height, format);
    for (int row = 0; row < height; row++) {
      Rows.write(rows[row], buffer, row);
    }
    return buffer;
  }

  private DoubleSummaryStatistics differences(Raster other) {
    assertThat(List.of(width, height)).isEqualTo(List.of(other.width, other.height));
    var differences = new DoubleSummaryStatistics();
    for (int row = 0; row < height; row++) {
      for (int at = 0; at < width * 4; at += 4) {
        differences.accept(distance(rows[row], other.rows[row], at));
      }
    }
    return differences;
  }

  private static float distance(float[] first, float[] second, int at) {
    float most = 0;
    for (int channel = 0; channel < 4; channel++) {
      most = Math.max(most, Math.abs(seen(first, at, channel) - seen(second, at, channel)));
    }
    return most;
  }

  private static float seen(float[] samples, int at, int channel) {
    float alpha = clamped(samples[at + 3]);
    return channel == 3 ? alpha : clamped(samples[at + channel]) * alpha;
  }

  private static float clamped(float sample) {
    return sample < 0 ? 0 : sample > 1 ? 1 : sample;
  }

  private static float[] samples(Rgba c) {
    return new float[] {c.red(), c.green(), c.blue(), c.alpha()};
  }

  private static double level(SplittableRandom random) {
    return random.nextInt(256) * LEVEL;
  }
}
