package dev.moire.internal.cli;

import java.util.Objects;

/** The version of Moire, as the build wrote it into the jar. */
final class Version {
  private Version() {}

  static String text() {
    return Objects.requireNonNullElse(
        Version.class.getPackage().getImplementationVersion(), "(not packaged)");
  }
}
