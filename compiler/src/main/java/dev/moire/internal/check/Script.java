package dev.moire.internal.check;

import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.tree.Filter;
import java.util.List;

/** A script or composition that passed the checker. */
public record Script(Filter main, List<Diagnostic> warnings) {}
