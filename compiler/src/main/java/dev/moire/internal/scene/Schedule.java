package dev.moire.internal.scene;

/** Whether the steps of a chain may be stored. */
public enum Schedule {
  /** A step that is read many times is stored, and one that is read once is fused. */
  PLANNED,
  /** Every step is fused into its readers, whatever that costs. */
  FUSED
}
