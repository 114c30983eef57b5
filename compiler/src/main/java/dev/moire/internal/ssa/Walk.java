package dev.moire.internal.ssa;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Visits statements. */
public final class Walk {
  private Walk() {}

  /** Gives the visitor every statement of a block, each before the ones nested in it. */
  public static void statements(List<Statement> block, Consumer<Statement> visitor) {
    for (Statement statement : block) {
      visitor.accept(statement);
      for (List<Statement> nested : blocks(statement)) {
        statements(nested, visitor);
      }
    }
  }

  public static void instructions(List<Statement> block, Consumer<Statement.Instruction> visitor) {
    statements(
        block,
        statement -> {
          if (statement instanceof Statement.Instruction instruction) {
            visitor.accept(instruction);
          }
        });
  }

  /** The values that a statement itself uses, without those of the statements inside it. */
  public static List<Value> operands(Statement statement) {
    List<Value> operands = new ArrayList<>();
    switch (statement) {
      case Statement.Instruction instruction -> operands.addAll(instruction.operands());
      case Statement.If branch -> {
        operands.add(branch.condition());
        branch.phis().forEach(phi -> operands.addAll(List.of(phi.first(), phi.second())));
      }
      case Statement.Loop loop -> {
        operands.add(loop.condition());
        loop.phis().forEach(phi -> operands.addAll(List.of(phi.first(), phi.second())));
        loop.exits().forEach(exit -> operands.add(exit.value()));
      }
    }
    return operands;
  }

  /** All that a block, and whoever takes some results from it, reads. */
  public static Set<Value> reads(List<Statement> block, List<Value> results) {
    Set<Value> reads = new LinkedHashSet<>(results);
    statements(block, statement -> reads.addAll(operands(statement)));
    return reads;
  }

  /** The blocks directly inside a statement. */
  public static List<List<Statement>> blocks(Statement statement) {
    return switch (statement) {
      case Statement.Instruction _ -> List.of();
      case Statement.If branch -> List.of(branch.then(), branch.otherwise());
      case Statement.Loop loop -> List.of(loop.header(), loop.body());
    };
  }
}
