package dev.moire.internal.catalogue;

import dev.moire.internal.syntax.ScriptException;

/**
 * A file or folder that the catalogue had to leave out.
 *
 * @param message one line that names the file and the cause
 */
public record Problem(String file, String message) {
  static Problem of(String file, ScriptException refusal) {
    String first = String.valueOf(refusal.getMessage()).lines().findFirst().orElse("");
    return new Problem(file, first.startsWith(file) ? first : file + ": " + first);
  }
}
