/**
 * Takes the text of a script or composition, and a library to find other files in. It gives the
 * checked tree of the main filter, or every error with its position.
 */
@NullMarked
package dev.moire.internal.check;

import org.jspecify.annotations.NullMarked;
