package dev.moire.internal.spirv;

/** A shader is valid GLSL, but asks for what Moire does not have or is past a limit. */
public final class RefusedShader extends RuntimeException {
  private final int line;

  RefusedShader(int line, String message) {
    super(message);
    this.line = line;
  }

  /** In the text that was compiled, from 1; 0 if the fault has no place. */
  public int line() {
    return line;
  }
}
