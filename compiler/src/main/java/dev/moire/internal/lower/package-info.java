/**
 * Turns the checked filters of a picture into SSA. Tuples become scalars, calls and known closures
 * are inlined, and the other closures become records.
 */
@NullMarked
package dev.moire.internal.lower;

import org.jspecify.annotations.NullMarked;
