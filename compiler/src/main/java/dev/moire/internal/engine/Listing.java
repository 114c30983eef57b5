package dev.moire.internal.engine;

/** A stage of the pipeline that can be printed. */
public enum Listing {
  PLAN,
  SSA,
  SLICES,
  LLVM,
  ASM
}
