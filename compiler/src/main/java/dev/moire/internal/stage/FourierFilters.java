package dev.moire.internal.stage;

import dev.moire.internal.imaging.PixelBuffer;
import java.util.Arrays;
import java.util.function.LongToDoubleFunction;

/** The filters that work on the spectrum, in double and one channel at a time. */
final class FourierFilters {
  /** About this many numbers make a task of a millisecond. */
  private static final int TASK_SIZE = 1 << 15;

  /** Works on the lines from {@code first} up to {@code end}. */
  @FunctionalInterface
  private interface Lines {
    void run(int first, int end);
  }

  private final PixelBuffer result;
  private final Workers workers;
  private final int width;
  private final int height;
  private final int columns;
  private final long pixels;
  private final long centre;
  private final Transform across;
  private final Transform down;

  FourierFilters(PixelBuffer result, Workers workers) {
    this.result = result;
    this.workers = workers;
    this.width = result.width();
    this.height = result.height();
    this.columns = Spectrum.columns(width);
    this.pixels = (long) width * height;
    this.centre = (long) (height / 2) * width + width / 2;
    this.across = new Transform(width);
    this.down = new Transform(height);
  }

  /** Convolves the first channels, each with the kernel's times a factor. */
  void convolve(PixelBuffer image, PixelBuffer kernel, double[] factors) {
    try (var spectrum = new Spectrum(width, height);
        var response = new Spectrum(width, height)) {
      for (int c = 0; c < factors.length; c++) {
        double factor = factors[c];
        transformRows(Channel.of(image, c), spectrum);
        transformRows(Channel.of(kernel, c).startingAt(pixels - centre), response);
        eachColumn(
            (first, end) -> {
              double[][] lines = transformColumns(spectrum, first, end);
              double[][] gains = transformColumns(response, first, end);
              for (int i = 0; i < lines.length; i++) {
                multiply(lines[i], gains[i], factor);
                down.inverse(lines[i]);
              }
              spectrum.writeColumns(first, lines);
            });
        invertRows(spectrum, Channel.of(result, c));
      }
    }
  }

  /** The factor that makes a channel sum to 1, or NaN if it sums to 0. */
  double normaliser(Channel kernel) {
    double[] sums = new double[height];
    eachRow(
        (first, end) -> {
          double sum = 0;
          for (long i = (long) first * width; i < (long) end * width; i++) {
            sum += kernel.get(i);
          }
          sums[first] = sum;
        });
    double total = Arrays.stream(sums).sum();
    return total == 0 ? Double.NaN : 1 / total;
  }

  /** Multiplies the spectra of the first channels by the mask's. */
  void mask(PixelBuffer image, PixelBuffer mask, int channels) {
    try (var spectrum = new Spectrum(width, height)) {
      for (int c = 0; c < channels; c++) {
        Channel gains = Channel.of(mask, c).startingAt(centre);
        transformRows(Channel.of(image, c), spectrum);
        eachColumn(
            (first, end) -> {
              double[][] lines = transformColumns(spectrum, first, end);
              for (int row = 0; row < height; row++) {
                for (int i = 0; i < lines.length; i++) {
                  double gain = gains.get((long) row * width + first + i);
                  lines[i][2 * row] *= gain;
                  lines[i][2 * row + 1] *= gain;
                }
              }
              for (double[] line : lines) {
                down.inverse(line);
              }
              spectrum.writeColumns(first, lines);
            });
        invertRows(spectrum, Channel.of(result, c));
      }
    }
  }

  /** Shows the magnitudes of the first channels' spectra. */
  void visualise(PixelBuffer image, int channels) {
    try (var spectrum = new Spectrum(width, height)) {
      for (int c = 0; c < channels; c++) {
        transformRows(Channel.of(image, c), spectrum);
        eachColumn(
            (first, end) -> spectrum.writeColumns(first, transformColumns(spectrum, first, end)));
        showMagnitudes(spectrum, Channel.of(result, c));
      }
    }
  }

  /** Sets the result's alpha at each index. */
  void fillAlpha(LongToDoubleFunction values) {
    Channel alpha = Channel.of(result, Channel.ALPHA);
    eachRow(
        (first, end) -> {
          for (long i = (long) first * width; i < (long) end * width; i++) {
            alpha.set(i, values.applyAsDouble(i));
          }
        });
  }

  private void showMagnitudes(Spectrum spectrum, Channel target) {
    eachRow(
        (first, end) -> {
          double[] line = new double[2 * columns];
          for (int row = first; row < end; row++) {
            spectrum.readRow(Math.floorMod(row - height / 2, height), line);
            for (int i = 0; i < width; i++) {
              // MathMap mirrors the left half, so an even width has no column for frequency 0.
              int frequency = width / 2 - Math.min(i, width - 1 - i);
              double real = line[2 * frequency];
              double imaginary = line[2 * frequency + 1];
              double power = real * real + imaginary * imaginary;
              target.set((long) row * width + i, Math.sqrt(power / (double) pixels));
            }
          }
        });
  }

  private void transformRows(Channel source, Spectrum spectrum) {
    eachRow(
        (first, end) -> {
          double[] line = new double[2 * columns];
          for (int row = first; row < end; row++) {
            for (int i = 0; i < width; i++) {
              line[i] = source.get((long) row * width + i);
            }
            across.forwardReal(line);
            spectrum.writeRow(row, line);
          }
        });
  }

  private void invertRows(Spectrum spectrum, Channel target) {
    eachRow(
        (first, end) -> {
          double[] line = new double[2 * columns];
          for (int row = first; row < end; row++) {
            spectrum.readRow(row, line);
            across.inverseReal(line);
            for (int i = 0; i < width; i++) {
              target.set((long) row * width + i, line[i]);
            }
          }
        });
  }

  private double[][] transformColumns(Spectrum spectrum, int first, int end) {
    double[][] lines = spectrum.readColumns(first, end);
    for (double[] line : lines) {
      down.forward(line);
    }
    return lines;
  }

  private static void multiply(double[] line, double[] gains, double factor) {
    for (int i = 0; i < line.length; i += 2) {
      double real = line[i] * gains[i] - line[i + 1] * gains[i + 1];
      line[i + 1] = (line[i] * gains[i + 1] + line[i + 1] * gains[i]) * factor;
      line[i] = real * factor;
    }
  }

  private void eachRow(Lines work) {
    share(height, width, work);
  }

  private void eachColumn(Lines work) {
    share(columns, height, work);
  }

  private void share(int lines, int length, Lines work) {
    int each = Math.max(1, TASK_SIZE / length);
    workers.run(
        Math.ceilDiv(lines, each),
        (task, _) -> work.run(task * each, Math.min(lines, (task + 1) * each)));
  }
}
