package dev.moire.internal.shortcut;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.interpret.Interpreter;
import dev.moire.internal.interpret.Maths;
import dev.moire.internal.optimise.Optimiser;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.Specification;
import dev.moire.internal.scene.Rounding;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Dataflow;
import dev.moire.internal.ssa.Definitions;
import dev.moire.internal.ssa.Dependence;
import dev.moire.internal.ssa.Interval;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Primitives;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import dev.moire.internal.ssa.Value.Register;
import dev.moire.internal.ssa.Walk;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A program with two ways to its colour, and the decision between them for each frame. */
public final class Shortcut {
  /**
   * A channel that the fast way gives as a product with this is a level of 8 bits, finite and
   * small.
   */
  public static final Constant LEVEL = Arithmetic.f32(1 / 255.0);

  /** Beyond this many instructions, compiling them twice costs too much. */
  private static final int MAX_SIZE = 800;

  /** The instructions that the shortcut must save, and as a share of all, to be worth compiling. */
  private static final int MIN_SAVING = 16;

  private static final double MIN_SHARE = 1 / 6.0;

  /** About how many instructions a function takes. */
  private static final int ROUTINE_COST = 60;

  /** The slots that were made from some inputs. */
  @SuppressWarnings("ArrayRecordComponent") // Neither is changed.
  private record Decision(int[] inputs, int[] slots) {}

  private final Program original;
  private final Windows windows;
  private final LevelTables tables;
  private final Set<Value> loose;
  private final Procedure trace;

  /** A frame's strips and a slider's repeats have the same inputs. */
  private volatile @Nullable Decision last;

  private Shortcut(Program original, Windows windows, LevelTables tables, Set<Value> loose) {
    this.original = original;
    this.windows = windows;
    this.tables = tables;
    this.loose = loose;
    Set<Value> wanted = new LinkedHashSet<>(windows.opaque().keySet());
    windows.roots().values().forEach(roots -> roots.forEach(root -> wanted.add(root.original())));
    for (Statement statement : tables.procedure().body()) {
      statement.results().stream()
          .filter(r -> isKnown(windows, original.main(), r))
          .forEach(wanted::add);
    }
    this.trace = Trace.extract(original.main(), windows.linearity(), List.copyOf(wanted));
  }

  /** The shortcut of an optimised program, if it has one that is worth its time to compile. */
  public static Optional<Shortcut> of(Program program) {
    Specification specification = program.specification();
    Procedure main = program.main();
    List<Instruction> all = instructions(main);
    if (specification.rounding() == Rounding.EXACT
        || !specification.aligned()
        || !program.procedures().isEmpty()
        || all.size() > MAX_SIZE
        || !all.stream().allMatch(i -> isRepeatable(i, main))) {
      return Optional.empty();
    }
    return Windows.of(main, program.inputWords() + 1)
        .flatMap(windows -> of(program, windows))
        .or(
            () ->
                readsOnlyOwnPixels(all)
                    ? of(program, Windows.none(main)).filter(Shortcut::savesEnough)
                    : Optional.empty());
  }

  private static Optional<Shortcut> of(Program program, Windows windows) {
    LevelTables tables =
        windows.roots().isEmpty()
            ? LevelTables.of(program.main(), windows.linearity()::isKnown, program.inputWords() + 1)
            : LevelTables.none(windows.procedure());
    return Looseness.of(
            tables.procedure(),
            v -> isKnown(windows, program.main(), v),
            program.specification().output())
        .map(loose -> new Shortcut(program, windows, tables, loose));
  }

  /** Both ways share the stages that the script asks for, so it must always ask. */
  private static boolean isRepeatable(Instruction instruction, Procedure main) {
    return instruction.operation() instanceof Operation.MakeMap
        ? main.body().contains(instruction)
        : instruction.operation().purity() == Operation.Purity.PURE;
  }

  /** The results of windows come after the script's registers. */
  private static boolean isKnown(Windows windows, Procedure main, Value value) {
    return !(value instanceof Register r && r.number() >= main.registers())
        && windows.linearity().isKnown(value);
  }

  private static boolean readsOnlyOwnPixels(List<Instruction> all) {
    return all.stream().anyMatch(i -> i.operation() instanceof Operation.Load)
        && all.stream()
            .noneMatch(
                i ->
                    i.operation() instanceof Operation.Sample
                        || i.operation() instanceof Operation.Shifted);
  }

  private boolean savesEnough() {
    int before = cost(original.main());
    int saving = before - cost(Optimiser.cleanUp(fast()));
    return saving >= MIN_SAVING && saving >= before * MIN_SHARE;
  }

  /** The work for one pixel. */
  private static int cost(Procedure procedure) {
    Dataflow rates = Dependence.of(procedure);
    var definitions = new Definitions(procedure);
    Set<Value> converted = new HashSet<>(procedure.results());
    int cost = 0;
    for (Instruction i : instructions(procedure)) {
      if (rates.rate(i.result()) == Rate.PIXEL && !(i.operation() instanceof Operation.Level)) {
        converted.addAll(i.operands());
        cost += i.operation() instanceof Op op && !op.isPrimitive() ? ROUTINE_COST : 1;
      }
    }
    return cost
        + 2
            * (int)
                converted.stream()
                    .filter(v -> Operation.Level.formatOf(definitions.of(v)).isPresent())
                    .count();
  }

  private static List<Instruction> instructions(Procedure procedure) {
    List<Instruction> all = new ArrayList<>();
    Walk.instructions(procedure.body(), all::add);
    return all;
  }

  private Procedure fast() {
    return Reassociation.apply(
        tables.procedure(), loose, v -> isKnown(windows, original.main(), v));
  }

  /**
   * The program with both ways. The slot after the script's inputs tells whether to take this one.
   */
  public Program program() {
    var allowed = new Value.Slot(Kind.BOOL, Rate.FRAME, original.inputWords());
    List<Value> sums = new ArrayList<>();
    for (Instruction window : windows.roots().keySet()) {
      if (((Operation.Window) window.operation()).combination()
          == Operation.Window.Combination.SUM) {
        sums.addAll(window.results());
      }
    }
    return new Program(
        original.specification(),
        Optimiser.either(allowed, fast(), sums, original.main()),
        original.procedures(),
        original.sites(),
        original.records(),
        original.inputWords() + 1 + windows.words() + tables.words());
  }

  /**
   * Decides for a frame whose slots hold its inputs, and fills the slots that the shortcut reads.
   */
  public void prepare(MemorySegment frameSlots, Maths maths) {
    int count = original.inputWords();
    int[] inputs =
        frameSlots.asSlice(0, (long) count * Integer.BYTES).toArray(ValueLayout.JAVA_INT);
    Decision decision = last;
    if (decision == null || !Arrays.equals(decision.inputs, inputs)) {
      int[] slots = Arrays.copyOf(inputs, count + 1 + windows.words() + tables.words());
      try {
        slots[count] = isCloseEnough(slots, maths) ? 1 : 0;
      } catch (Declined _) {
        slots[count] = 0;
      }
      decision = new Decision(inputs, slots);
      last = decision;
    }
    frameSlots.copyFrom(MemorySegment.ofArray(decision.slots));
  }

  private boolean isCloseEnough(int[] slots, Maths maths) {
    double range =
        windows.roots().keySet().stream()
            .mapToDouble(
                i -> WindowWeights.range(((Operation.Window) i.operation()).sampler().format()))
            .max()
            .orElse(1);
    var traced = new Trace(slots, windows.linearity(), range);
    long[] results = Interpreter.run(trace, maths, traced);
    Map<Value, Long> bits = new HashMap<>();
    Map<Value, Estimate> given = tables.fill(slots, original.inputWords() + 1, maths);
    for (int i = 0; i < results.length; i++) {
      Value value = trace.results().get(i);
      bits.put(value, results[i]);
      if (windows.linearity().isKnown(value)) {
        given.put(value, Estimate.exact(Interval.of(Primitives.decode(value.kind(), results[i]))));
      }
    }
    windows
        .opaque()
        .forEach((value, slot) -> slots[slot.index()] = requireNonNull(bits.get(value)).intValue());
    windows
        .roots()
        .forEach(
            (window, roots) -> {
              List<Estimate> estimates =
                  new WindowWeights(traced, (Operation.Window) window.operation(), slots)
                      .write(
                          roots.stream()
                              .map(root -> requireNonNull(bits.get(root.original())))
                              .toList());
              for (int i = 0; i < roots.size(); i++) {
                Declined.unless(estimates.get(i).size() < ErrorBound.LARGEST);
                given.put(roots.get(i).result(), estimates.get(i));
              }
            });
    Function<Value.Slot, Interval> input =
        slot -> Interval.of(Primitives.decode(slot.kind(), slots[slot.index()]));
    return new ErrorBound(
            tables.procedure(),
            loose,
            given,
            input,
            axis ->
                new Interval(
                    0,
                    input
                            .apply(axis == Rate.ROW ? Inputs.CANVAS_HEIGHT : Inputs.CANVAS_WIDTH)
                            .high()
                        - 1,
                    false))
        .allows(tables.procedure().results(), original.specification().output());
  }
}
