/**
 * Takes a file, a pattern of names or a stream that may have many frames. Gives its first frame
 * with a clip, from which a playhead reads any other.
 */
@NullMarked
package dev.moire.internal.imaging.clip;

import org.jspecify.annotations.NullMarked;
