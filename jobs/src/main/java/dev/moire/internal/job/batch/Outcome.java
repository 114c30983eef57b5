package dev.moire.internal.job.batch;

import dev.moire.internal.job.Failures;
import java.util.List;

/**
 * What became of one input.
 *
 * @param error for a failure, one line that names the file and the cause; otherwise empty
 * @param warnings what of the input was left out, each in one line that names it
 */
public record Outcome(
    String input, String output, Status status, String error, List<String> warnings) {
  public Outcome(String input, String output, Status status, String error) {
    this(input, output, status, error, List.of());
  }

  /** Where an input stands. */
  public enum Status {
    /** A real run would try it. */
    PLANNED,
    WRITTEN,
    SKIPPED,
    FAILED
  }

  public static Outcome of(BatchPlan.Task<?> task, Status status) {
    return new Outcome(task.input().toString(), task.output().toString(), status, "");
  }

  static Outcome written(BatchPlan.Task<?> task, List<String> warnings) {
    return new Outcome(
        task.input().toString(), task.output().toString(), Status.WRITTEN, "", warnings);
  }

  public static Outcome failed(String input, String output, Throwable cause) {
    String text = Failures.describe(cause);
    boolean named = text.startsWith(input + ":") || text.startsWith(output + ":");
    return new Outcome(input, output, Status.FAILED, named ? text : input + ": " + text);
  }
}
