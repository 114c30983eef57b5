/**
 * Takes documents, and finds their scripts and images. Gives presets, stills and animations, the
 * same for every front end, and prints nothing.
 */
@NullMarked
package dev.moire.internal.job;

import org.jspecify.annotations.NullMarked;
