/**
 * Takes pixels, whole or strip by strip, and gives image files. A file appears under its name only
 * once it is complete.
 */
@NullMarked
package dev.moire.internal.imaging.write;

import org.jspecify.annotations.NullMarked;
