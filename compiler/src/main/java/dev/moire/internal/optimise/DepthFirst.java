package dev.moire.internal.optimise;

import dev.moire.internal.ssa.Definitions;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Orders the instructions of a procedure with no branches or loops so that one result is finished
 * before the next is begun. Scripts work on all four channels step by step, which would keep four
 * times as many values alive as there is need for.
 */
final class DepthFirst {
  private final Definitions definitions;
  private final Set<Statement> ordered = new LinkedHashSet<>();

  private DepthFirst(Procedure procedure) {
    this.definitions = new Definitions(procedure);
  }

  static Procedure order(Procedure procedure) {
    if (!procedure.body().stream().allMatch(Instruction.class::isInstance)) {
      return procedure;
    }
    var search = new DepthFirst(procedure);
    procedure.body().stream()
        .map(Instruction.class::cast)
        .filter(i -> !(i.operation() instanceof Op || i.operation() instanceof Operation.Level))
        .forEach(search::visit);
    procedure.results().forEach(search::visit);
    return new Procedure(
        procedure.name(),
        procedure.parameters(),
        List.copyOf(search.ordered),
        procedure.results(),
        procedure.registers());
  }

  private void visit(Value value) {
    Instruction definition = definitions.of(value);
    if (definition != null) {
      visit(definition);
    }
  }

  private void visit(Instruction instruction) {
    if (!ordered.contains(instruction)) {
      instruction.operands().forEach(this::visit);
      ordered.add(instruction);
    }
  }
}
