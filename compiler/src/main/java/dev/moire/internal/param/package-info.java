/**
 * Describes what a filter takes: its parameters and the plain values they accept. It reads and
 * writes those values in the spelling of {@code -D}.
 */
@NullMarked
package dev.moire.internal.param;

import org.jspecify.annotations.NullMarked;
