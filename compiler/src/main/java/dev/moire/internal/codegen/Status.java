package dev.moire.internal.codegen;

/** Whether a render may go on. Loops and procedures poll it, and end at once if it may not. */
public enum Status {
  RUNNING(0),
  /** Cancelled, or failed outside the generated code. */
  STOPPED(1),
  TOO_DEEP(2),
  TOO_MANY_RECORDS(3);

  private final int code;

  Status(int code) {
    this.code = code;
  }

  public int code() {
    return code;
  }
}
