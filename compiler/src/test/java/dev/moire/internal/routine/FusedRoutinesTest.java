package dev.moire.internal.routine;

class FusedRoutinesTest extends ElementaryContract {
  @Override
  Evaluator evaluator() {
    return Evaluator.FUSED;
  }

  @Override
  int samples() {
    return 10_000;
  }
}
