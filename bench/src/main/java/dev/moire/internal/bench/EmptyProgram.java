package dev.moire.internal.bench;

/** The JVM that does nothing, against which start-up is measured. */
final class EmptyProgram {
  private EmptyProgram() {}

  static void main() {}
}
