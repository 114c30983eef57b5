/**
 * Takes the text of a script that was written for an older MathMap. It gives the edits that make it
 * mean the same in today's language, which the checker reads through and {@code upgrade} applies.
 */
@NullMarked
package dev.moire.internal.dialect;

import org.jspecify.annotations.NullMarked;
