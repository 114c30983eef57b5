/**
 * The manual inside the editor. It takes the manual's Markdown pages and gives a window of them.
 */
@NullMarked
package dev.moire.internal.gui.help;

import org.jspecify.annotations.NullMarked;
