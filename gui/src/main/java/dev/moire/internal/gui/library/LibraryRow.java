package dev.moire.internal.gui.library;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;

/** A line of the library's list. */
sealed interface LibraryRow {
  String FAVOURITES = "Favourites";

  /** The top of a category, which folds. */
  record Heading(String category, int count, boolean open) implements LibraryRow {}

  /** An item; a search shows its category too. */
  record Offer(LibraryItem item, boolean found) implements LibraryRow {}

  /** The categories in order, with the items of those that are open. */
  static List<LibraryRow> outline(
      List<LibraryItem> items, Set<String> favourites, Predicate<String> isOpen) {
    Map<String, List<LibraryItem>> categories = new LinkedHashMap<>();
    items.stream()
        .filter(item -> favourites.contains(item.key()))
        .forEach(item -> categories.computeIfAbsent(FAVOURITES, _ -> new ArrayList<>()).add(item));
    items.forEach(
        item -> categories.computeIfAbsent(item.category(), _ -> new ArrayList<>()).add(item));
    List<LibraryRow> rows = new ArrayList<>();
    categories.forEach(
        (category, members) -> {
          rows.add(new Heading(category, members.size(), isOpen.test(category)));
          if (isOpen.test(category)) {
            members.forEach(item -> rows.add(new Offer(item, false)));
          }
        });
    return rows;
  }

  /** The matches: first the item of that very name, then those whose names hold the query. */
  static List<LibraryRow> matches(List<LibraryItem> items, String query) {
    String name = query.strip().toLowerCase(Locale.ROOT).replace('_', ' ');
    Function<LibraryItem, String> title = item -> item.title().toLowerCase(Locale.ROOT);
    return items.stream()
        .filter(item -> item.matches(query))
        .sorted(
            Comparator.comparing((LibraryItem item) -> !title.apply(item).equals(name))
                .thenComparing(item -> !title.apply(item).contains(name)))
        .<LibraryRow>map(item -> new Offer(item, true))
        .toList();
  }
}
