package dev.moire.internal.document;

import dev.moire.internal.tree.Filter;
import java.util.List;

/** A filter with an operand for each of its parameters. */
record Node(Filter filter, List<Operand> operands) {}
