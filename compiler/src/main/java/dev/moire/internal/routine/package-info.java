/**
 * Gives each function among the SSA operations a routine: a procedure of primitives that the code
 * generator emits as vector code.
 */
@NullMarked
package dev.moire.internal.routine;

import org.jspecify.annotations.NullMarked;
