package dev.moire.internal.cli;

/** One {@code -Dname=value}. */
record Definition(String name, String value) {
  static Definition parse(String text) {
    int equals = text.indexOf('=');
    if (equals < 1) {
      throw new IllegalArgumentException("'" + text + "' is not of the form name=value");
    }
    return new Definition(text.substring(0, equals), text.substring(equals + 1));
  }
}
