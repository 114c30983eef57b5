package dev.moire.internal.job;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Script;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/** Finds and checks the scripts that steps name. */
public final class Scripts {
  private Scripts() {}

  public static Script check(FilterRef filter, Catalogue catalogue) throws ScriptException {
    Source source = source(filter, catalogue);
    return filter instanceof FilterRef.Inline
        ? Checker.checkSnippet(source, catalogue)
        : Checker.check(source, catalogue);
  }

  /** The text of a script, or a {@link JobException} if it cannot be had. */
  public static Source source(FilterRef filter, Catalogue catalogue) throws ScriptException {
    return switch (filter) {
      case FilterRef.Named(String name) ->
          catalogue.find(name).orElseThrow(() -> unknown(name, catalogue)).source();
      case FilterRef.File(Path path) -> read(path);
      case FilterRef.Inline(String text) -> new Source("<script>", text);
    };
  }

  private static Source read(Path file) throws ScriptException {
    try {
      return new Source(file.toString(), Files.readString(file, StandardCharsets.ISO_8859_1));
    } catch (IOException e) {
      throw JobException.about(file, e);
    }
  }

  private static JobException unknown(String name, Catalogue catalogue) {
    return JobException.failure("no filter is called '" + name + "'; 'moire list' shows them all");
  }
}
