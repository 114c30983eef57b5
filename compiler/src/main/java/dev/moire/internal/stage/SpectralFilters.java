package dev.moire.internal.stage;

import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import java.util.Arrays;
import java.util.List;

/** Computes the native filters that work on an image's spectrum, from their arguments. */
public final class SpectralFilters {
  private SpectralFilters() {}

  /** The memory that {@link #apply} needs beside its images. */
  public static long scratchBytes(NativeFilter filter, int width, int height) {
    return (filter == NativeFilter.CONVOLVE ? 2 : 1) * Spectrum.bytes(width, height);
  }

  /**
   * Fills the result. All buffers are F32 and of one size.
   *
   * @param images the image arguments, which are only read
   * @param switches the other arguments, in order; the last spares alpha
   */
  public static void apply(
      NativeFilter filter,
      List<PixelBuffer> images,
      List<Boolean> switches,
      PixelBuffer result,
      Workers workers) {
    requireLike(result, result);
    images.forEach(image -> requireLike(image, result));
    PixelBuffer image = images.getFirst();
    boolean sparesAlpha = switches.getLast();
    int channels = sparesAlpha ? 3 : 4;
    var fourier = new FourierFilters(result, workers);
    switch (filter) {
      case GAUSSIAN_BLUR -> throw new IllegalArgumentException("a blur needs no spectrum");
      case CONVOLVE -> {
        PixelBuffer kernel = images.get(1);
        boolean normalises = switches.getFirst();
        double[] factors = new double[channels];
        Arrays.setAll(factors, c -> normalises ? fourier.normaliser(Channel.of(kernel, c)) : 1);
        fourier.convolve(image, kernel, factors);
      }
      case HALF_CONVOLVE -> fourier.mask(image, images.get(1), channels);
      case VISUALIZE_FFT -> fourier.visualise(image, channels);
    }
    if (sparesAlpha) {
      fourier.fillAlpha(
          filter == NativeFilter.VISUALIZE_FFT ? _ -> 1 : Channel.of(image, Channel.ALPHA)::get);
    }
  }

  private static void requireLike(PixelBuffer image, PixelBuffer result) {
    if (image.format() != PixelFormat.F32
        || image.width() != result.width()
        || image.height() != result.height()) {
      throw new IllegalArgumentException("a native filter takes F32 images of one size");
    }
  }
}
