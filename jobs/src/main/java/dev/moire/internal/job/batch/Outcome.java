package dev.moire.internal.job.batch;

import dev.moire.internal.job.Failures;

/**
 * What became of one input.
 *
 * @param error for a failure, one line that names the file and the cause; otherwise empty
 */
public record Outcome(String input, String output, Status status, String error) {
  /** Where an input stands. */
  public enum Status {
    /** A real run would try it. */
    PLANNED,
    WRITTEN,
    SKIPPED,
    FAILED
  }

  public static Outcome of(Plan.Task<?> task, Status status) {
    return new Outcome(task.input().toString(), task.output().toString(), status, "");
  }

  public static Outcome failed(String input, String output, Throwable cause) {
    String text = Failures.describe(cause);
    boolean named = text.startsWith(input + ":") || text.startsWith(output + ":");
    return new Outcome(input, output, Status.FAILED, named ? text : input + ": " + text);
  }
}
