package dev.moire.internal.gui.library;

import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Step;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.ScriptOrigin;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** What the library offers. */
public sealed interface LibraryItem {
  String title();

  String category();

  String summary();

  /** Names it among the favourites. */
  String key();

  boolean matches(String query);

  /** The steps that it adds. */
  Document document();

  /** One filter. */
  record OneFilter(Entry entry) implements LibraryItem {
    @Override
    public String title() {
      return Labels.of(entry.name());
    }

    @Override
    public String category() {
      return entry.category().equals("user") ? "My filters" : Labels.of(entry.category());
    }

    @Override
    public String summary() {
      return entry.summary();
    }

    @Override
    public String key() {
      return entry.category() + "/" + entry.name();
    }

    @Override
    public boolean matches(String query) {
      return entry.matches(query);
    }

    @Override
    public Document document() {
      return Document.of(List.of(Step.of(ScriptOrigin.refTo(entry))), Setup.DEFAULT);
    }
  }

  /** Some steps with their values. */
  record Look(String title, String category, String summary, Document document)
      implements LibraryItem {
    @Override
    public String key() {
      return category + "/" + title;
    }

    @Override
    public boolean matches(String query) {
      String text = (title + " " + category + " " + summary).toLowerCase(Locale.ROOT);
      return Stream.of(query.toLowerCase(Locale.ROOT).split("\\s+")).allMatch(text::contains);
    }
  }
}
