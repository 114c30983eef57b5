/**
 * Filters samples by the script's own derivatives. It takes a program as it was lowered, works out
 * how far each position moves from one pixel to the next, and gives a program that averages an
 * image over that footprint wherever it is larger than a pixel.
 */
@NullMarked
package dev.moire.internal.footprint;

import org.jspecify.annotations.NullMarked;
