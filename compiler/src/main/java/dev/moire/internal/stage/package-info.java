/**
 * Computes the native filters on whole images. It takes rasterised F32 buffers and gives a float
 * map.
 */
@NullMarked
package dev.moire.internal.stage;

import org.jspecify.annotations.NullMarked;
