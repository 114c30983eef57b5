package dev.moire.internal.engine;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Rgba;
import java.util.List;

/**
 * What happened in the evaluation of one pixel.
 *
 * @param variables the last value of each parameter and variable, in order of first assignment
 * @param samples the first reads of bitmaps, in order
 */
public record Inspection(
    Rgba colour, List<Reading> variables, List<String> printed, List<Sample> samples) {
  /** A numeric variable of the named filter or function; the type reads like {@code xy:2}. */
  public record Reading(String owner, String name, String type, List<Float> elements) {}

  /** A read of a bitmap; whole numbers are the centres of its pixels. */
  public record Sample(PixelBuffer image, float column, float row) {}
}
