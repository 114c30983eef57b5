package dev.moire.internal.ssa;

import dev.moire.internal.ssa.Value.Register;
import java.util.List;

/** One step of a block. A register is visible from its statement to the end of that block. */
public sealed interface Statement {
  /** The registers that it leaves to the statements after it. */
  List<Register> results();

  /** Applies an operation. */
  record Instruction(List<Register> results, Operation operation, List<Value> operands)
      implements Statement {
    public Register result() {
      return results.getFirst();
    }

    public boolean isSquare() {
      return operation == Op.MUL && operand(0).equals(operand(1));
    }

    public Value operand(int index) {
      return operands.get(index);
    }
  }

  /**
   * Runs one of two blocks.
   *
   * @param rare whether {@code then} is so seldom needed that its code belongs out of the way
   */
  record If(
      Value condition,
      List<Statement> then,
      List<Statement> otherwise,
      List<Phi> phis,
      boolean rare)
      implements Statement {
    @Override
    public List<Register> results() {
      return phis.stream().map(Phi::result).toList();
    }
  }

  /**
   * Runs the header, then while the condition holds the body and the header again. The body sees
   * the header's registers; only the exits leave the loop.
   */
  record Loop(
      List<Phi> phis,
      List<Statement> header,
      Value condition,
      List<Statement> body,
      List<Exit> exits)
      implements Statement {
    @Override
    public List<Register> results() {
      return exits.stream().map(Exit::result).toList();
    }
  }

  /** A value from {@code then} or {@code otherwise}; in a loop, from before it or from its body. */
  record Phi(Register result, Value first, Value second) {}

  /** The value that a phi or a register of the header had when the loop's condition failed. */
  record Exit(Register result, Value value) {}
}
