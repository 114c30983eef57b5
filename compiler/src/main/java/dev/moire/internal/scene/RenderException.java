package dev.moire.internal.scene;

/** A render stopped short. The message is one line for the user. */
public final class RenderException extends RuntimeException {
  /** Why it stopped. */
  public enum Reason {
    CANCELLED,
    /** The script went past a stated limit, or memory ran out. */
    LIMIT
  }

  private final Reason reason;

  private RenderException(Reason reason, String message) {
    super(message);
    this.reason = reason;
  }

  public static RenderException cancelled() {
    return new RenderException(Reason.CANCELLED, "the render was cancelled");
  }

  public static RenderException limit(String message) {
    return new RenderException(Reason.LIMIT, message);
  }

  public Reason reason() {
    return reason;
  }
}
