package dev.moire.internal.imaging;

/** What lies outside a bitmap along one axis. */
public enum Edge {
  COLOR,
  WRAP,
  REFLECT,
  ROTATE,
  /** The outermost pixel goes on for ever. */
  CLAMP
}
