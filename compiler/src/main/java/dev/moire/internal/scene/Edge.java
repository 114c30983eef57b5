package dev.moire.internal.scene;

/** What lies outside a bitmap along one axis. */
public enum Edge {
  COLOR,
  WRAP,
  REFLECT,
  ROTATE
}
