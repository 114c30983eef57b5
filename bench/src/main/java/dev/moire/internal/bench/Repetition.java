package dev.moire.internal.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleSupplier;

/**
 * How often a measurement is repeated: until its results add up to {@code seconds}, within limits
 * on their number. A slow program therefore gets fewer runs than a quick one.
 */
record Repetition(double seconds, int least, int most) {
  /** For a render by Moire or Halide. */
  static final Repetition QUICK = new Repetition(1.5, 5, 101);

  /** For a program that may take many seconds a run. */
  static final Repetition SLOW = new Repetition(3, 1, 3);

  /** Repeats a run that gives its own duration in seconds. */
  List<Double> repeat(DoubleSupplier run) {
    List<Double> times = new ArrayList<>();
    double total = 0;
    while (times.size() < least || (total < seconds && times.size() < most)) {
      times.add(run.getAsDouble());
      total += times.getLast();
    }
    return times;
  }

  List<Double> time(Runnable run) {
    return repeat(() -> secondsOf(run));
  }

  static double secondsOf(Runnable run) {
    long start = System.nanoTime();
    run.run();
    return (System.nanoTime() - start) / 1e9;
  }
}
