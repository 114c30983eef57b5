/**
 * The calls into libheif. It takes a HEIC or AVIF file and gives pixels, and the reverse for AVIF.
 */
@NullMarked
package dev.moire.internal.imaging.heif;

import org.jspecify.annotations.NullMarked;
