/**
 * Times Moire and its peers on inputs that it generates, and checks that they all give the same
 * pictures. It gives Markdown tables of targets and results, and a chart.
 */
@NullMarked
package dev.moire.internal.bench;

import org.jspecify.annotations.NullMarked;
