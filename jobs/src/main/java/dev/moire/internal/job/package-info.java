/**
 * Takes filters, values, settings and files, as presets and command lines name them. Gives frames,
 * stills and animations, the same for every front end, and prints nothing.
 */
@NullMarked
package dev.moire.internal.job;

import org.jspecify.annotations.NullMarked;
