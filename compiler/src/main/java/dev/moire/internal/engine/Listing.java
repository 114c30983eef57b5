package dev.moire.internal.engine;

/** A stage of the pipeline that can be printed. */
public enum Listing {
  SSA,
  SLICES,
  LLVM,
  ASM
}
