package dev.moire.internal.ssa;

/** How often a value has to be computed, which is what it depends on. */
public enum Rate {
  FRAME,
  ROW,
  COLUMN,
  PIXEL;

  /** The rate of something that depends on values of both rates. */
  public Rate join(Rate other) {
    if (this == other || other == FRAME) {
      return this;
    }
    return this == FRAME ? other : PIXEL;
  }
}
