package dev.moire.internal.param;

/** Reads and writes settings as {@code -D} and presets spell them, whatever the locale. */
public final class SettingText {
  private SettingText() {}

  /**
   * Reads a value for a parameter that is not an image.
   *
   * @throws IllegalArgumentException with a message for the user, if the text is malformed
   */
  public static Setting parse(Parameter parameter, String text) {
    throw new UnsupportedOperationException();
  }

  /** Text that {@link #parse} reads back as the same value. */
  public static String format(Parameter parameter, Setting value) {
    throw new UnsupportedOperationException();
  }
}
