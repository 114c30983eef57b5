package dev.moire.internal.routine;

class UnfusedRoutinesTest extends ElementaryContract {
  @Override
  Evaluator evaluator() {
    return Evaluator.UNFUSED;
  }

  @Override
  int samples() {
    return 10_000;
  }
}
