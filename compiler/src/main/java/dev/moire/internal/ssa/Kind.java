package dev.moire.internal.ssa;

/** The type of an SSA value. A script's numbers are F32; the rest serve builtins and routines. */
public enum Kind {
  BOOL,
  I32,
  I64,
  F32,
  F64;

  public boolean isFloat() {
    return this == F32 || this == F64;
  }
}
