package dev.moire.internal.catalogue;

import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.nio.file.Path;

/**
 * A file or folder that the catalogue had to leave out.
 *
 * @param message one line that names the file and the cause
 */
public record Problem(String file, String message) {
  static Problem of(Path file, String cause) {
    return new Problem(file.toString(), file + ": " + cause);
  }

  static Problem of(Source source, ScriptException refusal) {
    Diagnostic first =
        refusal.diagnostics().stream()
            .filter(diagnostic -> diagnostic.severity() == Diagnostic.Severity.ERROR)
            .findFirst()
            .orElseThrow();
    String prefix = first.source().name().equals(source.name()) ? "" : source.name() + ": ";
    return new Problem(source.name(), prefix + first.location() + ": " + first.message());
  }
}
