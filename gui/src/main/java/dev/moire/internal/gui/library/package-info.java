/**
 * Choosing filters and looks. It takes the catalogue and the photo, shows them as a list with
 * thumbnails, and gives the user's choices to whoever adds steps.
 */
@NullMarked
package dev.moire.internal.gui.library;

import org.jspecify.annotations.NullMarked;
