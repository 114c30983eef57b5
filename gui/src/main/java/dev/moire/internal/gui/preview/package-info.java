/**
 * The picture and the tools that work on it. It takes the document's frame, and gives its visible
 * part on the screen, point handles, a timeline and the inspection of a pixel.
 */
@NullMarked
package dev.moire.internal.gui.preview;

import org.jspecify.annotations.NullMarked;
