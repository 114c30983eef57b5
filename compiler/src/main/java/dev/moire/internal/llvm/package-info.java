/**
 * LLVM's C API behind a small typed builder. It takes calls that describe functions and gives a
 * module of LLVM IR.
 */
@NullMarked
package dev.moire.internal.llvm;

import org.jspecify.annotations.NullMarked;
