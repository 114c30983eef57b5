package dev.moire.internal.footprint;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static java.util.Objects.requireNonNull;

import dev.moire.internal.program.Inputs;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Dataflow;
import dev.moire.internal.ssa.Definitions;
import dev.moire.internal.ssa.Dependence;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Operation.Footprint;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Statement.Phi;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Copies one procedure in forward mode: each value that is in {@link Demand} is followed by its two
 * derivatives. They pass through phis, calls and records as further words after the original ones.
 */
final class Derivatives {
  private final Footprints footprints;
  private final Demand demand;
  private final int index;
  private final Procedure original;
  private final Dataflow rates;
  private final Definitions definitions;
  private final Builder b = new Builder();
  private final Tangents tangents = new Tangents(b);
  private final Map<Value, Dual> duals = new HashMap<>();

  /**
   * For each axis, whether the part of a pixel that is being rendered lies wholly on the canvas.
   */
  private final Map<Rate, Value> onCanvas = new EnumMap<>(Rate.class);

  Derivatives(Footprints footprints, Demand demand, int index, Procedure original) {
    this.footprints = footprints;
    this.demand = demand;
    this.index = index;
    this.original = original;
    this.rates = Dependence.of(original);
    this.definitions = new Definitions(original);
  }

  Procedure procedure() {
    List<Value> parameters = new ArrayList<>();
    original.parameters().forEach(parameter -> parameters.add(b.parameter(parameter.kind())));
    List<Boolean> carried = wanted(index, original.parameters());
    kinds(original.parameters(), carried).stream()
        .skip(parameters.size())
        .forEach(kind -> parameters.add(b.parameter(kind)));
    bind(original.parameters(), carried, parameters, true);
    block(original.body());
    return b.finish(original.name(), words(original.results(), wanted(index, original.results())));
  }

  private void block(List<Statement> block) {
    for (Statement statement : block) {
      switch (statement) {
        case Instruction instruction -> instruction(instruction);
        case Statement.If branch -> branch(branch);
        case Statement.Loop loop -> loop(loop);
      }
    }
  }

  private void instruction(Instruction instruction) {
    List<Value> operands =
        instruction.operands().stream().map(operand -> dual(operand).value()).toList();
    List<Value.Register> results = instruction.results();
    switch (instruction.operation()) {
      case Op op -> arithmetic(op, instruction, operands);
      case Operation.Position(Rate axis) ->
          seed(instruction, copy(instruction, operands).getFirst(), axis, 1);
      case Footprint.Spread(Rate axis, float width) ->
          seed(instruction, operands.getFirst(), axis, width);
      case Footprint.Change(Rate axis) ->
          bindLevel(
              results,
              List.of(dual(instruction.operand(0)).changes().get(axis == Rate.COLUMN ? 0 : 1)));
      case Operation.Sample sample
          when sample.sampler().texture()
              && results.stream().anyMatch(r -> demand.wants(index, r)) ->
          texture(instruction, operands);
      case Footprint footprint -> footprint(footprint, instruction, operands);
      case Operation.Call call -> call(call, instruction);
      case Operation.Allocate _ ->
          bindLevel(
              results,
              copy(
                  instruction,
                  footprints.recordWords() > 0 ? record(instruction.operands()) : operands));
      case Operation.Field(int field) -> field(field, instruction, operands);
      default -> bindLevel(results, copy(instruction, operands));
    }
  }

  private void arithmetic(Op op, Instruction instruction, List<Value> operands) {
    duals.put(
        instruction.result(),
        Tangents.isSmooth(op) && demand.wants(index, instruction.result())
            ? smooth(op, instruction, operands)
            : Dual.level(copy(instruction, operands).getFirst()));
  }

  private void footprint(Footprint footprint, Instruction instruction, List<Value> operands) {
    List<Dual> position = demand.position(index, instruction).stream().map(this::dual).toList();
    bindLevel(
        instruction.results(), footprints.resolve(b, footprint, operands, position, isOnCanvas()));
  }

  /** A texture changes by as much as it differs where the next pixel reads it. */
  private void texture(Instruction instruction, List<Value> operands) {
    List<Value> here = copy(instruction, operands);
    List<List<Value>> next = new ArrayList<>();
    for (int axis = 0; axis < 2; axis++) {
      Value column = b.add(operands.get(1), dual(instruction.operand(1)).changes().get(axis));
      Value row = b.add(operands.get(2), dual(instruction.operand(2)).changes().get(axis));
      next.add(copy(instruction, List.of(operands.getFirst(), column, row)));
    }
    for (int c = 0; c < here.size(); c++) {
      Value channel = here.get(c);
      duals.put(
          instruction.results().get(c),
          new Dual(
              channel,
              b.sub(next.get(0).get(c), channel),
              b.sub(next.get(1).get(c), channel),
              true));
    }
  }

  private void call(Operation.Call call, Instruction instruction) {
    int called = call.procedure() + 1;
    Procedure callee = footprints.original(called);
    List<Boolean> returned = wanted(called, callee.results());
    List<Value> words = words(instruction.operands(), wanted(called, callee.parameters()));
    bind(
        instruction.results(),
        returned,
        b.emit(call, kinds(instruction.results(), returned), words),
        true);
  }

  private void field(int field, Instruction instruction, List<Value> operands) {
    boolean carried = footprints.recordWords() > 0 && demand.wants(index, instruction.result());
    List<Value> words = new ArrayList<>(copy(instruction, operands));
    for (int part = 1; carried && part < 3; part++) {
      words.addAll(
          b.emit(
              new Operation.Field(field + part * footprints.recordWords()),
              List.of(Kind.F32),
              operands));
    }
    bind(instruction.results(), List.of(carried), words, true);
  }

  private Dual smooth(Op op, Instruction instruction, List<Value> operands) {
    Value result = copy(instruction, operands).getFirst();
    List<Dual> given = instruction.operands().stream().map(this::dual).toList();
    List<@Nullable Value> across = new ArrayList<>();
    List<@Nullable Value> down = new ArrayList<>();
    for (Dual operand : given) {
      across.add(operand.across());
      down.add(operand.down());
    }
    return new Dual(
        result,
        tangents.of(op, operands, result, across),
        tangents.of(op, operands, result, down),
        folds(op, instruction, given));
  }

  private boolean folds(Op op, Instruction instruction, List<Dual> given) {
    boolean inherits = instruction.operands().stream().anyMatch(this::isFolded);
    if (op == Op.SELECT
        && (isSteady(instruction.operand(0)) || definitions.guardsAgainstZero(instruction))) {
      return isFolded(instruction.operand(1)) || isFolded(instruction.operand(2));
    }
    return switch (op) {
      case ADD, SUB, NEG, TO_F32, TO_F64 -> inherits;
      case MUL, DIV -> inherits && given.stream().anyMatch(Dual::isLevel);
      default -> Tangents.folds(op);
    };
  }

  /** A value that is level and yet changes from pixel to pixel does so in jumps. */
  private boolean isFolded(Value value) {
    return dual(value).isLevel() ? !isSteady(value) : dual(value).folded();
  }

  private boolean isSteady(Value value) {
    return rates.rate(value) == Rate.FRAME;
  }

  private void seed(Instruction instruction, Value coordinate, Rate axis, float width) {
    boolean column = axis == Rate.COLUMN;
    Value last = b.sub(column ? Inputs.CANVAS_WIDTH : Inputs.CANVAS_HEIGHT, 1);
    onCanvas.put(axis, b.gt(b.min(coordinate, b.sub(last, coordinate)), 0.49 * width));
    duals.put(
        instruction.result(),
        new Dual(coordinate, column ? f32(width) : null, column ? null : f32(width), false));
  }

  private Value isOnCanvas() {
    return onCanvas.values().stream().reduce(b::and).orElse(Value.Constant.of(false));
  }

  /** The fields, padded to one length for all records, and then their two derivatives. */
  private List<Value> record(List<Value> fields) {
    int length = footprints.recordWords();
    List<Value> words = new ArrayList<>(Collections.nCopies(3 * length, f32(0)));
    for (int i = 0; i < fields.size(); i++) {
      Dual field = dual(fields.get(i));
      words.set(i, field.value());
      if (!field.isLevel()) {
        words.set(length + i, field.changes().get(0));
        words.set(2 * length + i, field.changes().get(1));
      }
    }
    return words;
  }

  private void branch(Statement.If branch) {
    List<Value> firsts = branch.phis().stream().map(Phi::first).toList();
    List<Value> seconds = branch.phis().stream().map(Phi::second).toList();
    List<Boolean> carried = wanted(index, branch.results());
    Builder.Side then = b.side(() -> run(branch.then(), firsts, carried));
    Builder.Side otherwise = b.side(() -> run(branch.otherwise(), seconds, carried));
    boolean folded =
        !isSteady(branch.condition())
            || Stream.concat(firsts.stream(), seconds.stream())
                .anyMatch(value -> dual(value).folded());
    bind(
        branch.results(),
        carried,
        b.join(dual(branch.condition()).value(), then, otherwise, branch.rare()),
        folded);
  }

  private void loop(Statement.Loop loop) {
    List<Value.Register> phis = loop.phis().stream().map(Phi::result).toList();
    List<Value> exits = loop.exits().stream().map(Statement.Exit::value).toList();
    List<Boolean> carried =
        phis.stream().map(phi -> demand.wants(index, phi) && !isSteady(phi)).toList();
    List<Boolean> leaving = wanted(index, loop.results());
    List<Value> results =
        b.loop(
            words(loop.phis().stream().map(Phi::first).toList(), carried),
            state -> {
              bind(phis, carried, state, true);
              List<Value> words = run(loop.header(), exits, leaving);
              return new Builder.Test(dual(loop.condition()).value(), words);
            },
            _ -> run(loop.body(), loop.phis().stream().map(Phi::second).toList(), carried));
    bind(loop.results(), leaving, results, true);
  }

  private List<Value> run(List<Statement> block, List<Value> results, List<Boolean> carried) {
    block(block);
    return words(results, carried);
  }

  private List<Boolean> wanted(int procedure, List<? extends Value> values) {
    return values.stream().map(value -> demand.wants(procedure, value)).toList();
  }

  /** The values, and then the two derivatives of each that is carried. */
  private List<Value> words(List<? extends Value> values, List<Boolean> carried) {
    List<Value> words = new ArrayList<>();
    values.forEach(value -> words.add(dual(value).value()));
    for (int i = 0; i < values.size(); i++) {
      if (carried.get(i)) {
        words.addAll(dual(values.get(i)).changes());
      }
    }
    return words;
  }

  private static List<Kind> kinds(List<? extends Value> values, List<Boolean> carried) {
    List<Kind> kinds = new ArrayList<>();
    values.forEach(value -> kinds.add(value.kind()));
    for (int i = 0; i < values.size(); i++) {
      kinds.addAll(Collections.nCopies(carried.get(i) ? 2 : 0, values.get(i).kind()));
    }
    return kinds;
  }

  /** Undoes {@link #words}. */
  private void bind(
      List<Value.Register> registers, List<Boolean> carried, List<Value> words, boolean folded) {
    Iterator<Value> changes = words.listIterator(registers.size());
    for (int i = 0; i < registers.size(); i++) {
      duals.put(
          registers.get(i),
          carried.get(i)
              ? new Dual(words.get(i), nonZero(changes.next()), nonZero(changes.next()), folded)
              : Dual.level(words.get(i)));
    }
  }

  private void bindLevel(List<Value.Register> registers, List<Value> values) {
    for (int i = 0; i < registers.size(); i++) {
      duals.put(registers.get(i), Dual.level(values.get(i)));
    }
  }

  private static @Nullable Value nonZero(Value change) {
    return change.equals(Arithmetic.like(change, 0)) ? null : change;
  }

  private List<Value> copy(Instruction instruction, List<Value> operands) {
    return b.emit(
        instruction.operation(),
        instruction.results().stream().map(Value::kind).toList(),
        operands);
  }

  private Dual dual(Value value) {
    return value instanceof Value.Register ? requireNonNull(duals.get(value)) : Dual.level(value);
  }
}
