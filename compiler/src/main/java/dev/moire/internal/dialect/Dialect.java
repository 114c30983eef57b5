package dev.moire.internal.dialect;

import dev.moire.internal.syntax.Diagnostic;
import java.util.Arrays;

/** The versions of MathMap that give the same text different meanings. */
public enum Dialect {
  /** A bare expression, in pixels and degrees. */
  V0_13("0.13", "0\\.([7-9]|1[0-3])"),
  /** A bare expression, in pixels and radians. */
  V0_14("0.14", "0\\.1[45]|1\\.0"),
  /** Filters, in pixels unless they have the option {@code unit}. */
  V1_2("1.2", "1\\.[12]"),
  /** Today's language. */
  V1_3("1.3", "1\\.3");

  private final String version;
  private final String versions;

  Dialect(String version, String versions) {
    this.version = version;
    this.versions = versions;
  }

  /**
   * The dialect of a version such as {@code 0.11} or {@code v1.2.4}.
   *
   * @throws IllegalArgumentException with a message for the user, if there is no such version
   */
  public static Dialect of(String version) {
    return Arrays.stream(values())
        .filter(dialect -> version.strip().matches("v?(" + dialect.versions + ")(\\.\\d+)?"))
        .findFirst()
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    Diagnostic.quote(version)
                        + " is no version of MathMap; give one of 0.11 to 0.14, 1.1, 1.2 or 1.3"));
  }

  /** The last version that spoke it. */
  public String version() {
    return version;
  }
}
