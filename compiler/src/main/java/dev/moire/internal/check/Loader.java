package dev.moire.internal.check;

import dev.moire.internal.compose.Composer;
import dev.moire.internal.dialect.Translation;
import dev.moire.internal.syntax.Design;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Parser;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.ShaderText;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Word;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** One run of the checker: checks a file and, once each, the library files that it leads to. */
final class Loader {
  /** The depth that a library file counts for; it bounds a chain of them to some forty. */
  private static final int FILE_DEPTH = 10;

  private final Library library;
  private final Budget budget = new Budget();
  private final Map<Source, CheckedFile> passed = new HashMap<>();

  /** The first error of each file that has one, as a hint. */
  private final Map<Source, String> failed = new HashMap<>();

  private final Set<Source> open = new LinkedHashSet<>();

  Loader(Library library) {
    this.library = library;
  }

  Budget budget() {
    return budget;
  }

  CheckedFile load(Source source) throws ScriptException {
    open.add(source);
    try {
      if (ShaderText.isShader(source)) {
        Script shader = ShaderCompiler.check(source, library);
        return new CheckedFile(Optional.of(shader.main()), Map.of(), shader.warnings(), List.of());
      }
      if (Design.isComposition(source)) {
        return composition(source);
      }
      Translation translation = Translation.ofFile(source);
      return FileChecker.check(translation, Parser.parse(source, translation.edits()), this);
    } finally {
      open.remove(source);
    }
  }

  private CheckedFile composition(Source source) throws ScriptException {
    Filter filter =
        Composer.compose(
            source, Design.parse(source), type -> nodeFilter(source, type), () -> names(source));
    return new CheckedFile(Optional.of(filter), Map.of(), List.of(), List.of());
  }

  private Optional<Filter> nodeFilter(Source asker, Word type) throws ScriptException {
    if (find(asker, type).orElse(null) instanceof Callee.Scripted(Filter filter)) {
      budget.spend(filter.parameters().size() + 1L, asker, type.span());
      return Optional.of(filter);
    }
    return Optional.empty();
  }

  /**
   * What the library gives a file for a name.
   *
   * @throws ScriptException at the name, if files have it but none of them compiles
   */
  Optional<Callee> find(Source asker, Word name) throws ScriptException {
    List<Diagnostic> refusals = new ArrayList<>();
    for (Source candidate : library.seenFrom(asker).candidates(name.text())) {
      if (open.contains(candidate)) {
        refusals.add(cycle(asker, name, candidate));
        continue;
      }
      budget.descend(FILE_DEPTH, asker, name.span());
      loadOnce(candidate);
      budget.ascend(FILE_DEPTH);
      Optional<Callee> offered =
          Optional.ofNullable(passed.get(candidate)).flatMap(file -> file.offered(name.text()));
      if (offered.isPresent()) {
        return offered;
      }
      String cause = failed.get(candidate);
      if (cause != null) {
        refusals.add(broken(asker, name, cause));
      }
    }
    if (!refusals.isEmpty()) {
      throw new ScriptException(refusals.getFirst());
    }
    return Optional.empty();
  }

  Collection<String> names(Source asker) {
    return library.seenFrom(asker).names();
  }

  private void loadOnce(Source source) {
    if (passed.containsKey(source) || failed.containsKey(source)) {
      return;
    }
    try {
      passed.put(source, load(source));
    } catch (ScriptException refusal) {
      failed.put(
          source,
          Wording.cause(
              refusal.diagnostics().stream()
                  .filter(d -> d.severity() == Diagnostic.Severity.ERROR)
                  .findFirst()
                  .orElseThrow()));
    }
  }

  private Diagnostic cycle(Source asker, Word name, Source again) {
    String path =
        open.stream()
            .dropWhile(file -> !file.equals(again))
            .map(Source::name)
            .collect(Collectors.joining(" -> "));
    return Diagnostic.error(
        asker,
        name.span(),
        name.quoted() + " makes library files depend on each other in a cycle",
        path + " -> " + again.name());
  }

  private static Diagnostic broken(Source asker, Word name, String cause) {
    return Diagnostic.error(
        asker, name.span(), name.quoted() + " is in the library, but its file has an error", cause);
  }
}
