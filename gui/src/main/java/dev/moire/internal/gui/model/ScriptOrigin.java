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
public record ScriptOrigin(FilterRef ref, Source source, Optional<String> problem) {
  static final String UNTITLED = "untitled";

  public ScriptOrigin {
    source = new Source(source.name(), source.text().replaceAll("\r\n?", "\n"));
  }

  public ScriptOrigin(FilterRef ref, Source source) {
    this(ref, source, Optional.empty());
  }

  /** Reads a script, or notes why it cannot be read. */
  public static ScriptOrigin orMissing(FilterRef ref, Catalogue catalogue) {
    try {
      return of(ref, catalogue);
    } catch (JobException e) {
      return new ScriptOrigin(ref, new Source(UNTITLED, ""), Optional.of(Failures.describe(e)));
    }
  }

  /** How a step refers to a filter of the library: one of the user's own is its file. */
  public static FilterRef refTo(Entry entry) {
    return entry.origin() == Entry.Origin.BUNDLED
        ? new FilterRef.Named(entry.name())
        : new FilterRef.File(Path.of(entry.source().name()).toAbsolutePath().normalize());
  }

  /** Reads a script, or throws a {@link JobException}. */
  public static ScriptOrigin of(FilterRef ref, Catalogue catalogue) {
    return ref instanceof FilterRef.Inline(String text)
        ? untitled(text)
        : new ScriptOrigin(ref, Scripts.source(ref, catalogue));
  }

  /** A script that is neither in a file nor in the library. */
  public static ScriptOrigin untitled(String text) {
    return new ScriptOrigin(new FilterRef.Inline(text), new Source(UNTITLED, text));
  }

  public Optional<Path> file() {
    return ref instanceof FilterRef.File(Path path) ? Optional.of(path) : Optional.empty();
  }

  /** How a step refers to this script once it has a given text. */
  public FilterRef refTo(String text) {
    return text.equals(source.text()) ? ref : new FilterRef.Inline(text);
  }
}
