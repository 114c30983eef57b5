package dev.moire.internal.check;

import dev.moire.internal.dialect.Translation;
import dev.moire.internal.syntax.Declaration;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Parser;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.ShaderText;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.tree.Filter;
import java.util.List;

/** Resolves the names, types and overloads of a script or composition. */
public final class Checker {
  private Checker() {}

  /** Checks a whole script, or a composition. */
  public static Script check(Source source, Library library) throws ScriptException {
    return script(source, withinLimits(() -> new Loader(library).load(source)));
  }

  /**
   * Checks a script or a bare body such as {@code in(xy * 2)}, which gets the parameter {@code
   * image in} if it uses that name.
   */
  public static Script checkSnippet(Source source, Library library) throws ScriptException {
    return ShaderText.isShader(source)
        ? check(source, library)
        : checkSnippet(Translation.of(source), library);
  }

  static Script checkSnippet(Translation translation, Library library) throws ScriptException {
    Source source = translation.source();
    List<Declaration> declarations = Parser.parseSnippet(source, translation.edits());
    return script(
        source,
        withinLimits(() -> FileChecker.check(translation, declarations, new Loader(library))));
  }

  /** The main filter of a script that is part of Moire, and so has no errors. */
  public static Filter checkOwn(String name, String text, Library library) {
    try {
      return check(new Source(name, text), library).main();
    } catch (ScriptException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Checks any file of a library, one that holds only functions too, and gives its warnings. */
  public static List<Diagnostic> checkFile(Source source, Library library) throws ScriptException {
    return withinLimits(() -> new Loader(library).load(source)).warnings();
  }

  private static Script script(Source source, CheckedFile file) throws ScriptException {
    if (file.main().isEmpty()) {
      throw new ScriptException(
          Diagnostic.error(
              source,
              new Span(0, 0),
              "the script has functions but no filter",
              "other scripts can call them; to render this one, end it with: filter name (image in)"
                  + " ... end"));
    }
    return new Script(file.main().get(), file.warnings(), file.pitfalls());
  }

  private static CheckedFile withinLimits(Run run) throws ScriptException {
    try {
      return run.check();
    } catch (Budget.Exceeded exceeded) {
      throw new ScriptException(exceeded.diagnostic());
    }
  }

  private interface Run {
    CheckedFile check() throws ScriptException;
  }
}
