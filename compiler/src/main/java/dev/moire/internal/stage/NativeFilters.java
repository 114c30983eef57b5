package dev.moire.internal.stage;

import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.jit.Cpu;
import java.util.Arrays;
import java.util.List;

/** Computes the native filters. Threads may share it; it holds the blur's machine code. */
public final class NativeFilters implements AutoCloseable {
  private final BlurKernel blurKernel;

  public NativeFilters(Cpu cpu) {
    this.blurKernel = new BlurKernel(cpu);
  }

  /** The memory that {@link #apply} needs beside its images, with a thread for each core. */
  public static long scratchBytes(NativeFilter filter, int width, int height) {
    return switch (filter) {
      case GAUSSIAN_BLUR -> Blur.scratchBytes(width, height);
      case CONVOLVE -> 2 * Spectrum.bytes(width, height);
      case HALF_CONVOLVE, VISUALIZE_FFT -> Spectrum.bytes(width, height);
    };
  }

  /**
   * Fills the result. All buffers are F32 and of one size.
   *
   * @param images the image arguments, which are only read; a blur's may be the result
   * @param numbers the other arguments, in order
   */
  public void apply(
      NativeFilter filter,
      List<PixelBuffer> images,
      float[] numbers,
      PixelBuffer result,
      Workers workers) {
    requireLike(result, result);
    images.forEach(image -> requireLike(image, result));
    PixelBuffer image = images.getFirst();
    switch (filter) {
      case GAUSSIAN_BLUR ->
          new Blur(blurKernel, workers).apply(image, numbers[0], numbers[1], result);
      case CONVOLVE -> {
        var fourier = new FourierFilters(result, workers);
        PixelBuffer kernel = images.get(1);
        double[] factors = new double[channels(numbers[1])];
        Arrays.setAll(
            factors, c -> numbers[0] != 0 ? fourier.normaliser(Channel.of(kernel, c)) : 1);
        fourier.convolve(image, kernel, factors);
        if (numbers[1] != 0) {
          fourier.fillAlpha(Channel.of(image, Channel.ALPHA)::get);
        }
      }
      case HALF_CONVOLVE -> {
        var fourier = new FourierFilters(result, workers);
        fourier.mask(image, images.get(1), channels(numbers[0]));
        if (numbers[0] != 0) {
          fourier.fillAlpha(Channel.of(image, Channel.ALPHA)::get);
        }
      }
      case VISUALIZE_FFT -> {
        var fourier = new FourierFilters(result, workers);
        fourier.visualise(image, channels(numbers[0]));
        if (numbers[0] != 0) {
          fourier.fillAlpha(_ -> 1);
        }
      }
    }
  }

  /** How many channels are transformed, given the argument that spares alpha. */
  private static int channels(float spareAlpha) {
    return spareAlpha != 0 ? 3 : 4;
  }

  /** Machine code trusts these facts. */
  private static void requireLike(PixelBuffer image, PixelBuffer result) {
    if (image.format() != PixelFormat.F32
        || image.width() != result.width()
        || image.height() != result.height()) {
      throw new IllegalArgumentException("a native filter takes F32 images of one size");
    }
  }

  /** No filter may be running. */
  @Override
  public void close() {
    blurKernel.close();
  }
}
