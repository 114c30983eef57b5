/**
 * Structured SSA over scalars: instructions, branches with exit phis and loops with entry phis. It
 * comes with a builder, a printer, a verifier and the exact meaning of each primitive operation.
 */
@NullMarked
package dev.moire.internal.ssa;

import org.jspecify.annotations.NullMarked;
