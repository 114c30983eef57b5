/**
 * Takes the bytes of an image file, whatever its name. Gives upright RGBA pixels with their
 * metadata, or a one-line error.
 */
@NullMarked
package dev.moire.internal.imaging.read;

import org.jspecify.annotations.NullMarked;
