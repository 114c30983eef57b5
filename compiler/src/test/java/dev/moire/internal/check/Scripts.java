package dev.moire.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.moire.internal.param.Parameter;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Header;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Checks scripts that tests spell out, and finds those of the conformance suite. */
public final class Scripts {
  public static final Path SUITE = Path.of("src/test/resources/conformance");
  public static final Path BUNDLED = Path.of("../filters/src/main/resources");

  private Scripts() {}

  /** Checks a script or a bare body that must be valid. */
  public static Script accepted(String text) {
    return accepted(text, Library.EMPTY);
  }

  public static Script accepted(String text, Library library) {
    try {
      return check(text, library);
    } catch (ScriptException refusal) {
      throw new AssertionError(refusal.getMessage(), refusal);
    }
  }

  /** The diagnostics of a script or a bare body that must be invalid. */
  public static List<Diagnostic> refused(String text) {
    return refused(text, Library.EMPTY);
  }

  public static List<Diagnostic> refused(String text, Library library) {
    ScriptException refusal =
        catchThrowableOfType(ScriptException.class, () -> check(text, library));
    assertThat(refusal).as("the refusal of %.200s", text).isNotNull();
    return refusal.diagnostics();
  }

  /** The diagnostic of a text that has exactly one. */
  public static Diagnostic error(String text) {
    return error(text, Library.EMPTY);
  }

  public static Diagnostic error(String text, Library library) {
    List<Diagnostic> diagnostics = refused(text, library);
    assertThat(diagnostics).map(Diagnostic::format).hasSize(1);
    return diagnostics.getFirst();
  }

  /** The parameter that a valid declaration such as {@code float k: 0-1} gives. */
  public static Parameter parameter(String declared) {
    return accepted("filter f (" + declared + ") grayColor(0) end").main().parameters().getFirst();
  }

  /** The text that a diagnostic underlines. */
  public static String marked(Diagnostic diagnostic) {
    return diagnostic.source().text().substring(diagnostic.span().start(), diagnostic.span().end());
  }

  /** A library of files named {@code file0}, {@code file1} and so on, best first. */
  public static Library library(String... texts) {
    return library(
        IntStream.range(0, texts.length).mapToObj(i -> new Source("file" + i, texts[i])).toList());
  }

  public static Library library(List<Source> files) {
    Map<String, List<Source>> byName = new HashMap<>();
    for (Source file : files) {
      for (String name : Header.of(file).names()) {
        byName.computeIfAbsent(name, _ -> new ArrayList<>()).add(file);
      }
    }
    return new Library() {
      @Override
      public List<Source> candidates(String name) {
        return byName.getOrDefault(name, List.of());
      }

      @Override
      public Collection<String> names() {
        return byName.keySet();
      }
    };
  }

  /** The scripts and compositions under a folder, in order of their paths. */
  public static List<Source> under(Path folder) throws IOException {
    List<Source> sources = new ArrayList<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(f -> f.toString().matches(".*\\.mmc?")).sorted().toList()) {
        sources.add(Source.read(file));
      }
    }
    return sources;
  }

  private static Script check(String text, Library library) throws ScriptException {
    var source = new Source("test.mm", text);
    return text.startsWith("(design")
        ? Checker.check(source, library)
        : Checker.checkSnippet(source, library);
  }
}
