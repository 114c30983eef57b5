package dev.moire.internal.stage;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import java.lang.foreign.ValueLayout;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;

/** A small image as doubles, four to a pixel, for sums written straight from a definition. */
record Grid(int width, int height, List<Double> samples) {
  /** Gives one sample. */
  @FunctionalInterface
  interface Formula {
    double at(int column, int row, int channel);
  }

  static Grid of(int width, int height, Formula formula) {
    return new Grid(
        width,
        height,
        IntStream.range(0, 4 * width * height)
            .mapToObj(i -> formula.at(i / 4 % width, i / 4 / width, i % 4))
            .toList());
  }

  static Grid random(int width, int height, long seed) {
    var random = new SplittableRandom(seed);
    return of(width, height, (_, _, _) -> random.nextFloat());
  }

  static Grid read(PixelBuffer buffer) {
    return of(buffer.width(), buffer.height(), (i, j, c) -> buffer.get(i, j).channel(c));
  }

  double at(int column, int row, int channel) {
    return flat(row * width + column, channel);
  }

  /** The sample of a pixel that is counted cyclically, row after row. */
  double flat(int pixel, int channel) {
    return samples.get(4 * Math.floorMod(pixel, width * height) + channel);
  }

  PixelBuffer toBuffer() {
    var buffer = PixelBuffer.allocate(width, height, PixelFormat.F32);
    for (int i = 0; i < samples.size(); i++) {
      buffer.pixels().setAtIndex(ValueLayout.JAVA_FLOAT, i, samples.get(i).floatValue());
    }
    return buffer;
  }

  /** What a native filter makes of the spectra of some images. */
  static Grid filtered(NativeFilter filter, List<Grid> images, float... numbers) {
    List<Boolean> switches =
        IntStream.range(0, numbers.length).mapToObj(i -> numbers[i] != 0).toList();
    List<PixelBuffer> buffers = images.stream().map(Grid::toBuffer).toList();
    Grid first = images.getFirst();
    try (var result = random(first.width, first.height, 0).toBuffer()) {
      SpectralFilters.apply(filter, buffers, switches, result, new TestWorkers(2));
      assertThat(buffers.stream().map(Grid::read).toList()).isEqualTo(images);
      return read(result);
    } finally {
      buffers.forEach(PixelBuffer::close);
    }
  }

  /** The largest difference between samples, or NaN. */
  double distance(Grid other) {
    return IntStream.range(0, samples.size())
        .mapToDouble(i -> Math.abs(samples.get(i) - other.samples.get(i)))
        .max()
        .orElseThrow();
  }
}
