package dev.moire.internal.stage;

import org.jtransforms.fft.DoubleFFT_1D;
import org.visnow.jlargearrays.ConcurrencyUtils;

/** The discrete Fourier transform of one length, in place. Threads may share it. */
final class Transform {
  static {
    // The library's own threads would outlive a render and could not be cancelled.
    ConcurrencyUtils.setNumberOfThreads(1);
  }

  private final int length;
  private final DoubleFFT_1D plan;

  Transform(int length) {
    this.length = length;
    this.plan = new DoubleFFT_1D(length);
  }

  /** Complex numbers are pairs of a real and an imaginary part. */
  void forward(double[] line) {
    plan.complexForward(line);
  }

  void inverse(double[] line) {
    plan.complexInverse(line, true);
  }

  /** Turns real numbers into the complex frequencies from 0 to half their count. */
  void forwardReal(double[] line) {
    plan.realForward(line);
    // The library keeps the last part that is not always zero in the place of the first that is.
    double last = length == 1 ? 0 : line[1];
    line[1] = 0;
    line[length | 1] = 0;
    line[length] = last;
  }

  /** Gives the real part of the inverse, with the upper frequencies taken as conjugates. */
  void inverseReal(double[] line) {
    line[1] = line[length];
    plan.realInverse(line, true);
  }
}
