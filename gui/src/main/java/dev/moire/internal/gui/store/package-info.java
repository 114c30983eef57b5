/**
 * What the editor remembers between runs. It takes the layout, the recent files and unsaved text,
 * and gives them back from versioned files in the config folder; a damaged file counts as absent.
 */
@NullMarked
package dev.moire.internal.gui.store;

import org.jspecify.annotations.NullMarked;
