/**
 * Choosing filters: the catalogue with thumbnails, and the stack. It takes the catalogue and the
 * document, and gives the user's choices to whoever opens scripts.
 */
@NullMarked
package dev.moire.internal.gui.library;

import org.jspecify.annotations.NullMarked;
