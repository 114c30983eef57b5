package dev.moire.internal.optimise;

import dev.moire.internal.program.Limits;
import dev.moire.internal.program.Program;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Walk;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicBoolean;

/** Refuses a program whose calls multiply so that no render of it could end. */
final class CallCount {
  private final Program program;
  private final Map<Integer, Long> counts = new HashMap<>();

  private CallCount(Program program) {
    this.program = program;
  }

  static void check(Program program) {
    new CallCount(program).count(program.main().body());
  }

  /** The most calls that one pass through a block makes, with each loop and recursion run once. */
  private long count(List<Statement> block) {
    long total = 0;
    for (Statement statement : block) {
      total +=
          switch (statement) {
            case Statement.Instruction i ->
                i.operation() instanceof Operation.Call call ? 1 + count(call.procedure()) : 0;
            case Statement.If branch -> Math.max(count(branch.then()), count(branch.otherwise()));
            case Statement.Loop loop -> count(loop.header()) + count(loop.body());
          };
    }
    if (total > Limits.CALLS_PER_PIXEL) {
      throw Limits.tooManyCalls();
    }
    return total;
  }

  private long count(int procedure) {
    Long known = counts.putIfAbsent(procedure, 0L);
    if (known != null) {
      return known;
    }
    Procedure callee = program.procedures().get(procedure);
    // What a dispatcher calls is decided by data, like the depth of a recursion.
    boolean dispatches = readsRecords(callee);
    long count = count(callee.body());
    counts.put(procedure, dispatches ? 0 : count);
    return dispatches ? 0 : count;
  }

  private static boolean readsRecords(Procedure procedure) {
    var found = new AtomicBoolean();
    Walk.instructions(
        procedure.body(),
        i -> found.compareAndSet(false, i.operation() instanceof Operation.Field));
    return found.get();
  }
}
