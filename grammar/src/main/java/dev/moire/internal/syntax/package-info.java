/**
 * Takes the text of a script or composition. It gives tokens, a syntax tree whose records carry
 * their spans, and diagnostics that point into the text.
 */
@NullMarked
package dev.moire.internal.syntax;

import org.jspecify.annotations.NullMarked;
