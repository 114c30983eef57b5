package dev.moire.internal.optimise;

import dev.moire.internal.ssa.Extract;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Walk;
import java.util.List;
import java.util.Optional;

/** Drops what no result and no effect needs. Every loop stays, because it may never end. */
final class DeadCode {
  private DeadCode() {}

  static Procedure remove(Procedure procedure) {
    var extract = new Extract(procedure, _ -> Optional.empty());
    procedure.results().forEach(extract::need);
    Walk.statements(
        procedure.body(),
        statement -> {
          if (statement instanceof Statement.Loop
              || (statement instanceof Statement.Instruction i
                  && i.operation().purity() == Operation.Purity.EFFECT)) {
            extract.need(statement);
          }
        });
    return extract.build(procedure.name(), procedure.results(), _ -> List.of());
  }
}
