package dev.moire.internal.check;

import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.tree.Filter;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A file that passed the checker.
 *
 * @param main empty if it holds only functions
 */
record CheckedFile(
    Optional<Filter> main,
    Map<String, Callee> definitions,
    List<Diagnostic> warnings,
    List<Diagnostic> pitfalls) {
  /** What another file gets by a name: the main filter, or any function if there is no filter. */
  Optional<Callee> offered(String name) {
    return main.isPresent()
        ? main.filter(filter -> filter.name().equals(name)).map(Callee.Scripted::new)
        : Optional.ofNullable(definitions.get(name));
  }
}
