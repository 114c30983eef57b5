package dev.moire.internal.codegen;

import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrFunction;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Emits the uses of routines: inline without their slow paths, or as calls. */
final class RoutineCode {
  private final Generator generator;
  private final Procedure routine;

  RoutineCode(Generator generator, Procedure routine) {
    this.generator = generator;
    this.routine = routine;
  }

  /** If some lane needs a slow path, the whole routine is called. Scalars are never in a hurry. */
  List<IrValue> apply(List<IrValue> operands, LaneMask mask, boolean inline) {
    IrBuilder b = mask.b();
    if (IrValue.lanes(operands) == 0) {
      return b.call(function(0), Stream.concat(operands.stream(), Stream.of(b.i64(1))).toList());
    }
    var pieces = new Pieces(generator, b, generator.plan.lanes());
    Supplier<List<IrValue>> call =
        () ->
            pieces.call(
                function(pieces.width), operands, mask, Generator.types(routine.results(), 0));
    if (!inline) {
      return call.get();
    }
    Procedure usual = withoutSlowPaths();
    List<IrValue> values = Emitter.routine(generator, usual, operands, mask);
    List<IrValue> results = values.subList(0, routine.results().size());
    return values.subList(results.size(), values.size()).stream()
        .reduce(b::or)
        .map(
            slow ->
                b.flow()
                    .branch(
                        b.vectors().any(slow),
                        Flow.Odds.SELDOM,
                        () ->
                            b.flow()
                                .branch(
                                    mask.and(slow).any(), Flow.Odds.UNKNOWN, call, () -> results),
                        () -> results))
        .orElse(results);
  }

  private IrFunction function(int lanes) {
    List<IrType> parameters = new ArrayList<>(Generator.types(routine.parameters(), lanes));
    parameters.add(IrType.I64);
    return generator.helper(
        new Helper(
            routine.name() + ".x" + lanes,
            parameters,
            Generator.types(routine.results(), lanes),
            (own, b, given) ->
                Emitter.routine(
                    own,
                    routine,
                    given.subList(0, given.size() - 1),
                    LaneMask.fromBits(b, given.getLast(), lanes))));
  }

  /** The routine as if no rare branch were taken, with their conditions as further results. */
  private Procedure withoutSlowPaths() {
    List<Statement> body = new ArrayList<>();
    List<Value> results = new ArrayList<>(routine.results());
    for (Statement statement : routine.body()) {
      if (statement instanceof Statement.If branch && branch.rare()) {
        results.add(branch.condition());
        body.add(
            new Statement.If(
                Value.Constant.of(false), List.of(), branch.otherwise(), branch.phis(), false));
      } else {
        body.add(statement);
      }
    }
    return new Procedure(routine.name(), routine.parameters(), body, results, routine.registers());
  }
}
