package dev.moire.internal.shortcut;

/** The values of a frame do not suit the shortcut, so the kernel runs the script as it is. */
final class Declined extends RuntimeException {
  private Declined() {
    super(null, null, false, false);
  }

  static void unless(boolean condition) {
    if (!condition) {
      throw new Declined();
    }
  }
}
