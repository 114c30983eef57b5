/**
 * Off-heap RGBA pixel buffers, and conversions of their rows. The packages below turn files into
 * such buffers and back.
 */
@NullMarked
package dev.moire.internal.imaging;

import org.jspecify.annotations.NullMarked;
