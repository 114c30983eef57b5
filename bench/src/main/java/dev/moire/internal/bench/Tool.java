package dev.moire.internal.bench;

import java.util.Locale;

/** A program that is timed. */
enum Tool {
  MOIRE("Moire"),
  HALIDE("Halide"),
  MATHMAP("MathMap"),
  GMIC("G'MIC"),
  IMAGEMAGICK("ImageMagick"),
  VIPS("libvips"),
  FFMPEG("ffmpeg"),
  LLVMPIPE("Mesa");

  private final String title;

  Tool(String title) {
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

  /** Whether it compiles for a CPU level of our choosing. */
  boolean hasLevels() {
    return this == MOIRE || this == HALIDE;
  }
}
