package dev.moire.internal.shortcut;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.program.Levels;
import dev.moire.internal.routine.QuickPower;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Definitions;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rewrite;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/**
 * Rewrites colour arithmetic with fewer operations. Factors that are the same for the whole frame,
 * the division of a level by 255 among them, are carried along until a sum can absorb them, and a
 * product is fused with the sum that it enters.
 */
final class Reassociation {
  static final Set<Op> REWRITTEN =
      EnumSet.of(
          Op.ADD,
          Op.SUB,
          Op.MUL,
          Op.MUL_ADD,
          Op.DIV,
          Op.NEG,
          Op.ABS,
          Op.MIN,
          Op.MAX,
          Op.SELECT,
          Op.SQRT,
          Op.POW);

  /** With no more factors than this, and no more extreme a scale, no term overflows. */
  private static final int MAX_DEGREE = 4;

  private static final int MAX_SCALE_EXPONENT = 33;

  private static final double LEVEL = 1 / 255.0;

  private static final Value ONE = Arithmetic.f32(1);

  /**
   * The product {@code first * second * scale * factor}. Only the first two vary within a frame.
   *
   * @param degree how many of the script's values have been multiplied since the last true value
   */
  private record Product(Value first, Value second, double scale, Value factor, int degree) {
    Product times(double more) {
      return new Product(first, second, scale * more, factor, degree);
    }

    Product with(Value term, int newDegree) {
      return new Product(term, ONE, scale, factor, newDegree);
    }

    boolean isKnown() {
      return first.equals(ONE);
    }
  }

  private final Predicate<Value> isKnown;
  private final Definitions definitions;
  private final Map<Value, Product> products = new HashMap<>();
  private final Rewrite b;

  private Reassociation(Procedure procedure, Predicate<Value> isKnown, Rewrite b) {
    this.isKnown = isKnown;
    this.definitions = new Definitions(procedure);
    this.b = b;
  }

  /**
   * Rewrites the instructions with these results. Each still gives its value, if that is needed.
   */
  static Procedure apply(Procedure procedure, Set<Value> loose, Predicate<Value> isKnown) {
    var rewrite = new Rewrite(procedure);
    var pass = new Reassociation(procedure, isKnown, rewrite);
    return rewrite.apply(
        i ->
            i.results().stream().anyMatch(loose::contains)
                ? pass.replace(i, procedure.results())
                : i);
  }

  private Instruction replace(Instruction instruction, List<Value> results) {
    Product product = rewritten((Op) instruction.operation(), instruction.operands());
    products.put(instruction.result(), product);
    // A result is given as a level times a constant, which the output need not apply and undo.
    double unit = results.contains(instruction.result()) ? LEVEL : 1;
    return new Instruction(
        instruction.results(),
        Op.MUL,
        List.of(value(divided(product, unit)), Arithmetic.f32(unit)));
  }

  private Product rewritten(Op op, List<Value> operands) {
    if (op == Op.SELECT) {
      return selected(operands.get(0), operands.get(1), operands.get(2));
    }
    if (op == Op.POW) {
      return plain(QuickPower.of(b, operands.get(0), operands.get(1)));
    }
    Product p = product(operands.getFirst());
    Product q = product(operands.get(Math.min(1, operands.size() - 1)));
    return switch (op) {
      case ADD -> sum(p, q);
      case SUB -> sum(p, q.times(-1));
      case NEG -> p.times(-1);
      case MUL -> multiplied(p, q);
      case MUL_ADD -> sum(multiplied(p, q), product(operands.get(2)));
      case DIV ->
          q.isKnown()
              ? multiplied(p, reciprocal(operands.get(1)))
              : plain(b.div(value(p), operands.get(1)));
      case MIN, MAX -> extreme(op, p, q);
      case SQRT ->
          p.factor.equals(ONE) && p.scale > 0 && !p.isKnown()
              ? new Product(b.sqrt(term(p)), ONE, Math.sqrt(p.scale), ONE, p.degree)
              : plain(b.sqrt(value(p)));
      default -> plain(b.apply(op, value(p)));
    };
  }

  private Product product(Value value) {
    if (value instanceof Constant constant && isModerate(constant.value())) {
      return new Product(ONE, ONE, constant.value(), ONE, 0);
    }
    if (isKnown.test(value)) {
      return new Product(ONE, ONE, 1, value, 1);
    }
    Optional<PixelFormat> stored = Operation.Level.formatOf(definitions.of(value));
    if (stored.isPresent()) {
      Levels levels = Levels.of(stored.get());
      Value level = b.emit(new Operation.Level(stored.get()), Kind.F32, value);
      return new Product(level, ONE, (double) levels.high() + levels.low(), ONE, 1);
    }
    return products.getOrDefault(value, plain(value));
  }

  private Product reciprocal(Value known) {
    return known instanceof Constant constant && isModerate(constant.value())
        ? new Product(ONE, ONE, 1 / constant.value(), ONE, 0)
        : new Product(ONE, ONE, 1, b.div(ONE, known), 1);
  }

  private Product multiplied(Product p, Product q) {
    if (p.degree + q.degree > MAX_DEGREE || !isModerate(p.scale * q.scale)) {
      return plain(b.mul(value(p), value(q)));
    }
    Value factor = times(p.factor, q.factor);
    Product varying = p.isKnown() ? q : p;
    return p.isKnown() || q.isKnown()
        ? new Product(varying.first, varying.second, p.scale * q.scale, factor, p.degree + q.degree)
        : new Product(term(p), term(q), p.scale * q.scale, factor, p.degree + q.degree);
  }

  /** The sum keeps the coefficient of one side, by which it divides the other. */
  private Product sum(Product p, Product q) {
    int degree = Math.max(p.degree, q.degree);
    if (q.isKnown() || p.isKnown()) {
      Product varying = p.isKnown() ? q : p;
      Product known = p.isKnown() ? p : q;
      return varying.factor.equals(ONE) && !varying.isKnown()
          ? varying.with(
              fused(varying.first, varying.second, coefficient(known.times(1 / varying.scale))),
              degree)
          : inLevels(varying, known);
    }
    if (p.factor.equals(q.factor) && Math.abs(p.scale) == Math.abs(q.scale)) {
      Product fusing = p.second.equals(ONE) ? q : p;
      Product other = p.second.equals(ONE) ? p : q;
      Value first = p.scale == q.scale ? fusing.first : b.neg(fusing.first);
      return other.with(fused(first, fusing.second, term(other)), degree);
    }
    Product kept = q.factor.equals(ONE) ? q : p;
    Product other = q.factor.equals(ONE) ? p : q;
    return kept.factor.equals(ONE)
        ? kept.with(
            fused(term(other), coefficient(other.times(1 / kept.scale)), term(kept)), degree)
        : inLevels(p, q);
  }

  /** A sum that can have any scale at no cost takes the one that an output needs. */
  private Product inLevels(Product p, Product q) {
    return new Product(
        fused(term(p), coefficient(divided(p, LEVEL)), value(divided(q, LEVEL))),
        ONE,
        LEVEL,
        ONE,
        1);
  }

  private Product extreme(Op op, Product p, Product q) {
    Product kept = p.isKnown() ? q : p;
    if (kept.isKnown() || !kept.factor.equals(ONE) || kept.scale < 0) {
      return plain(b.apply(op, value(p), value(q)));
    }
    Value term = b.apply(op, value(divided(p, kept.scale)), value(divided(q, kept.scale)));
    return kept.with(term, Math.max(p.degree, q.degree));
  }

  private static Product divided(Product p, double scale) {
    return new Product(p.first, p.second, p.scale / scale, p.factor, p.degree);
  }

  /** The guard of a division by a known value goes into the factor. */
  private Product selected(Value condition, Value ifTrue, Value ifFalse) {
    Instruction quotient = definitions.of(ifFalse, Op.DIV);
    if (isKnown.test(condition)
        && ifTrue.equals(Arithmetic.f32(0))
        && quotient != null
        && isKnown.test(quotient.operand(1))) {
      Value factor = b.select(condition, ifTrue, b.div(ONE, quotient.operand(1)));
      return multiplied(product(quotient.operand(0)), new Product(ONE, ONE, 1, factor, 1));
    }
    return plain(b.select(condition, ifTrue, ifFalse));
  }

  private Value fused(Value p, Value q, Value r) {
    return q.equals(ONE) ? b.add(p, r) : b.apply(Op.MUL_ADD, p, q, r);
  }

  private Value value(Product p) {
    return times(term(p), coefficient(p));
  }

  private Value term(Product p) {
    return times(p.first, p.second);
  }

  private Value coefficient(Product p) {
    return times(p.factor, Arithmetic.f32(p.scale));
  }

  private Value times(Value p, Value q) {
    return p.equals(ONE) ? q : q.equals(ONE) ? p : b.mul(p, q);
  }

  private static Product plain(Value value) {
    return new Product(value, ONE, 1, ONE, 1);
  }

  private static boolean isModerate(double scale) {
    return Math.abs(Math.getExponent(scale)) <= MAX_SCALE_EXPONENT;
  }
}
