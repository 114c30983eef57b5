/**
 * The checked form of a script, which the checker makes and the lowering reads. Every name in it is
 * resolved and every expression has a type.
 */
@NullMarked
package dev.moire.internal.tree;

import org.jspecify.annotations.NullMarked;
