package dev.moire.internal.job;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.check.Script;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Words;
import dev.moire.internal.syntax.Design;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** Finds and checks the scripts that steps name. */
public final class Scripts {
  private Scripts() {}

  public static Script check(FilterRef filter, Catalogue catalogue) throws ScriptException {
    return check(filter, source(filter, catalogue), catalogue);
  }

  /** Checks a script whose text is at hand. */
  public static Script check(FilterRef filter, Source source, Library library)
      throws ScriptException {
    return filter instanceof FilterRef.Inline || Design.isComposition(source)
        ? checkText(source, library)
        : Checker.check(source, library);
  }

  /** Checks what the user typed: a script, a composition or a bare body. */
  public static Script checkText(Source source, Library library) throws ScriptException {
    return Design.isComposition(source)
        ? checkComposition(source, library)
        : Checker.checkSnippet(source, library);
  }

  /** A composition in a file whose filters the library lacks finds them among its neighbours. */
  private static Script checkComposition(Source source, Library library) throws ScriptException {
    try {
      return Checker.check(source, library);
    } catch (ScriptException e) {
      if (!new java.io.File(source.name()).isFile()) {
        throw e;
      }
      return Checker.check(source, new Neighbours(Path.of(source.name()), library));
    }
  }

  /** The text of a script, or a {@link JobException} if it cannot be had. */
  public static Source source(FilterRef filter, Catalogue catalogue) {
    return switch (filter) {
      case FilterRef.Named(String name) ->
          catalogue.find(name).orElseThrow(() -> unknown(name, catalogue)).source();
      case FilterRef.File(Path path) -> read(path);
      case FilterRef.Inline(String text) -> new Source("<script>", text);
    };
  }

  private static Source read(Path file) {
    try {
      return Source.read(file);
    } catch (IOException e) {
      throw JobException.about(file, e);
    }
  }

  private static JobException unknown(String name, Catalogue catalogue) {
    List<String> names = catalogue.entries().stream().map(Entry::name).toList();
    return JobException.failure(
        "no filter is called '"
            + name
            + "'"
            + Words.suggestion(name, names).orElse("; 'moire list' shows them all"));
  }
}
