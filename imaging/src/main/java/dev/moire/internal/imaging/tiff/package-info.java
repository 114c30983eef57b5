/**
 * The tagged directories that make up both a TIFF file and an EXIF block. It takes their bytes and
 * gives fields, and the reverse, keeping a maker note at the offset that it relies on, which the
 * libraries' directory writers do not.
 */
@NullMarked
package dev.moire.internal.imaging.tiff;

import org.jspecify.annotations.NullMarked;
