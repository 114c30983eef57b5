package dev.moire.internal.shortcut;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.interpret.Environment;
import dev.moire.internal.interpret.Interpreter;
import dev.moire.internal.interpret.Maths;
import dev.moire.internal.ssa.Extract;
import dev.moire.internal.ssa.Interval;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Rewrite;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Register;
import dev.moire.internal.ssa.Walk;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Replaces a costly function of one 8-bit channel, such as a tone curve, by a table of its 256
 * values. They are computed for each frame by the kernel's own routines, so they are exact.
 *
 * @param procedure what is left of the script
 * @param curves for each lookup, what gives its value from the channel in the slot before the
 *     tables
 */
record LevelTables(Procedure procedure, Map<Instruction, Procedure> curves) {
  private static final int ENTRIES = Operation.FrameTable.ENTRIES;
  private static final int MAX_TABLES = 8;

  /** The loops that compute a curve's parameters run again for each entry. */
  private static final int MAX_ROUNDS = 20_000;

  static LevelTables none(Procedure procedure) {
    return new LevelTables(procedure, Map.of());
  }

  /** The tables take the frame's slots from the first on. */
  static LevelTables of(Procedure main, Predicate<Value> isKnown, int firstSlot) {
    Map<Value, Value> channels = new HashMap<>();
    // For each costly value, those from which it follows by primitives alone, nearest first.
    Map<Value, List<Value>> costly = new HashMap<>();
    List<Statement> others = new ArrayList<>();
    for (Statement statement : main.body()) {
      if (statement instanceof Instruction i
          && Operation.Level.formatOf(i).equals(Optional.of(PixelFormat.U8))) {
        i.results().forEach(channel -> channels.put(channel, channel));
      } else if (statement instanceof Instruction i
          && i.operation() instanceof Op op
          && sole(i, channels, isKnown).isPresent()) {
        channels.put(i.result(), sole(i, channels, isKnown).orElseThrow());
        if (!op.isPrimitive() || i.operands().stream().anyMatch(costly::containsKey)) {
          List<Value> varying = i.operands().stream().filter(isKnown.negate()).toList();
          List<Value> earlier = op.isPrimitive() ? common(varying, costly) : List.of();
          costly.put(i.result(), Stream.concat(Stream.of(i.result()), earlier.stream()).toList());
        }
      } else {
        others.add(statement);
      }
    }
    Set<Value> wanted = new HashSet<>();
    // One lookup serves both a curve and the same curve times a weight.
    Walk.reads(others, main.results()).stream()
        .filter(costly::containsKey)
        .collect(Collectors.groupingBy(value -> requireNonNull(channels.get(value))))
        .forEach(
            (_, values) ->
                wanted.addAll(
                    common(values, costly).stream().findFirst().map(List::of).orElse(values)));
    Map<Instruction, Procedure> curves = new LinkedHashMap<>();
    var input = new Value.Slot(Kind.F32, Rate.FRAME, firstSlot - 1);
    Procedure replaced =
        new Rewrite(main)
            .apply(
                i -> {
                  Value result = i.result();
                  if (!wanted.contains(result)
                      || result.kind() != Kind.F32
                      || curves.size() == MAX_TABLES) {
                    return i;
                  }
                  Value channel = requireNonNull(channels.get(result));
                  var lookup =
                      new Instruction(
                          i.results(),
                          new Operation.FrameTable(firstSlot + curves.size() * ENTRIES),
                          List.of(channel));
                  curves.put(
                      lookup,
                      needed(
                          main,
                          List.of(result),
                          r -> r.equals(channel) ? Optional.of(input) : Optional.empty()));
                  return lookup;
                });
    return curves.isEmpty()
        ? none(main)
        : new LevelTables(needed(replaced, main.results(), _ -> Optional.empty()), curves);
  }

  private static List<Value> common(List<Value> values, Map<Value, List<Value>> origins) {
    List<Value> common = new ArrayList<>(origins.getOrDefault(values.getFirst(), List.of()));
    values.forEach(
        value -> common.retainAll(new HashSet<>(origins.getOrDefault(value, List.of()))));
    return common;
  }

  /** The one channel from which all operands come that are not known. */
  private static Optional<Value> sole(
      Instruction instruction, Map<Value, Value> channels, Predicate<Value> isKnown) {
    List<Optional<Value>> sources =
        instruction.operands().stream()
            .filter(isKnown.negate())
            .map(v -> Optional.ofNullable(channels.get(v)))
            .distinct()
            .toList();
    return sources.size() == 1 ? sources.getFirst() : Optional.empty();
  }

  private static Procedure needed(
      Procedure procedure, List<Value> results, Function<Register, Optional<Value>> substitute) {
    var extract = new Extract(procedure, substitute);
    results.forEach(extract::need);
    return extract.build(procedure.name(), results, _ -> List.of());
  }

  int words() {
    return curves.size() * ENTRIES;
  }

  /** Fills the tables in slots that hold a frame's inputs, and tells what each lookup can give. */
  Map<Value, Estimate> fill(int[] slots, int firstSlot, Maths maths) {
    var environment = new FrameInputs(slots, MAX_ROUNDS);
    Map<Value, Estimate> estimates = new HashMap<>();
    curves.forEach(
        (lookup, curve) -> {
          int table = ((Operation.FrameTable) lookup.operation()).firstSlot();
          for (int level = 0; level < ENTRIES; level++) {
            slots[firstSlot - 1] = Float.floatToRawIntBits(level / (ENTRIES - 1f));
            slots[table + level] = (int) Interpreter.run(curve, maths, environment)[0];
          }
          Interval values =
              IntStream.range(table, table + ENTRIES)
                  .mapToObj(i -> Interval.of(Float.intBitsToFloat(slots[i])))
                  .reduce(Interval::join)
                  .orElseThrow();
          estimates.put(lookup.result(), Estimate.exact(values));
        });
    return estimates;
  }

  /** For a procedure that reads nothing but the frame's slots. */
  private static final class FrameInputs implements Environment {
    private final int[] slots;
    private int roundsLeft;

    FrameInputs(int[] slots, int rounds) {
      this.slots = slots;
      this.roundsLeft = rounds;
    }

    @Override
    public long read(Value.Slot slot) {
      return slots[slot.index()];
    }

    @Override
    public long[] perform(Operation operation, long[] operands) {
      return NONE.perform(operation, operands);
    }

    @Override
    public void poll() {
      Declined.unless(--roundsLeft > 0);
    }
  }
}
