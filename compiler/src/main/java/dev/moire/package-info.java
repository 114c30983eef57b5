/**
 * Moire's public API: takes a script and values, and gives pixels; start at {@link
 * dev.moire.Filter}. Nothing under {@code dev.moire.internal} is part of it.
 */
@NullMarked
package dev.moire;

import org.jspecify.annotations.NullMarked;
