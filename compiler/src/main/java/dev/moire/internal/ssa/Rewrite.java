package dev.moire.internal.ssa;

import dev.moire.internal.ssa.Statement.Instruction;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;

/** Replaces single instructions of a procedure, and keeps its branches, loops and registers. */
public final class Rewrite {
  private Rewrite() {}

  /** Each replacement must define the results of the instruction that it stands for. */
  public static Procedure instructions(
      Procedure procedure, UnaryOperator<Instruction> replacement) {
    return new Procedure(
        procedure.name(),
        procedure.parameters(),
        block(procedure.body(), replacement),
        procedure.results(),
        procedure.registers());
  }

  private static List<Statement> block(
      List<Statement> block, UnaryOperator<Instruction> replacement) {
    List<Statement> rewritten = new ArrayList<>(block.size());
    for (Statement statement : block) {
      rewritten.add(
          switch (statement) {
            case Instruction instruction -> replacement.apply(instruction);
            case Statement.If s ->
                new Statement.If(
                    s.condition(),
                    block(s.then(), replacement),
                    block(s.otherwise(), replacement),
                    s.phis(),
                    s.rare());
            case Statement.Loop s ->
                new Statement.Loop(
                    s.phis(),
                    block(s.header(), replacement),
                    s.condition(),
                    block(s.body(), replacement),
                    s.exits());
          });
    }
    return rewritten;
  }
}
