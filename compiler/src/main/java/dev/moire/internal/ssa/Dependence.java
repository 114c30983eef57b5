package dev.moire.internal.ssa;

/** The rules by which values are given to slices: data dependence and control dependence. */
public enum Dependence implements Dataflow.Rules {
  RULES;

  public static Dataflow of(Procedure procedure) {
    return new Dataflow(procedure, RULES);
  }

  @Override
  public Rate own(Operation operation) {
    return switch (operation) {
      case Operation.Position position -> position.axis();
      // Records last for one pixel, and procedures exist only as vector code.
      case Operation.Load _,
          Operation.Window _,
          Operation.Allocate _,
          Operation.Field _,
          Operation.Call _,
          Operation.Average _,
          Operation.Print _ ->
          Rate.PIXEL;
      default -> Rate.FRAME;
    };
  }

  @Override
  public boolean followsOperands(Operation operation) {
    return true;
  }

  @Override
  public boolean followsGuards() {
    return true;
  }
}
