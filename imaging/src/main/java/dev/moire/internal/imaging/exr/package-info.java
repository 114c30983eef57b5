/** The calls into OpenEXR. It takes an EXR file and gives linear floats, and the reverse. */
@NullMarked
package dev.moire.internal.imaging.exr;

import org.jspecify.annotations.NullMarked;
