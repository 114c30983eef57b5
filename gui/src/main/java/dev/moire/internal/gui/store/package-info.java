/**
 * The files that the editor keeps: projects, compositions, settings and copies for recovery. It
 * takes a project or a layout, and gives it back from disk; a damaged file of the config folder
 * counts as absent.
 */
@NullMarked
package dev.moire.internal.gui.store;

import org.jspecify.annotations.NullMarked;
