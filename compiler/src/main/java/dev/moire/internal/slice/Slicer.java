package dev.moire.internal.slice;

import dev.moire.internal.program.Program;
import dev.moire.internal.shortcut.Shortcut;
import dev.moire.internal.ssa.Dataflow;
import dev.moire.internal.ssa.Dependence;
import dev.moire.internal.ssa.Extract;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Register;
import dev.moire.internal.ssa.Value.Slot;
import dev.moire.internal.ssa.Verifier;
import dev.moire.internal.ssa.Walk;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Slices by demand. Each slice holds what its results need, but reads from a slot any value that a
 * rarer slice can compute, which then becomes a result of that slice. A value's rate includes the
 * conditions around it, so nothing runs where its guard would have skipped it. A value inside a
 * loop changes from round to round and has no slot: each slice that needs it repeats the loop.
 */
public final class Slicer {
  /** A slice comes before those that it reads from. */
  private static final List<Rate> ORDER = List.of(Rate.PIXEL, Rate.COLUMN, Rate.ROW, Rate.FRAME);

  /** A statement that has to run although no value may need it. */
  private record Root(Statement statement, Rate rate) {}

  private final Program program;
  private final Dataflow dependence;
  private final Map<Register, Rate> storable = new HashMap<>();
  private final Map<Register, Slot> slots = new LinkedHashMap<>();
  private final Map<Rate, Integer> words = new EnumMap<>(Rate.class);
  private final List<Root> roots = new ArrayList<>();

  private Slicer(Program program) {
    this.program = program;
    this.dependence = Dependence.of(program.main());
    words.put(Rate.FRAME, program.inputWords());
  }

  /** Slices a program, with its shortcut if it has one. */
  public static Slices slice(Program program) {
    Optional<Shortcut> shortcut = Shortcut.of(program);
    return new Slicer(shortcut.map(Shortcut::program).orElse(program)).slices(shortcut);
  }

  /** The whole program as the slice for pixels. */
  public static Slices whole(Program program) {
    Procedure main = program.main();
    Map<Rate, Procedure> parts = new EnumMap<>(Rate.class);
    for (Rate rate : ORDER) {
      parts.put(rate, new Procedure(Slices.name(rate), List.of(), List.of(), List.of(), 0));
    }
    parts.put(
        Rate.PIXEL,
        new Procedure(
            Slices.name(Rate.PIXEL), List.of(), main.body(), main.results(), main.registers()));
    return new Slices(program, parts, Map.of(Rate.FRAME, program.inputWords()), Optional.empty());
  }

  private Slices slices(Optional<Shortcut> shortcut) {
    Procedure main = program.main();
    findStorable(main.body(), Rate.FRAME);
    findRoots(main.body(), Rate.FRAME);
    Map<Rate, Procedure> parts = new EnumMap<>(Rate.class);
    for (Rate rate : ORDER) {
      var extract = new Extract(main, register -> slotFor(register, rate));
      List<Value> results = rate == Rate.PIXEL ? main.results() : List.of();
      results.forEach(extract::need);
      List.copyOf(slots.entrySet()).stream()
          .filter(e -> e.getValue().rate() == rate)
          .forEach(e -> extract.need(e.getKey()));
      roots.stream()
          .filter(root -> root.rate == rate)
          .forEach(root -> extract.need(root.statement));
      roots.removeIf(root -> extract.holds(root.statement));
      Procedure part =
          extract.build(Slices.name(rate), results, register -> export(register, rate));
      assert Verifier.verify(part);
      parts.put(rate, part);
    }
    return new Slices(program, parts, words, shortcut);
  }

  private void findStorable(List<Statement> block, Rate guards) {
    for (Statement statement : block) {
      statement.results().forEach(r -> storable.put(r, dependence.rate(r).join(guards)));
      if (statement instanceof Statement.If branch) {
        Rate inner = guards.join(dependence.rate(branch.condition()));
        findStorable(branch.then(), inner);
        findStorable(branch.otherwise(), inner);
      }
    }
  }

  private void findRoots(List<Statement> block, Rate guards) {
    for (Statement statement : block) {
      Rate inner =
          switch (statement) {
            case Instruction _ -> Rate.PIXEL;
            case Statement.If branch -> guards.join(dependence.rate(branch.condition()));
            case Statement.Loop loop -> guards.join(dependence.rate(loop.condition()));
          };
      if (statement instanceof Statement.Loop
          || (statement instanceof Instruction i
              && i.operation().purity() == Operation.Purity.EFFECT)) {
        roots.add(new Root(statement, inner));
      }
      Walk.blocks(statement).forEach(nested -> findRoots(nested, inner));
    }
  }

  private Optional<Value> slotFor(Register register, Rate reader) {
    Rate rate = storable.getOrDefault(register, reader);
    if (rate == reader) {
      return Optional.empty();
    }
    int size = register.kind() == Kind.F64 || register.kind() == Kind.I64 ? 2 : 1;
    return Optional.of(
        slots.computeIfAbsent(
            register, r -> new Slot(r.kind(), rate, words.merge(rate, size, Integer::sum) - size)));
  }

  private List<Statement> export(Register register, Rate rate) {
    Slot slot = slots.get(register);
    return slot != null && slot.rate() == rate
        ? List.of(new Instruction(List.of(), new Operation.Export(slot), List.of(register)))
        : List.of();
  }
}
