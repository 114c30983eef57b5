package dev.moire.internal.jit;

/** The CPU to compile for. */
public enum Cpu {
  /** This machine's, with all that it can do. */
  HOST,
  /** Any x86-64 with AVX2 and FMA. */
  AVX2,
  /** Any x86-64. */
  SSE2,
  /** Any 64-bit Arm; its code can be listed on every machine. */
  AARCH64
}
