package dev.moire.internal.cli;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.check.Upgrader;
import dev.moire.internal.dialect.Dialect;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.job.Scripts;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.ShaderText;
import dev.moire.internal.syntax.Source;
import java.util.Arrays;
import java.util.Optional;

/**
 * {@code --dialect}: the version of MathMap that the scripts on a command line were written for.
 */
final class DialectOption {
  private Optional<Dialect> dialect = Optional.empty();

  void declare(Syntax syntax) {
    syntax.choice(
        "--dialect",
        "VERSION",
        Arrays.stream(Dialect.values()).map(Dialect::version).toList(),
        "The MathMap that the scripts are for: {}.",
        text -> dialect = Optional.of(Dialect.of(text)));
  }

  /** A script in today's language. It shows the warnings, which point into the old text. */
  Source upgrade(FilterRef filter, Catalogue catalogue, Terminal terminal) throws ScriptException {
    Upgrader.Upgraded upgraded =
        Upgrader.upgrade(Scripts.source(filter, catalogue), dialect, catalogue);
    terminal.diagnostics(upgraded.warnings());
    return upgraded.source();
  }

  /**
   * The filter itself if there is no dialect, it comes with Moire or it is a shader; else its
   * upgraded text.
   */
  FilterRef apply(FilterRef filter, Catalogue catalogue, Terminal terminal) throws ScriptException {
    boolean bundled =
        filter instanceof FilterRef.Named(String name)
            && catalogue
                .find(name)
                .filter(entry -> entry.origin() == Entry.Origin.BUNDLED)
                .isPresent();
    return dialect.isEmpty() || bundled || ShaderText.isShader(Scripts.source(filter, catalogue))
        ? filter
        : new FilterRef.Inline(upgrade(filter, catalogue, terminal).text());
  }

  boolean isGiven() {
    return dialect.isPresent();
  }
}
