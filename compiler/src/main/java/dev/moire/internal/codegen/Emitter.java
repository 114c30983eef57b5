package dev.moire.internal.codegen;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.routine.Routines;
import dev.moire.internal.ssa.Dataflow;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Statement.Phi;
import dev.moire.internal.ssa.Value;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Emits the statements of one procedure. A scalar condition is a real branch. A vector one narrows
 * the mask: both sides run, unless no lane takes one, and a loop runs until no lane is left in it.
 */
final class Emitter {
  /** A side of this many primitives, such as {@code v = 1 - v}, is cheaper to run than to skip. */
  private static final int UNSKIPPED_SIZE = 8;

  /** The time to select the instructions of a basic block grows faster than its length. */
  private static final int LONGEST_BLOCK = 200;

  private final Generator generator;
  private final IrBuilder b;

  /** Absent in a routine, which only computes, and whose loops all end soon. */
  private final Optional<Activation> activation;

  private final Procedure procedure;
  private final List<Rate> parameterRates = new ArrayList<>();
  private final Map<Value, IrValue> values = new HashMap<>();
  private final PrimitiveCode primitives;

  /** For each enclosing block, the sines and cosines that it has computed, by their angle. */
  private final Deque<Map<Value, List<IrValue>>> circular = new ArrayDeque<>();

  private @Nullable Dataflow uniformity;

  /** How many sides that seldom run enclose the current statement. */
  private int seldom;

  private Emitter(
      Generator generator, IrBuilder b, Optional<Activation> activation, Procedure procedure) {
    this.generator = generator;
    this.b = b;
    this.activation = activation;
    this.procedure = procedure;
    this.primitives = new PrimitiveCode(b, generator.target);
  }

  /** Emits a slice or procedure of the program, and gives its results. */
  static List<IrValue> script(
      Activation at, Procedure procedure, List<IrValue> arguments, LaneMask mask) {
    return new Emitter(at.generator, at.b, Optional.of(at), procedure).run(arguments, mask);
  }

  /** Emits a slice that seldom runs, and so calls its routines. */
  static List<IrValue> seldom(Activation at, Procedure slice, LaneMask mask) {
    var emitter = new Emitter(at.generator, at.b, Optional.of(at), slice);
    emitter.seldom++;
    return emitter.run(List.of(), mask);
  }

  static List<IrValue> routine(
      Generator generator, Procedure routine, List<IrValue> arguments, LaneMask mask) {
    return new Emitter(generator, mask.b(), Optional.empty(), routine).run(arguments, mask);
  }

  private List<IrValue> run(List<IrValue> arguments, LaneMask mask) {
    bind(procedure.parameters(), arguments);
    arguments.forEach(
        argument -> parameterRates.add(argument.isVector() ? Rate.PIXEL : Rate.FRAME));
    return block(procedure.body(), procedure.results(), mask);
  }

  private List<IrValue> block(List<Statement> block, List<Value> results, LaneMask mask) {
    circular.push(new HashMap<>());
    int length = 0;
    for (Statement statement : block) {
      if (++length % LONGEST_BLOCK == 0) {
        b.flow().split();
      }
      bind(
          statement.results(),
          switch (statement) {
            case Instruction instruction -> instruction(instruction, mask);
            case Statement.If branch -> branch(branch, mask);
            case Statement.Loop loop -> loop(loop, mask);
          });
    }
    circular.pop();
    return values(results);
  }

  private List<IrValue> instruction(Instruction instruction, LaneMask mask) {
    List<IrValue> operands = values(instruction.operands());
    return switch (instruction.operation()) {
      case Op op when op == Op.FIRST -> List.of(mask.first(operands.getFirst()));
      case Op op when op == Op.ALL -> List.of(mask.all(operands.getFirst()));
      case Op op when op.isPrimitive() -> List.of(primitives.apply(op, operands));
      case Op op when op == Op.SIN || op == Op.COS ->
          List.of(sineAndCosine(instruction.operand(0), mask).get(op == Op.SIN ? 0 : 1));
      case Op op -> function(op, instruction.operand(0), operands, mask);
      case Operation.Table table -> {
        IrType type = Generator.type(instruction.result().kind());
        IrValue index = b.and(operands.getFirst(), b.i32(table.entries().size() - 1));
        yield List.of(
            b.memory()
                .loadFixed(
                    type,
                    b.memory().element(generator.table(table), index, type.bits() / Byte.SIZE)));
      }
      default -> new Operations(activation.orElseThrow(), mask).emit(instruction, operands);
    };
  }

  private List<IrValue> sineAndCosine(Value angle, LaneMask mask) {
    for (Map<Value, List<IrValue>> known : circular) {
      List<IrValue> both = known.get(angle);
      if (both != null) {
        return both;
      }
    }
    List<IrValue> both = function(Op.SIN, angle, List.of(value(angle)), mask);
    circular.getFirst().put(angle, both);
    return both;
  }

  private List<IrValue> function(Op op, Value first, List<IrValue> operands, LaneMask mask) {
    return new RoutineCode(generator, Routines.of(op, first.kind()))
        .apply(operands, mask, generator.plan.inlines() && seldom == 0);
  }

  private List<IrValue> branch(Statement.If branch, LaneMask mask) {
    IrValue condition = value(branch.condition());
    List<Value> firsts = branch.phis().stream().map(Phi::first).toList();
    List<Value> seconds = branch.phis().stream().map(Phi::second).toList();
    if (branch.condition().equals(Value.Constant.of(false))) {
      return block(branch.otherwise(), seconds, mask);
    }
    Flow.Odds odds = branch.rare() ? Flow.Odds.SELDOM : Flow.Odds.UNKNOWN;
    if (!condition.isVector()) {
      return b.flow()
          .branch(
              condition,
              odds,
              () -> then(branch, firsts, mask),
              () -> block(branch.otherwise(), seconds, mask));
    }
    LaneMask taken = mask.and(condition);
    LaneMask others = mask.and(b.not(condition));
    Supplier<List<IrValue>> otherwise = () -> block(branch.otherwise(), seconds, others);
    List<IrValue> second =
        isCheap(branch.otherwise())
            ? otherwise.get()
            : b.flow().orZeros(others.any(), Flow.Odds.UNKNOWN, otherwise);
    Supplier<List<IrValue>> both = () -> select(condition, then(branch, firsts, taken), second);
    return isCheap(branch.then()) && !branch.rare()
        ? both.get()
        : b.flow().branch(taken.any(), odds, both, () -> second);
  }

  private List<IrValue> then(Statement.If branch, List<Value> results, LaneMask mask) {
    int more = branch.rare() ? 1 : 0;
    seldom += more;
    List<IrValue> emitted = block(branch.then(), results, mask);
    seldom -= more;
    return emitted;
  }

  private static boolean isCheap(List<Statement> block) {
    return block.size() <= UNSKIPPED_SIZE
        && block.stream()
            .allMatch(
                s ->
                    s instanceof Instruction i
                        && i.operation() instanceof Op op
                        && op.isPrimitive()
                        && op != Op.FIRST
                        && op != Op.ALL);
  }

  /**
   * With a vector condition the state also holds the mask and the exits. Only those are masked: a
   * lane that has left the loop goes on computing, and nobody looks.
   */
  private List<IrValue> loop(Statement.Loop loop, LaneMask mask) {
    int lanes = varies(loop.condition()) ? mask.lanes().lanes() : 0;
    List<Value.Register> phis = loop.phis().stream().map(Phi::result).toList();
    List<IrValue> initial = new ArrayList<>();
    for (Phi phi : loop.phis()) {
      initial.add(b.widen(value(phi.first()), varies(phi.result()) ? mask.lanes().lanes() : 0));
    }
    if (lanes > 0) {
      Generator.types(loop.results(), lanes).forEach(type -> initial.add(b.zero(type)));
      initial.add(b.vectors().carried(b.widen(mask.lanes(), lanes)));
    }
    List<Value> exits = loop.exits().stream().map(Statement.Exit::value).toList();
    List<Value> seconds = loop.phis().stream().map(Phi::second).toList();
    return b.flow()
        .loop(
            initial,
            state -> {
              bind(phis, state);
              if (lanes == 0) {
                List<IrValue> results = block(loop.header(), exits, mask);
                return new Flow.Round(
                    polled(value(loop.condition())),
                    results,
                    () -> block(loop.body(), seconds, mask));
              }
              var tested = new LaneMask(b, b.vectors().resumed(state.getLast()));
              List<IrValue> results =
                  select(
                      tested.lanes(),
                      block(loop.header(), exits, tested),
                      state.subList(phis.size(), state.size() - 1));
              IrValue scalars = b.truth(true);
              IrValue vectors = state.getLast();
              for (IrValue part : conjuncts(loop.condition(), loop.header())) {
                if (part.isVector()) {
                  vectors = b.vectors().bothCarried(vectors, b.vectors().carried(part));
                } else {
                  scalars = b.and(scalars, part);
                }
              }
              IrValue carried = vectors;
              var staying = new LaneMask(b, b.vectors().resumed(carried));
              return new Flow.Round(
                  polled(b.and(scalars, b.vectors().anyCarried(carried))),
                  results,
                  () -> {
                    List<IrValue> next = block(loop.body(), seconds, staying);
                    next.addAll(results);
                    next.add(carried);
                    return next;
                  });
            });
  }

  /** The parts of a condition that must all hold. Those that are scalars need no mask. */
  private List<IrValue> conjuncts(Value condition, List<Statement> header) {
    for (Statement statement : header) {
      if (statement instanceof Instruction i
          && i.operation() == Op.AND
          && i.result().equals(condition)) {
        return values(i.operands());
      }
    }
    return List.of(value(condition));
  }

  private IrValue polled(IrValue proceed) {
    return activation.map(at -> b.and(proceed, at.isRunning())).orElse(proceed);
  }

  private boolean varies(Value value) {
    if (uniformity == null) {
      uniformity = new Dataflow(procedure, parameterRates, Uniformity.RULES);
    }
    return Uniformity.varies(uniformity.rate(value));
  }

  private List<IrValue> select(IrValue condition, List<IrValue> firsts, List<IrValue> seconds) {
    List<IrValue> selected = new ArrayList<>();
    for (int i = 0; i < firsts.size(); i++) {
      selected.add(b.select(condition, firsts.get(i), seconds.get(i)));
    }
    return selected;
  }

  private void bind(List<Value.Register> registers, List<IrValue> results) {
    for (int i = 0; i < registers.size(); i++) {
      values.put(registers.get(i), results.get(i));
    }
  }

  private List<IrValue> values(List<Value> list) {
    List<IrValue> emitted = new ArrayList<>(list.size());
    for (Value value : list) {
      emitted.add(value(value));
    }
    return emitted;
  }

  private IrValue value(Value value) {
    return switch (value) {
      case Value.Constant constant ->
          generator.module.constant(Generator.type(constant.kind()), constant.bits());
      case Value.Slot slot -> activation.orElseThrow().load(slot);
      case Value.Register register -> requireNonNull(values.get(register));
    };
  }
}
