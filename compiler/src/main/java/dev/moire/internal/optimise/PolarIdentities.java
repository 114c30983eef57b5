package dev.moire.internal.optimise;

import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Turns the way round through polar coordinates into a rotation, which needs no arctangent. With
 * {@code (r, a) = toRA(x, y)}:
 *
 * <pre>
 * r cos(a + d) = x cos d - y sin d
 * r sin(a + d) = y cos d + x sin d</pre>
 *
 * Without the factor r, the unit vector of (x, y) is rotated instead.
 */
final class PolarIdentities {
  /** Sums of offsets are followed this deep. */
  private static final int MAX_TERMS = 4;

  /** Between these radii the squares of x and y neither overflow nor lose digits. */
  private static final double SMALL = 1e-15;

  private static final double LARGE = 1e15;

  /** The direction of a position, and what is added to it in turn. */
  private record Angle(Value x, Value y, List<Offset> offsets) {}

  private record Offset(Op sign, Value value) {}

  /** A sine or cosine that was rewritten. */
  private record Rotation(Op function, Angle angle, Value radius) {}

  private final Arithmetic out;
  private final Builder b;
  private final Map<Value, Rotation> rotations = new HashMap<>();

  /** By block and position. */
  private final Map<List<Object>, List<Value>> units = new HashMap<>();

  /** Rewrites write to {@code out}, and look definitions up in the builder behind it. */
  PolarIdentities(Arithmetic out, Builder b) {
    this.out = out;
    this.b = b;
  }

  Optional<Value> rewrite(Op op, List<Value> operands) {
    return switch (op) {
      case SIN, COS -> angle(operands.getFirst(), MAX_TERMS).map(angle -> ofUnitVector(op, angle));
      case MUL ->
          timesRadius(operands.get(0), operands.get(1))
              .or(() -> timesRadius(operands.get(1), operands.get(0)));
      default -> Optional.empty();
    };
  }

  private Optional<Value> timesRadius(Value factor, Value rotated) {
    return Optional.ofNullable(rotations.get(rotated))
        .filter(rotation -> rotation.radius.equals(factor))
        .map(r -> rotate(r.function, r.angle.x, r.angle.y, r.angle.offsets));
  }

  private Value ofUnitVector(Op function, Angle angle) {
    Value radius = length(out, angle.x, angle.y);
    List<Value> unit =
        units.computeIfAbsent(
            List.of(b.current(), angle.x, angle.y), _ -> unitVector(angle, radius));
    Value result = rotate(function, unit.get(0), unit.get(1), angle.offsets);
    rotations.put(result, new Rotation(function, angle, radius));
    return result;
  }

  private List<Value> unitVector(Angle angle, Value radius) {
    Value inverse = out.div(Arithmetic.f32(1), radius);
    return b.rarely(
        out.not(out.and(out.gt(radius, SMALL), out.lt(radius, LARGE))),
        () -> rescaledUnitVector(angle, radius),
        List.of(out.mul(angle.x, inverse), out.mul(angle.y, inverse)));
  }

  /** The origin points along x, as its angle is 0. */
  private List<Value> rescaledUnitVector(Angle angle, Value radius) {
    Value scale = b.select(b.lt(radius, 1), Arithmetic.f32(0x1p100), Arithmetic.f32(0x1p-70));
    Value x = b.mul(finite(angle.x), scale);
    Value y = b.mul(finite(angle.y), scale);
    Value length = length(b, x, y);
    Value origin = b.eq(length, 0);
    return List.of(
        b.select(origin, Arithmetic.f32(1), b.div(x, length)),
        b.select(origin, Arithmetic.f32(0), b.div(y, length)));
  }

  private Value finite(Value value) {
    return b.min(Arithmetic.f32(Float.MAX_VALUE), b.max(Arithmetic.f32(-Float.MAX_VALUE), value));
  }

  private static Value length(Arithmetic out, Value x, Value y) {
    return out.sqrt(out.add(out.mul(x, x), out.mul(y, y)));
  }

  private Value rotate(Op function, Value x, Value y, List<Offset> offsets) {
    if (offsets.isEmpty()) {
      return function == Op.COS ? x : y;
    }
    Value turn = Arithmetic.f32(-0.0);
    for (Offset offset : offsets) {
      turn = out.apply(offset.sign, turn, offset.value);
    }
    Value cosine = out.apply(Op.COS, turn);
    Value sine = out.apply(Op.SIN, turn);
    return function == Op.COS
        ? out.sub(out.mul(x, cosine), out.mul(y, sine))
        : out.add(out.mul(y, cosine), out.mul(x, sine));
  }

  private Optional<Angle> angle(Value value, int terms) {
    Instruction d = b.definition(value).orElse(null);
    if (d == null || terms == 0 || value.kind() != Kind.F32 || !(d.operation() instanceof Op op)) {
      return Optional.empty();
    }
    return switch (op) {
      case ADD ->
          turned(d.operand(0), op, d.operand(1), terms)
              .or(() -> turned(d.operand(1), op, d.operand(0), terms));
      case SUB -> turned(d.operand(0), op, d.operand(1), terms);
      // toRA adds a whole turn to a negative angle.
      case SELECT ->
          lessConstant(d.operand(1), Math.TAU)
              .filter(d.operand(2)::equals)
              .flatMap(plain -> angle(plain, terms));
      // It also adds 0 to x, so that the origin has one direction.
      case ATAN2 -> lessConstant(d.operand(1), 0).map(x -> new Angle(x, d.operand(0), List.of()));
      default -> Optional.empty();
    };
  }

  private Optional<Angle> turned(Value start, Op sign, Value offset, int terms) {
    return angle(start, terms - 1)
        .map(
            a ->
                new Angle(
                    a.x,
                    a.y,
                    Stream.concat(a.offsets.stream(), Stream.of(new Offset(sign, offset)))
                        .toList()));
  }

  private Optional<Value> lessConstant(Value sum, double constant) {
    return b.definition(sum)
        .filter(d -> d.operation() == Op.ADD && d.operand(1).equals(Arithmetic.f32(constant)))
        .map(d -> d.operand(0));
  }
}
