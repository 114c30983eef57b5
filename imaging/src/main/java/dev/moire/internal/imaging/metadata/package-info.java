/**
 * What a file says about its image: colour profile, resolution, EXIF and XMP. It takes those blocks
 * as a decoder found them, and gives them back fit for a new canvas.
 */
@NullMarked
package dev.moire.internal.imaging.metadata;

import org.jspecify.annotations.NullMarked;
