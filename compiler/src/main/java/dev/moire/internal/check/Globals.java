package dev.moire.internal.check;

import dev.moire.internal.syntax.Declaration;
import dev.moire.internal.syntax.Source;
import java.util.Map;
import java.util.Optional;

/**
 * The filters and functions that a body can name.
 *
 * @param order the place in the file of each of its definitions, from 0
 * @param owner the definition that the body belongs to
 * @param index the place of that one
 */
record Globals(
    Source source,
    Map<String, Callee> definitions,
    Map<String, Integer> order,
    Declaration owner,
    int index,
    Loader loader) {
  /** A definition above the body, the body's own filter, or a native filter. */
  Optional<Callee> find(String name) {
    return isVisible(name) ? Optional.ofNullable(definitions.get(name)) : Callee.Native.named(name);
  }

  /** Whether the file defines a name where the body cannot see it. */
  boolean isOutOfSight(String name) {
    return order.containsKey(name) && !isVisible(name);
  }

  private boolean isVisible(String name) {
    return order.getOrDefault(name, Integer.MAX_VALUE) < (isFilter() ? index + 1 : index);
  }

  boolean isFilter() {
    return owner instanceof Declaration.Filter;
  }

  Budget budget() {
    return loader.budget();
  }
}
