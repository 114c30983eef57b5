package dev.moire.internal.oracle;

import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.scene.Frame;
import java.util.Arrays;
import java.util.List;

/** The native filters by their defining sums. An image is a list of colours, row after row. */
final class Transforms {
  private final int width;
  private final int height;
  private final int count;
  private final Slack slack;
  private final boolean wrapsX;
  private final boolean wrapsY;

  Transforms(Frame frame, Slack slack) {
    this.width = frame.width();
    this.height = frame.height();
    this.count = width * height;
    this.slack = slack;
    this.wrapsX = frame.settings().edgeX().acrossColumns() == Edge.WRAP;
    this.wrapsY = frame.settings().edgeY() == Edge.WRAP;
  }

  float[][] apply(NativeFilter filter, List<float[][]> images, List<Float> numbers) {
    float[][] result = new float[count][4];
    boolean sparesAlpha = filter != NativeFilter.GAUSSIAN_BLUR && numbers.getLast() != 0;
    for (int c = 0; c < 4; c++) {
      double[] in = channel(images.getFirst(), c);
      double[] other = channel(images.getLast(), c);
      double[] out =
          switch (filter) {
            case GAUSSIAN_BLUR -> blur(in, numbers.get(0), numbers.get(1));
            case CONVOLVE -> convolve(in, other, numbers.get(0) != 0 && (c < 3 || !sparesAlpha));
            case HALF_CONVOLVE -> mask(in, other);
            case VISUALIZE_FFT -> magnitudes(in);
          };
      // The recursive blur keeps its state in floats.
      double precision = filter == NativeFilter.GAUSSIAN_BLUR ? 1e-4 : 1e-5;
      double error = precision * Math.max(largest(in), largest(out));
      for (int k = 0; k < count; k++) {
        float spared = filter == NativeFilter.VISUALIZE_FFT ? 1 : (float) in[k];
        result[k][c] = c == 3 && sparesAlpha ? spared : slack.round(out[k], error);
      }
    }
    return result;
  }

  private static double largest(double[] values) {
    double largest = Arrays.stream(values).map(Math::abs).max().orElseThrow();
    if (!(largest < 1e20)) {
      throw new OpenResult();
    }
    return largest;
  }

  private double[] channel(float[][] image, int c) {
    double[] values = new double[count];
    Arrays.setAll(values, k -> image[k][c]);
    return values;
  }

  private double[] blur(double[] in, float horizontal, float vertical) {
    double across = Math.abs(slack.round(horizontal)) * (width - 1) / 2.0;
    double down = Math.abs(slack.round(vertical)) * (height - 1) / 2.0;
    boolean recursive = across >= 0.5 && down >= 0.5;
    double[] rows = blurLines(in, weights(across, recursive), 1, width, wrapsX);
    return blurLines(rows, weights(down, recursive), width, height, wrapsY);
  }

  /** The weight of each offset from 0 up. */
  private static double[] weights(double deviation, boolean recursive) {
    if (deviation == 0) {
      return new double[] {1};
    }
    double reach = recursive ? 12 : Math.sqrt(2 * Math.log(255));
    double[] weights = new double[(int) Math.ceil(deviation * reach) + 1];
    Arrays.setAll(
        weights,
        k ->
            recursive
                ? deriche(k / deviation) / (deviation * Math.sqrt(Math.TAU))
                : Math.exp(-0.5 * Math.pow(k / deviation, 2)));
    double sum = recursive ? 1 : 2 * Arrays.stream(weights).sum() - weights[0];
    return Arrays.stream(weights).map(weight -> weight / sum).toArray();
  }

  private static double deriche(double z) {
    return (1.6803 * Math.cos(0.6318 * z) + 3.735 * Math.sin(0.6318 * z)) * Math.exp(-1.783 * z)
        - (0.6803 * Math.cos(1.997 * z) + 0.2598 * Math.sin(1.997 * z)) * Math.exp(-1.723 * z);
  }

  private double[] blurLines(double[] in, double[] weights, int stride, int length, boolean wraps) {
    double[] out = new double[count];
    for (int k = 0; k < count; k++) {
      int own = k / stride % length;
      for (int offset = 1 - weights.length; offset < weights.length; offset++) {
        int neighbour =
            wraps ? Math.floorMod(own + offset, length) : Math.clamp(own + offset, 0, length - 1);
        out[k] += weights[Math.abs(offset)] * in[k + (neighbour - own) * stride];
      }
    }
    return out;
  }

  private int centre() {
    return height / 2 * width + width / 2;
  }

  private double[] convolve(double[] in, double[] kernel, boolean normalise) {
    double sum = normalise ? Arrays.stream(kernel).sum() : 1;
    if (Math.abs(sum) < 1e-3) {
      throw new OpenResult();
    }
    double[] out = new double[count];
    for (int k = 0; k < count; k++) {
      for (int tap = 0; tap < count; tap++) {
        int column = Math.floorMod(k % width - tap % width, width);
        int row = Math.floorMod(k / width - tap / width, height);
        out[k] += in[row * width + column] * kernel[Math.floorMod(tap - centre(), count)] / sum;
      }
    }
    return out;
  }

  private double[] mask(double[] in, double[] mask) {
    double[][] spectrum = fourier(new double[][] {in, new double[count]}, -1);
    for (int k = 0; k < count; k++) {
      int mirror = (height - k / width) % height * width + width - k % width;
      double factor = mask[((k % width <= width / 2 ? k : mirror) + centre()) % count] / count;
      spectrum[0][k] *= factor;
      spectrum[1][k] *= factor;
    }
    return fourier(spectrum, 1)[0];
  }

  private double[] magnitudes(double[] in) {
    double[][] spectrum = fourier(new double[][] {in, new double[count]}, -1);
    double[] out = new double[count];
    for (int k = 0; k < count; k++) {
      int i = k % width;
      int m = Math.abs(i - width / 2) + (width % 2 == 0 && i >= width / 2 ? 1 : 0);
      int at = Math.floorMod(k / width - height / 2, height) * width + m;
      out[k] = Math.hypot(spectrum[0][at], spectrum[1][at]) / Math.sqrt(count);
    }
    return out;
  }

  /** The transform of real and imaginary parts, with no factor. */
  private double[][] fourier(double[][] in, int sign) {
    double[] cos = new double[count];
    double[] sin = new double[count];
    Arrays.setAll(cos, k -> Math.cos(Math.TAU * k / count));
    Arrays.setAll(sin, k -> sign * Math.sin(Math.TAU * k / count));
    double[][] out = new double[2][count];
    for (int f = 0; f < count; f++) {
      for (int k = 0; k < count; k++) {
        int turn = (f % width * (k % width) * height + f / width * (k / width) * width) % count;
        out[0][f] += in[0][k] * cos[turn] - in[1][k] * sin[turn];
        out[1][f] += in[0][k] * sin[turn] + in[1][k] * cos[turn];
      }
    }
    return out;
  }
}
