package dev.moire.internal.ssa;

import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value.Register;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Replaces single instructions of a procedure, and keeps its branches, loops and registers. What a
 * rule computes with this arithmetic is placed before its replacement.
 */
public final class Rewrite extends Arithmetic {
  private final Procedure procedure;
  private List<Statement> current = new ArrayList<>();
  private int registers;

  public Rewrite(Procedure procedure) {
    this.procedure = procedure;
    this.registers = procedure.registers();
  }

  /** The rule gives an instruction with the same results. */
  public Procedure apply(UnaryOperator<Instruction> rule) {
    List<Statement> body = block(procedure.body(), rule);
    return new Procedure(
        procedure.name(), procedure.parameters(), body, procedure.results(), registers);
  }

  @Override
  public Value apply(Op op, Value... operands) {
    return emit(op, op.resultKind(List.of(operands)), operands);
  }

  public Value emit(Operation operation, Kind kind, Value... operands) {
    var result = new Register(kind, registers++);
    current.add(new Instruction(List.of(result), operation, List.of(operands)));
    return result;
  }

  private List<Statement> block(List<Statement> block, UnaryOperator<Instruction> rule) {
    List<Statement> rewritten = new ArrayList<>(block.size());
    for (Statement statement : block) {
      current = rewritten;
      rewritten.add(
          switch (statement) {
            case Instruction instruction -> rule.apply(instruction);
            case Statement.If s ->
                new Statement.If(
                    s.condition(),
                    block(s.then(), rule),
                    block(s.otherwise(), rule),
                    s.phis(),
                    s.rare());
            case Statement.Loop s ->
                new Statement.Loop(
                    s.phis(),
                    block(s.header(), rule),
                    s.condition(),
                    block(s.body(), rule),
                    s.exits());
          });
    }
    return rewritten;
  }
}
