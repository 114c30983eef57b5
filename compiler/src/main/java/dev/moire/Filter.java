package dev.moire;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.check.LibraryProvider;
import dev.moire.internal.check.Script;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Spelling;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.List;

/**
 * A compiled script. Threads may share one, and render from it at the same time.
 *
 * <p>Machine code is made by the first render and kept until {@link #close}. Other values, sizes
 * and times reuse it.
 */
public final class Filter implements AutoCloseable {
  private final Script script;
  private final FilterRenderer renderer = new FilterRenderer();

  private Filter(Script script) {
    this.script = script;
  }

  /** Compiles a script, or a bare body such as {@code in(xy * 2)}. */
  public static Filter compile(String source) throws CompileException {
    try {
      return new Filter(Checker.checkSnippet(new Source("<script>", source), library(List.of())));
    } catch (ScriptException e) {
      throw new CompileException(e);
    }
  }

  /**
   * Compiles a {@code .mm} script or a {@code .mmc} composition.
   *
   * @param folders where to look for the filters that it calls, before the library; this needs
   *     {@code moire-filters} on the class path
   */
  public static Filter load(Path file, Path... folders) throws IOException, CompileException {
    checkFolders(folders);
    try {
      return new Filter(Checker.check(Source.read(file), library(List.of(folders))));
    } catch (ScriptException e) {
      throw new CompileException(e);
    }
  }

  /**
   * A filter of the library, such as {@code twirl}.
   *
   * @throws IllegalArgumentException if there is none of this name
   * @throws IllegalStateException if {@code moire-filters} is not on the class path
   */
  public static Filter named(String name) {
    Library library = LibraryProvider.required().open(List.of());
    List<Source> candidates = library.candidates(name);
    if (candidates.isEmpty()) {
      String hint = Spelling.hint(name, library.names());
      throw new IllegalArgumentException(
          "no filter is called '" + name + (hint.isEmpty() ? "'" : "'; " + hint));
    }
    try {
      return new Filter(Checker.check(candidates.getFirst(), library));
    } catch (ScriptException e) {
      throw new IllegalArgumentException("'" + name + "' is a function, not a filter", e);
    }
  }

  public String name() {
    return script.main().name();
  }

  /** The doc string, or the empty string. */
  public String doc() {
    return script.main().doc();
  }

  /** The parameters in the order of their declaration. */
  public List<Parameter> parameters() {
    return script.main().parameters().stream().map(Parameter::new).toList();
  }

  /** What the compiler found doubtful in the script. */
  public List<Diagnostic> warnings() {
    return Diagnostic.allOf(script.warnings());
  }

  /** A render with every value and setting at its default. */
  public Render render() {
    return new Render(renderer, Chain.of(script.main()));
  }

  /**
   * Frees the machine code. Any thread may call this at any time: renders that are running are
   * cancelled, and later ones throw {@link IllegalStateException}.
   */
  @Override
  public void close() {
    renderer.close();
  }

  /** The checked filter, for a later step of another filter's render. */
  dev.moire.internal.tree.Filter checked() {
    return script.main();
  }

  static void checkFolders(Path... folders) throws NotDirectoryException {
    for (Path folder : folders) {
      if (!Files.isDirectory(folder)) {
        throw new NotDirectoryException(folder.toString());
      }
    }
  }

  private static Library library(List<Path> folders) {
    return folders.isEmpty()
        ? LibraryProvider.find().map(found -> found.open(folders)).orElse(Library.EMPTY)
        : LibraryProvider.required().open(folders);
  }
}
