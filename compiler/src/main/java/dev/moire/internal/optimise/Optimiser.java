package dev.moire.internal.optimise;

import dev.moire.internal.program.Program;
import dev.moire.internal.program.Specification;
import dev.moire.internal.scene.Rounding;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Extract;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Walk;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** The optimiser's passes, in order. */
public final class Optimiser {
  private Optimiser() {}

  /**
   * The first round, which keeps every bit and every sample. It leaves phis that change nothing,
   * and merges the values that later passes compare.
   */
  public static Program tidy(Program program) {
    return program
        .transform(p -> program.specification().aligned() ? OwnPixels.load(p) : p)
        .transform(DeadCode::remove)
        .transform(p -> Simplifier.simplify(p, Rounding.EXACT))
        .transform(DeadCode::remove);
  }

  public static Program optimise(Program program) {
    Specification specification = program.specification();
    Program optimised =
        tidy(program)
            .transform(p -> Stencils.find(p, specification.rounding()))
            .transform(p -> Simplifier.simplify(p, specification.rounding()))
            .transform(DeadCode::remove);
    // Last, so that calls that were merged count once.
    CallCount.check(optimised);
    return optimised;
  }

  /** Cleans up after a later pass, and keeps every bit. */
  public static Procedure cleanUp(Procedure procedure) {
    return DeadCode.remove(Simplifier.simplify(DeadCode.remove(procedure), Rounding.EXACT));
  }

  /**
   * Joins two procedures with no parameters. The second gives the results if the first is not
   * allowed, and in the lanes where any of the first's witnesses is NaN. The stages that it asks
   * for are asked for once, before both.
   */
  public static Procedure either(
      Value allowed, Procedure fast, List<Value> witnesses, Procedure second) {
    Procedure first = DepthFirst.order(fast);
    var b = new Builder();
    var placement = new Placement(b);
    var stages = new Extract(second, _ -> Optional.empty());
    Walk.instructions(
        second.body(),
        i -> {
          if (i.operation() instanceof Operation.MakeMap) {
            stages.need(i.result());
          }
        });
    Simplifier.inline(
        b, placement, stages.build(second.name(), List.of(), _ -> List.of()), List.of());
    Value barred = b.not(allowed);
    Supplier<List<Value>> fallback =
        () -> Simplifier.inline(b, placement, second, second.results());
    List<Value> results;
    if (witnesses.isEmpty()) {
      results =
          b.join(
              barred,
              b.side(fallback),
              b.side(() -> Simplifier.inline(b, placement, first, first.results())),
              true);
    } else {
      int count = first.results().size();
      List<Value> tried =
          b.branch(
              allowed,
              () -> {
                List<Value> values =
                    new ArrayList<>(
                        Simplifier.inline(
                            b,
                            placement,
                            first,
                            Stream.concat(first.results().stream(), witnesses.stream()).toList()));
                Value sum =
                    values.subList(count, values.size()).stream().reduce(b::add).orElseThrow();
                return Stream.concat(values.stream().limit(count), Stream.of(sum)).toList();
              },
              () -> Collections.nCopies(count + 1, Arithmetic.f32(Double.NaN)));
      results = b.rarely(b.ne(tried.getLast(), tried.getLast()), fallback, tried.subList(0, count));
    }
    return DeadCode.remove(b.finish(first.name(), results));
  }
}
