/**
 * The main window. It takes a stage and what to open, and gives the panels their places, the menus
 * their commands and the whole its theme.
 */
@NullMarked
package dev.moire.internal.gui.window;

import org.jspecify.annotations.NullMarked;
