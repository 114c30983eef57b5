/**
 * Splits a program's main procedure by what each value depends on. It gives the code that runs once
 * a frame, once a row, once a column and for each pixel.
 */
@NullMarked
package dev.moire.internal.slice;

import org.jspecify.annotations.NullMarked;
