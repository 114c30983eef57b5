package dev.moire.internal.shortcut;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.shortcut.Linearity.Sort;
import dev.moire.internal.ssa.Dependence;
import dev.moire.internal.ssa.Extract;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Operation.Window.Combination;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Register;
import dev.moire.internal.ssa.Walk;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A procedure with all its shifted samples, and the loops around them, replaced by windows.
 *
 * @param procedure takes what is left of the script; it has the script's registers, and new ones
 * @param roots for each window, the script's values that it stands for
 * @param opaque the script's values that are known if alphas are 1, each with the slot that holds
 *     it
 */
record Windows(
    Procedure procedure,
    Linearity linearity,
    Map<Instruction, List<Root>> roots,
    Map<Value, Value.Slot> opaque) {
  /** A value of the script, and the result of a window that replaces it. */
  record Root(Value original, Register result) {}

  /** A script that has no use for windows. */
  static Windows none(Procedure main) {
    return new Windows(
        main, new Linearity(main, Optional.empty(), Linearity.Alpha.VARYING), Map.of(), Map.of());
  }

  /**
   * Finds the windows of a script, if they serve all its shifted samples.
   *
   * @param firstSlot from here on the frame's slots are free
   */
  static Optional<Windows> of(Procedure main, int firstSlot) {
    List<Instruction> samples = shiftedSamples(main);
    if (samples.isEmpty() || (samples.size() == 1 && main.body().contains(samples.getFirst()))) {
      return Optional.empty();
    }
    Instruction first = samples.getFirst();
    var source =
        new Linearity.Source(first.operand(0), ((Operation.Shifted) first.operation()).sampler());
    if (source.sampler().method() != Sampling.BILINEAR
        || Dependence.of(main).rate(source.handle()) != Rate.FRAME) {
      return Optional.empty();
    }
    return Stream.of(Linearity.Alpha.values())
        .flatMap(alpha -> new Search(main, source, alpha, firstSlot).find().stream())
        .findFirst();
  }

  /** How many of the frame's slots it uses. */
  int words() {
    return opaque.size() + roots.size() * WindowTable.WORDS;
  }

  private static List<Instruction> shiftedSamples(Procedure procedure) {
    List<Instruction> samples = new ArrayList<>();
    Walk.instructions(
        procedure.body(),
        i -> {
          if (i.operation() instanceof Operation.Shifted) {
            samples.add(i);
          }
        });
    return samples;
  }

  /** Walks back from the results, and stops at each value that a window can give. */
  private static final class Search {
    private final Procedure main;
    private final Linearity.Source source;
    private final Linearity linearity;
    private final int firstSlot;
    private final Set<Value> outermost = new HashSet<>();
    private final Map<Combination, List<Register>> results = new EnumMap<>(Combination.class);
    private final Map<Combination, List<Root>> roots = new EnumMap<>(Combination.class);
    private final Map<Value, Value.Slot> opaque = new LinkedHashMap<>();
    private int registers;

    Search(Procedure main, Linearity.Source source, Linearity.Alpha alpha, int firstSlot) {
      this.main = main;
      this.source = source;
      this.linearity = new Linearity(main, Optional.of(source), alpha);
      this.firstSlot = firstSlot;
      this.registers = main.registers();
      main.body().forEach(statement -> outermost.addAll(statement.results()));
    }

    Optional<Windows> find() {
      var extract = new Extract(main, this::replacement);
      main.results().forEach(extract::need);
      extract.need(source.handle());
      Procedure rest = extract.build(main.name(), main.results(), _ -> List.of());
      List<Statement> body = new ArrayList<>(rest.body());
      int place =
          IntStream.range(0, body.size())
              .filter(i -> body.get(i).results().contains(source.handle()))
              .map(i -> i + 1)
              .findFirst()
              .orElse(0);
      if (roots.isEmpty()
          || !shiftedSamples(rest).isEmpty()
          || results.values().stream().anyMatch(list -> list.size() > WindowTable.MAX_RESULTS)
          || (source.handle() instanceof Register && !outermost.contains(source.handle()))) {
        return Optional.empty();
      }
      Map<Instruction, List<Root>> windows = new LinkedHashMap<>();
      for (Map.Entry<Combination, List<Register>> entry : results.entrySet()) {
        int table = firstSlot + opaque.size() + windows.size() * WindowTable.WORDS;
        var window =
            new Instruction(
                entry.getValue(),
                new Operation.Window(source.sampler(), entry.getKey(), windows.size(), table),
                List.of(source.handle()));
        windows.put(window, requireNonNull(roots.get(entry.getKey())));
        body.add(place, window);
      }
      return Optional.of(
          new Windows(
              new Procedure(main.name(), List.of(), body, rest.results(), registers),
              linearity,
              windows,
              opaque));
    }

    private Optional<Value> replacement(Register value) {
      Linearity.Fact fact = linearity.of(value);
      if (!fact.shifted() || !outermost.contains(value)) {
        return Optional.empty();
      }
      if (fact.sort() == Sort.KNOWN) {
        return value.kind() == Kind.F32 || value.kind() == Kind.BOOL
            ? Optional.of(
                opaque.computeIfAbsent(
                    value,
                    _ -> new Value.Slot(value.kind(), Rate.FRAME, firstSlot + opaque.size())))
            : Optional.empty();
      }
      if (fact.as(Sort.SUM).sort() == Sort.SUM) {
        List<Register> sums = results.computeIfAbsent(Combination.SUM, _ -> new ArrayList<>());
        sums.add(newRegister());
        return root(Combination.SUM, value, sums.getLast());
      }
      // The order in which floats are compared would matter if one were NaN.
      if (fact.sort() == Sort.TAP || source.sampler().format() == PixelFormat.F32) {
        return Optional.empty();
      }
      Combination combination =
          fact.sort() == Sort.MAXIMUM ? Combination.MAXIMUM : Combination.MINIMUM;
      List<Register> channels =
          results.computeIfAbsent(
              combination, _ -> Stream.generate(this::newRegister).limit(4).toList());
      return root(combination, value, channels.get(Integer.numberOfTrailingZeros(fact.channels())));
    }

    private Optional<Value> root(Combination combination, Value original, Register result) {
      roots.computeIfAbsent(combination, _ -> new ArrayList<>()).add(new Root(original, result));
      return Optional.of(result);
    }

    private Register newRegister() {
      return new Register(Kind.F32, registers++);
    }
  }
}
