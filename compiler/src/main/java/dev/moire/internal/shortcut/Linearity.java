package dev.moire.internal.shortcut;

import dev.moire.internal.ssa.Definitions;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Shift;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Register;
import dev.moire.internal.ssa.Walk;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds out how each value of a procedure depends on the pixels of one image around its own. */
final class Linearity {
  /** What the alphas of the image are taken for. */
  enum Alpha {
    /** A channel like the others, which cannot be summed. */
    VARYING,
    /** 1. A pixel whose window holds another alpha does not take the shortcut. */
    OPAQUE
  }

  /** The sort of function that a value is. */
  enum Sort {
    /** The same for all pixels, and computable from the frame's inputs. */
    KNOWN,
    /** One channel of one sample. */
    TAP,
    SUM,
    MAXIMUM,
    MINIMUM,
    OTHER
  }

  /**
   * How a value depends on the image.
   *
   * @param channels a bit for each that it reads
   * @param shifted whether it reads beyond its own pixel, or counts on any pixel's being opaque
   */
  record Fact(Sort sort, int channels, boolean shifted) {
    /** The same reads, as a function of some sort if they allow it. */
    Fact as(Sort wanted) {
      boolean allowed =
          (sort == wanted || sort == Sort.TAP)
              && (wanted == Sort.SUM ? channels < 1 << ALPHA : Integer.bitCount(channels) == 1);
      return sort == Sort.KNOWN ? this : allowed ? new Fact(wanted, channels, shifted) : OTHER;
    }

    Fact join(Fact other) {
      Sort both =
          sort == Sort.KNOWN || (sort == Sort.TAP && other.sort != Sort.KNOWN) ? other.sort : sort;
      Fact first = both == Sort.TAP ? this : as(both);
      Fact second = both == Sort.TAP ? other : other.as(both);
      if (first.sort == Sort.OTHER || second.sort == Sort.OTHER) {
        return OTHER;
      }
      var joined = new Fact(both, channels | other.channels, shifted || other.shifted);
      return both == Sort.TAP ? joined : joined.as(both);
    }
  }

  static final int ALPHA = 3;

  private static final Fact KNOWN = new Fact(Sort.KNOWN, 0, false);
  private static final Fact OTHER = new Fact(Sort.OTHER, 0, false);

  /** The image and the way it is read. */
  record Source(Value handle, Sampler sampler) {}

  private final Optional<Source> source;
  private final Alpha alpha;
  private final Definitions definitions;
  private final Map<Value, Fact> facts = new HashMap<>();
  private boolean changed;

  Linearity(Procedure procedure, Optional<Source> source, Alpha alpha) {
    this.source = source;
    this.alpha = alpha;
    this.definitions = new Definitions(procedure);
    do {
      changed = false;
      visit(procedure.body());
    } while (changed);
  }

  Fact of(Value value) {
    return facts.getOrDefault(value, KNOWN);
  }

  boolean assumesOpaque() {
    return alpha == Alpha.OPAQUE;
  }

  boolean isKnown(Value value) {
    return of(value).sort == Sort.KNOWN;
  }

  /** The two {@link Shift}s of a sample, one after the other; empty if it has none. */
  List<Value> shifts(Instruction sample) {
    Optional<Shift> across = Shift.of(sample.operand(1), Rate.COLUMN, definitions);
    Optional<Shift> down = Shift.of(sample.operand(2), Rate.ROW, definitions);
    return across.isEmpty() || down.isEmpty()
        ? List.of()
        : Stream.concat(across.get().values().stream(), down.get().values().stream()).toList();
  }

  private void visit(List<Statement> block) {
    for (Statement statement : block) {
      Walk.blocks(statement).forEach(this::visit);
      switch (statement) {
        case Instruction instruction -> {
          for (int i = 0; i < instruction.results().size(); i++) {
            raise(instruction.results().get(i), fact(instruction, i));
          }
        }
        case Statement.If branch ->
            branch
                .phis()
                .forEach(p -> raise(p.result(), chosen(branch.condition(), p.first(), p.second())));
        case Statement.Loop loop -> {
          loop.phis().forEach(p -> raise(p.result(), of(p.first()).join(of(p.second()))));
          loop.exits()
              .forEach(e -> raise(e.result(), chosen(loop.condition(), e.value(), e.value())));
        }
      }
    }
  }

  private void raise(Value value, Fact fact) {
    Fact joined = of(value).join(fact);
    changed |= !joined.equals(of(value));
    facts.put(value, joined);
  }

  private Fact chosen(Value condition, Value first, Value second) {
    return isKnown(condition) ? of(condition).join(of(first)).join(of(second)) : OTHER;
  }

  private Fact fact(Instruction instruction, int result) {
    return switch (instruction.operation()) {
      case Op op -> arithmetic(op, instruction.operands());
      case Operation.Table _ ->
          isKnown(instruction.operand(0)) ? of(instruction.operand(0)) : OTHER;
      case Operation.Load _
          when source.isPresent() && source.get().handle.equals(instruction.operand(0)) ->
          tap(result, false);
      case Operation.Shifted(Sampler sampler)
          when source.equals(Optional.of(new Source(instruction.operand(0), sampler))) -> {
        List<Value> shifts = shifts(instruction);
        yield !shifts.isEmpty() && shifts.stream().allMatch(this::isKnown)
            ? tap(result, true)
            : OTHER;
      }
      default -> OTHER;
    };
  }

  private Fact tap(int channel, boolean shifted) {
    return channel == ALPHA && alpha == Alpha.OPAQUE
        ? new Fact(Sort.KNOWN, 0, true)
        : new Fact(Sort.TAP, 1 << channel, shifted);
  }

  private Fact arithmetic(Op op, List<Value> operands) {
    Value p = operands.getFirst();
    Value q = operands.get(Math.min(1, operands.size() - 1));
    if (operands.stream().allMatch(this::isKnown)) {
      return combined(operands, Sort.SUM);
    }
    return switch (op) {
      case ADD, SUB, NEG -> combined(operands, Sort.SUM);
      case MUL, MUL_ADD -> isKnown(p) || isKnown(q) ? combined(operands, Sort.SUM) : OTHER;
      case DIV -> isKnown(q) ? combined(operands, Sort.SUM) : OTHER;
      case MAX -> extreme(p, q, Sort.MAXIMUM);
      case MIN -> extreme(p, q, Sort.MINIMUM);
      case SELECT -> chosen(p, q, operands.getLast());
      default -> OTHER;
    };
  }

  /** The limit in {@code max(window, 0.2)} stays outside the window. */
  private Fact extreme(Value p, Value q, Sort sort) {
    boolean limited = (of(p).sort == sort && isLimit(q)) || (of(q).sort == sort && isLimit(p));
    return limited || alpha == Alpha.OPAQUE ? OTHER : combined(List.of(p, q), sort);
  }

  private boolean isLimit(Value value) {
    return isKnown(value) && (!(value instanceof Register) || definitions.of(value) != null);
  }

  private Fact combined(List<Value> operands, Sort sort) {
    return operands.stream().map(operand -> of(operand).as(sort)).reduce(KNOWN, Fact::join);
  }
}
