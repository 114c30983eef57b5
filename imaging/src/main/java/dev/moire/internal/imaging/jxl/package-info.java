/** The calls into libjxl. It takes a JPEG XL file and gives pixels, and the reverse. */
@NullMarked
package dev.moire.internal.imaging.jxl;

import org.jspecify.annotations.NullMarked;
