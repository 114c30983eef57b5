/**
 * The bridge to AWT. It takes a {@code BufferedImage} and gives a pixel buffer, and the reverse.
 */
@NullMarked
package dev.moire.internal.imaging.awt;

import org.jspecify.annotations.NullMarked;
