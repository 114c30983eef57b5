package dev.moire.internal.bench;

/** A goal with its result. */
record Verdict(Goal goal, String result, Status status) {
  /** How it stands. */
  enum Status {
    MET,
    MISSED,
    /** It has no target. */
    REPORTED,
    /** A program did not run, or two pictures differ. */
    FAILED,
    NOT_MEASURED
  }
}
