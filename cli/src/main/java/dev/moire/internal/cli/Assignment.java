package dev.moire.internal.cli;

/** One {@code -Dname=value}. */
record Assignment(String name, String value) {
  static Assignment parse(String text) {
    int equals = text.indexOf('=');
    if (equals < 1) {
      throw new IllegalArgumentException("'" + text + "' is not of the form name=value");
    }
    return new Assignment(text.substring(0, equals), text.substring(equals + 1));
  }
}
