package dev.moire.internal.bench;

import java.util.List;
import java.util.Locale;

/** A filter of the benchmark, or a chain of them, with its scripts in {@code bench/filters}. */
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
  BLUR("Gaussian blur"),
  EDGES("3x3 edges"),
  DILATE("7x7 maximum"),
  UNSHARP("Unsharp mask"),
  LOOK("Four-step look");

  private final String title;

  Workload(String title) {
    this.title = title;
  }

  String title() {
    return title;
  }

  /** The scripts of its steps, without their extension. */
  List<String> steps() {
    return this == LOOK
        ? List.of("look/tone", "look/contrast", "look/saturation", "look/vignette")
        : List.of(toString());
  }

  /** Its name in files and on command lines. */
  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
