package dev.moire.internal.codegen;

import dev.moire.internal.ssa.Dataflow;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Rate;

/** The rules by which a value is a scalar, the same in all running lanes, or else a vector. */
enum Uniformity implements Dataflow.Rules {
  RULES;

  /** The lanes of a vector are neighbouring columns of one row. */
  static boolean varies(Rate rate) {
    return rate == Rate.COLUMN || rate == Rate.PIXEL;
  }

  @Override
  public Rate own(Operation operation) {
    return switch (operation) {
      case Operation.Position position -> position.axis();
      case Operation.Load _, Operation.Window _, Operation.Call _, Operation.Average _ ->
          Rate.PIXEL;
      default -> Rate.FRAME;
    };
  }

  @Override
  public boolean followsOperands(Operation operation) {
    return operation != Op.FIRST && operation != Op.ALL;
  }

  @Override
  public boolean followsGuards() {
    return false;
  }
}
