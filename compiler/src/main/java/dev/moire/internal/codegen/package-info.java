/**
 * Emits a sliced program as vector LLVM IR, with lane masks for its branches and loops. It gives a
 * module with one function for each slice, and says what memory those read.
 */
@NullMarked
package dev.moire.internal.codegen;

import org.jspecify.annotations.NullMarked;
