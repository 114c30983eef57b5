/**
 * The compiler and renderer as every front end sees them. It takes frames and gives pixels,
 * listings and inspections.
 */
@NullMarked
package dev.moire.internal.engine;

import org.jspecify.annotations.NullMarked;
