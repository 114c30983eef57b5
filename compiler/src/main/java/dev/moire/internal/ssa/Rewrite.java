package dev.moire.internal.ssa;

import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value.Register;
import java.util.ArrayList;
import java.util.List;

/**
 * Replaces single instructions of a procedure, and keeps its branches, loops and registers. What a
 * rule computes with this arithmetic is placed before its replacement.
 */
public final class Rewrite extends Arithmetic {
  /** Gives an instruction with the same results. */
  @FunctionalInterface
  public interface Rule {
    Instruction replace(Instruction instruction, Arithmetic before);
  }

  private final Rule rule;
  private List<Statement> current = new ArrayList<>();
  private int registers;

  private Rewrite(Rule rule, int registers) {
    this.rule = rule;
    this.registers = registers;
  }

  public static Procedure instructions(Procedure procedure, Rule rule) {
    var rewrite = new Rewrite(rule, procedure.registers());
    List<Statement> body = rewrite.block(procedure.body());
    return new Procedure(
        procedure.name(), procedure.parameters(), body, procedure.results(), rewrite.registers);
  }

  @Override
  public Value apply(Op op, Value... operands) {
    var result = new Register(op.resultKind(List.of(operands)), registers++);
    current.add(new Instruction(List.of(result), op, List.of(operands)));
    return result;
  }

  private List<Statement> block(List<Statement> block) {
    List<Statement> rewritten = new ArrayList<>(block.size());
    for (Statement statement : block) {
      current = rewritten;
      rewritten.add(
          switch (statement) {
            case Instruction instruction -> rule.replace(instruction, this);
            case Statement.If s ->
                new Statement.If(
                    s.condition(), block(s.then()), block(s.otherwise()), s.phis(), s.rare());
            case Statement.Loop s ->
                new Statement.Loop(
                    s.phis(), block(s.header()), s.condition(), block(s.body()), s.exits());
          });
    }
    return rewritten;
  }
}
