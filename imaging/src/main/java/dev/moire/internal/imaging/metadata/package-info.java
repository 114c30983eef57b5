/**
 * What a file says about its image: colour space, resolution, EXIF, XMP, IPTC and text. It takes
 * those blocks as a decoder found them, and gives them back fit for a new canvas and format.
 */
@NullMarked
package dev.moire.internal.imaging.metadata;

import org.jspecify.annotations.NullMarked;
