/**
 * Gives a program a second, faster way to its colour, which rounds differently: sums and extremes
 * over windows of pixels, reassociated arithmetic and a cheaper power. Before each frame it bounds
 * the difference from that frame's values, and lets the kernel take the shortcut only if the bound
 * is under a quarter of an output level.
 */
@NullMarked
package dev.moire.internal.shortcut;

import org.jspecify.annotations.NullMarked;
