/**
 * The small parts that every panel is built from. It takes labels, icons and background tasks, and
 * gives controls and results on the UI thread.
 */
@NullMarked
package dev.moire.internal.gui.widget;

import org.jspecify.annotations.NullMarked;
