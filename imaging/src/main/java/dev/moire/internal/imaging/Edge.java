package dev.moire.internal.imaging;

/** What lies outside a bitmap along one axis. */
public enum Edge {
  COLOR,
  WRAP,
  REFLECT,
  ROTATE,
  /** The outermost pixel goes on for ever. */
  CLAMP,
  /**
   * An equirectangular panorama: the columns wrap, and past the first or last row lies the far side
   * of its pole.
   */
  SPHERE;

  /** The rule that this one is for columns. */
  public Edge acrossColumns() {
    return this == SPHERE ? WRAP : this;
  }
}
