/**
 * Runs compiled kernels: in tiles on all cores, with the float maps that they ask for on the way.
 * It takes a kernel and a frame's data, and fills a pixel buffer.
 */
@NullMarked
package dev.moire.internal.render;

import org.jspecify.annotations.NullMarked;
