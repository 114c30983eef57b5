package dev.moire.internal.job;

import dev.moire.internal.document.DocumentException;
import dev.moire.internal.document.MissingImageException;
import dev.moire.internal.document.ParameterTable;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.scene.RenderException;
import java.nio.file.InvalidPathException;

/** Puts whatever stopped a job into words for the user. */
public final class Failures {
  private Failures() {}

  public static String describe(Throwable failure) {
    return switch (failure) {
      case JobException _, ImageException _, RenderException _ ->
          String.valueOf(failure.getMessage());
      case MissingImageException e ->
          e.getMessage() + "; give an input file or -D" + e.parameter() + "=FILE" + table(e);
      case DocumentException e -> e.getMessage() + table(e);
      case OutOfMemoryError _ -> "not enough memory";
      case InvalidPathException e -> "'" + e.getInput() + "' is not a valid file name";
      case LinkageError _ -> "a part of Moire cannot be loaded: " + firstLine(root(failure));
      default -> "internal error: " + firstLine(failure) + place(failure);
    };
  }

  private static String table(DocumentException refusal) {
    return refusal.filter().map(filter -> "\n" + ParameterTable.of(filter)).orElse("");
  }

  private static Throwable root(Throwable failure) {
    return failure.getCause() == null ? failure : root(failure.getCause());
  }

  private static String firstLine(Throwable failure) {
    return failure.toString().lines().findFirst().orElse("");
  }

  private static String place(Throwable failure) {
    StackTraceElement[] trace = failure.getStackTrace();
    return trace.length == 0
        ? ""
        : " (" + trace[0].getFileName() + ":" + trace[0].getLineNumber() + ")";
  }
}
