package dev.moire.internal.scene;

/** Whether the compiler may trade the last bits of a result for speed. */
public enum Rounding {
  /** Rewrites may change a result by less than a quarter of an output level. */
  BOUNDED,
  /** Only rewrites that keep every bit are made. */
  EXACT
}
