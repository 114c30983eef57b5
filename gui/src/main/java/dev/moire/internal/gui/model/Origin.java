package dev.moire.internal.gui.model;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.job.Failures;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.Scripts;
import dev.moire.internal.syntax.Source;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Where a script came from, and its text there.
 *
 * @param source with line feeds alone, as the code editor holds text
 * @param problem why the script cannot be had, if so; its text is then empty
 */
public record Origin(FilterRef ref, Source source, Optional<String> problem) {
  static final String UNTITLED = "untitled";

  public Origin {
    source = new Source(source.name(), source.text().replaceAll("\r\n?", "\n"));
  }

  public Origin(FilterRef ref, Source source) {
    this(ref, source, Optional.empty());
  }

  /** Reads a script, or notes why it cannot be read. */
  public static Origin orMissing(FilterRef ref, Catalogue catalogue) {
    try {
      return of(ref, catalogue);
    } catch (JobException e) {
      return new Origin(ref, new Source(UNTITLED, ""), Optional.of(Failures.describe(e)));
    }
  }

  /** One of the user's own filters is its file, so that it can be saved there. */
  public static Origin of(Entry entry) {
    FilterRef ref =
        entry.origin() == Entry.Origin.BUNDLED
            ? new FilterRef.Named(entry.name())
            : new FilterRef.File(Path.of(entry.source().name()));
    return new Origin(ref, entry.source());
  }

  /** Reads a script, or throws a {@link JobException}. */
  public static Origin of(FilterRef ref, Catalogue catalogue) {
    return switch (ref) {
      case FilterRef.Named(String name) ->
          catalogue
              .find(name)
              .map(Origin::of)
              .orElseGet(() -> new Origin(ref, Scripts.source(ref, catalogue)));
      case FilterRef.File(Path path) -> {
        var absolute = new FilterRef.File(path.toAbsolutePath());
        yield new Origin(absolute, Scripts.source(absolute, catalogue));
      }
      case FilterRef.Inline(String text) -> untitled(text);
    };
  }

  /** A script that is neither in a file nor in the library. */
  public static Origin untitled(String text) {
    return new Origin(new FilterRef.Inline(text), new Source(UNTITLED, text));
  }

  public Optional<Path> file() {
    return ref instanceof FilterRef.File(Path path) ? Optional.of(path) : Optional.empty();
  }

  /** How a step refers to this script once it has a given text. */
  public FilterRef refTo(String text) {
    return text.equals(source.text()) ? ref : new FilterRef.Inline(text);
  }
}
