package dev.moire.internal.imaging.metadata;

/** How stored pixels are turned to stand upright, in the order of EXIF's numbers 1 to 8. */
public enum Orientation {
  UPRIGHT,
  MIRRORED,
  HALF_TURN,
  FLIPPED,
  TRANSPOSED,
  CLOCKWISE,
  TRANSVERSE,
  ANTICLOCKWISE;

  static Orientation ofExif(int number) {
    return number >= 1 && number <= 8 ? values()[number - 1] : UPRIGHT;
  }

  public boolean swapsAxes() {
    return compareTo(TRANSPOSED) >= 0;
  }

  /** Whether the stored columns are walked from the last. */
  public boolean reversesColumns() {
    return this == MIRRORED || this == HALF_TURN || this == TRANSVERSE || this == ANTICLOCKWISE;
  }

  /** Whether the stored rows are walked from the last. */
  public boolean reversesRows() {
    return this == HALF_TURN || this == FLIPPED || this == CLOCKWISE || this == TRANSVERSE;
  }
}
