package dev.moire.internal.builtin;

import java.util.Arrays;
import java.util.Optional;

/** The names that every filter can read. */
public enum BuiltinVariable {
  X("x", Type.NUMBER, "Horizontal position; 0 is the centre."),
  Y("y", Type.NUMBER, "Vertical position; 0 is the centre and it grows upward."),
  RADIUS("r", Type.NUMBER, "Distance from the centre."),
  ANGLE("a", Type.NUMBER, "Angle about the centre, counter-clockwise, in 0..2 pi."),
  TIME("t", Type.NUMBER, "Time: 0 in a still, 0..1 over an animation."),
  FRAME("frame", Type.NUMBER, "Frame number; 0 in a still."),
  MAX_X("X", Type.NUMBER, "The largest x on the canvas."),
  MAX_Y("Y", Type.NUMBER, "The largest y on the canvas."),
  WIDTH("W", Type.NUMBER, "Width of the canvas in the filter's units."),
  HEIGHT("H", Type.NUMBER, "Height of the canvas in the filter's units."),
  MAX_RADIUS("R", Type.NUMBER, "Always the square root of 2."),
  POSITION("xy", Type.XY, "The position (x, y)."),
  POLAR("ra", Type.RA, "The position (r, a)."),
  MAX_POSITION("XY", Type.XY, "The top right corner (X, Y)."),
  SIZE("WH", Type.XY, "The size (W, H)."),
  IMAGINARY_UNIT("I", Type.RI, "The imaginary unit."),
  PI("pi", Type.NUMBER, "Half a turn in radians."),
  E("e", Type.NUMBER, "The base of natural logarithms.");

  private final String spelling;
  private final String tag;
  private final int length;
  private final String doc;

  BuiltinVariable(String spelling, Type type, String doc) {
    this.spelling = spelling;
    this.tag = type.tag();
    this.length = type.length();
    this.doc = doc;
  }

  public static Optional<BuiltinVariable> named(String name) {
    return Arrays.stream(values()).filter(v -> v.spelling.equals(name)).findFirst();
  }

  /** Whether a script may take the name for a variable or parameter of its own. */
  public boolean mayBeLocal() {
    return this == RADIUS || this == ANGLE || this == TIME || this == E;
  }

  public String spelling() {
    return spelling;
  }

  public Type type() {
    return new Type(tag, length);
  }

  public String doc() {
    return doc;
  }
}
