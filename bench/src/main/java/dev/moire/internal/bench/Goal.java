package dev.moire.internal.bench;

import dev.moire.internal.scene.RenderException;
import java.util.function.Supplier;

/** A row of the table of targets: what is measured, and what it should come to. */
record Goal(String measure, String target) {
  /** The target of a row that only informs. */
  static final String NO_TARGET = "none";

  /** What a measurement came to, in words, and whether that reaches the target. */
  record Finding(String result, boolean reached) {}

  Goal at(Level level) {
    return new Goal(measure + level.suffix(), target);
  }

  Verdict judge(Supplier<Finding> measurement) {
    try {
      Finding finding = measurement.get();
      Verdict.Status status = finding.reached() ? Verdict.Status.MET : Verdict.Status.MISSED;
      return new Verdict(
          this, finding.result(), target.equals(NO_TARGET) ? Verdict.Status.REPORTED : status);
    } catch (BenchmarkException | RenderException e) {
      return new Verdict(this, String.valueOf(e.getMessage()), Verdict.Status.FAILED);
    }
  }

  Verdict skip(String reason) {
    return new Verdict(this, reason, Verdict.Status.NOT_MEASURED);
  }
}
