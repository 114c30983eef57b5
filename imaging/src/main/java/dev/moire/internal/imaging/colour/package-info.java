/**
 * Colour spaces as ICC profiles, cICP codes or gammas state them. It takes such a statement and
 * gives a space, its profile, and conversions of pixels from one space to another.
 */
@NullMarked
package dev.moire.internal.imaging.colour;

import org.jspecify.annotations.NullMarked;
