/**
 * Declares each operator and builtin function once: its signature, its line in the manual and its
 * expansion into SSA. The checker, the lowering, the manual and completion all read these
 * declarations.
 */
@NullMarked
package dev.moire.internal.builtin;

import org.jspecify.annotations.NullMarked;
