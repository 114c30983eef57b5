/**
 * Takes a composition's graph of nodes and a way to find their filters. It gives the one checked
 * filter that the graph stands for.
 */
@NullMarked
package dev.moire.internal.compose;

import org.jspecify.annotations.NullMarked;
