package dev.moire.internal.bench;

import java.util.Locale;

/** A filter of the benchmark, whose script is {@code bench/filters/NAME.mm}. */
enum Workload {
  INVERT("Invert"),
  GRADE("HSV grading"),
  BLEND("Two-image blend"),
  WAVE("Separable wave"),
  TWIRL("Twirl"),
  PLANET("Little planet"),
  DROSTE("Droste spiral"),
  MANDELBROT("Mandelbrot"),
  CLOUDS("Five-octave noise"),
  SOFTEN("5x5 samples"),
  FOLDS("Recursive folds"),
  BLUR("Gaussian blur");

  private final String title;

  Workload(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  /** Its name in files and on command lines. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
