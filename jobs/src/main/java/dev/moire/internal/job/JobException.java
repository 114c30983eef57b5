package dev.moire.internal.job;

import dev.moire.internal.imaging.ImageException;
import java.io.IOException;

/** A job cannot be done. The message is for the user; its first line says what is wrong. */
public final class JobException extends RuntimeException {
  /** Whose fault it is. */
  public enum Kind {
    /** What was asked for makes no sense. */
    USAGE,
    /** A file or a render failed. */
    FAILURE
  }

  private final Kind kind;

  private JobException(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  public static JobException usage(String message) {
    return new JobException(Kind.USAGE, message);
  }

  public static JobException failure(String message) {
    return new JobException(Kind.FAILURE, message);
  }

  /** A failure as {@code file: cause}. */
  public static JobException about(Object file, IOException cause) {
    return failure(file + ": " + ImageException.describe(cause));
  }

  public Kind kind() {
    return kind;
  }
}
