package dev.moire.internal.gui.preview;

/** How near the export the preview is. */
public enum Quality {
  /** A stand-in for a slow filter. */
  DRAFT,
  /** One sample for each pixel of the screen, when zoomed out. */
  SAMPLED,
  /** The export's pixels, or their means when zoomed out. */
  EXACT
}
