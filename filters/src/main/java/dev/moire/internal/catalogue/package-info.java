/**
 * Takes the bundled scripts, the user's own folder and any further folders. Gives their filters by
 * name or by word, to people and to scripts that call them.
 */
@NullMarked
package dev.moire.internal.catalogue;

import org.jspecify.annotations.NullMarked;
