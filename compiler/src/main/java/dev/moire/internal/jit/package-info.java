/**
 * Turns a module of LLVM IR into machine code for a CPU, and loads it. It takes modules and gives
 * functions that Java can call.
 */
@NullMarked
package dev.moire.internal.jit;

import org.jspecify.annotations.NullMarked;
