package dev.moire.internal.optimise;

import dev.moire.internal.ssa.Definitions;
import dev.moire.internal.ssa.Extract;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Walk;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * Finds the instructions whose last bits can matter: those that reach a branch, a position, a
 * subscript or any other step that jumps.
 */
public final class Decisions {
  /** These pass a small change on as a small one. A test counts only where it is acted on. */
  private static final Set<Op> GRADUAL =
      EnumSet.of(
          Op.ADD,
          Op.SUB,
          Op.MUL,
          Op.DIV,
          Op.MUL_ADD,
          Op.NEG,
          Op.ABS,
          Op.MIN,
          Op.MAX,
          Op.SQRT,
          Op.CBRT,
          Op.EXP,
          Op.LOG,
          Op.LOG1P,
          Op.LOG2,
          Op.POW,
          Op.SIN,
          Op.COS,
          Op.ATAN,
          Op.TANH,
          Op.EQ);

  private final Extract reaching;

  public Decisions(Procedure procedure, Definitions definitions) {
    reaching = new Extract(procedure, _ -> Optional.empty());
    Walk.statements(
        procedure.body(), statement -> decisive(statement, definitions).forEach(reaching::need));
  }

  public boolean dependOn(Instruction instruction) {
    return reaching.holds(instruction);
  }

  private static List<Value> decisive(Statement statement, Definitions definitions) {
    return switch (statement) {
      case Statement.If branch -> List.of(branch.condition());
      case Statement.Loop loop -> List.of(loop.condition());
      case Instruction i when i.operation() == Op.SELECT ->
          definitions.guardsAgainstZero(i) ? List.of() : List.of(i.operand(0));
      case Instruction i ->
          i.operation() instanceof Op op && GRADUAL.contains(op) ? List.of() : i.operands();
    };
  }
}
