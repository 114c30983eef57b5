package dev.moire.internal.spirv;

import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;

/** The instructions that make a value of other values, and touch no variable or texture. */
final class Expressions {
  private final SpirvModule module;
  private final GlslArithmetic b;
  private final IntFunction<List<Value>> values;
  private final Integers integers;
  private final LinearAlgebra vectors;
  private final StandardFunctions functions;

  Expressions(SpirvModule module, GlslArithmetic b, IntFunction<List<Value>> values) {
    this.module = module;
    this.b = b;
    this.values = values;
    this.integers = new Integers(b);
    this.vectors = new LinearAlgebra(b);
    this.functions = new StandardFunctions(b);
  }

  List<Value> evaluate(SpirvInstruction i) {
    return switch (i.op()) {
      case UNDEF -> module.type(i.type()).zeros();
      case EXT_INST ->
          functions.apply(
              i.function(),
              all(i.function() == GlslFunction.MODF ? List.of(i.operand(2)) : i.from(2)));
      case COMPOSITE_CONSTRUCT -> joined(i.operands());
      case VECTOR_SHUFFLE ->
          i.from(2).stream().map(joined(i.operands().subList(0, 2))::get).toList();
      case COMPOSITE_EXTRACT -> {
        int start = offset(i.operand(0), i.from(1));
        yield values.apply(i.operand(0)).subList(start, start + module.type(i.type()).size());
      }
      case COMPOSITE_INSERT -> {
        List<Value> whole = new ArrayList<>(values.apply(i.operand(1)));
        Collections.copy(
            whole.subList(offset(i.operand(1), i.from(2)), whole.size()),
            values.apply(i.operand(0)));
        yield whole;
      }
      default -> onValues(i, all(i.operands()));
    };
  }

  private List<Value> onValues(SpirvInstruction i, List<List<Value>> operands) {
    List<Value> p = operands.getFirst();
    List<Value> q = operands.getLast();
    return switch (i.op()) {
      case COPY_OBJECT, IMAGE -> p;
      case BITCAST ->
          module.type(i.type()).zeros().getFirst().kind() == p.getFirst().kind()
              ? p
              : p.stream().map(x -> b.apply(Op.BITCAST, x)).toList();
      case VECTOR_EXTRACT_DYNAMIC ->
          List.of(Variables.pick(b, p, b.clamp(q.getFirst(), 0, p.size() - 1)));
      case TRANSPOSE -> LinearAlgebra.transposed(p, rows(i.operand(0)));
      case VECTOR_TIMES_MATRIX, MATRIX_TIMES_MATRIX -> vectors.product(p, q, rows(i.operand(1)));
      case MATRIX_TIMES_VECTOR -> vectors.product(p, q, q.size());
      case OUTER_PRODUCT -> vectors.product(p, q, 1);
      case DOT -> List.of(vectors.dot(p, q));
      case ANY -> List.of(p.stream().reduce(b::or).orElseThrow());
      case ALL -> List.of(p.stream().reduce(b::and).orElseThrow());
      case SELECT -> GlslArithmetic.each(operands, s -> b.select(s.get(0), s.get(1), s.get(2)));
      default -> GlslArithmetic.each(operands, s -> scalar(i.op(), s.getFirst(), s.getLast()));
    };
  }

  private Value scalar(Opcode op, Value p, Value q) {
    return switch (op) {
      case CONVERT_F_TO_U -> integers.unsignedFromFloat(p);
      case CONVERT_F_TO_S -> integers.fromFloat(p);
      case CONVERT_S_TO_F -> b.apply(Op.TO_F32, p);
      case CONVERT_U_TO_F -> integers.unsignedToFloat(p);
      case S_NEGATE, F_NEGATE -> b.neg(p);
      case I_ADD, F_ADD -> b.add(p, q);
      case I_SUB, F_SUB -> b.sub(p, q);
      case I_MUL, F_MUL, VECTOR_TIMES_SCALAR, MATRIX_TIMES_SCALAR -> b.mul(p, q);
      case U_DIV -> integers.unsignedQuotient(p, q);
      case S_DIV -> integers.quotient(p, q);
      case F_DIV -> b.div(p, q);
      case U_MOD -> integers.remainder(p, q, integers.unsignedQuotient(p, q));
      case S_MOD -> integers.remainder(p, q, integers.quotient(p, q));
      case F_MOD -> b.sub(p, b.mul(q, b.floor(b.div(p, q))));
      case IS_NAN -> b.ne(p, p);
      case IS_INF -> b.eq(b.abs(p), Double.POSITIVE_INFINITY);
      case LOGICAL_EQUAL -> b.not(b.xor(p, q));
      case LOGICAL_NOT_EQUAL, BITWISE_XOR -> b.xor(p, q);
      case LOGICAL_OR, BITWISE_OR -> b.or(p, q);
      case LOGICAL_AND, BITWISE_AND -> b.and(p, q);
      case LOGICAL_NOT, NOT -> b.not(p);
      case I_EQUAL, F_EQUAL -> b.eq(p, q);
      case I_NOT_EQUAL, F_NOT_EQUAL -> b.ne(p, q);
      case S_GREATER, F_GREATER -> b.gt(p, q);
      case S_GREATER_EQUAL, F_GREATER_EQUAL -> b.ge(p, q);
      case S_LESS, F_LESS -> b.lt(p, q);
      case S_LESS_EQUAL, F_LESS_EQUAL -> b.le(p, q);
      case U_GREATER -> b.gt(integers.biased(p), integers.biased(q));
      case U_GREATER_EQUAL -> b.ge(integers.biased(p), integers.biased(q));
      case U_LESS -> b.lt(integers.biased(p), integers.biased(q));
      case U_LESS_EQUAL -> b.le(integers.biased(p), integers.biased(q));
      case SHIFT_RIGHT_LOGICAL -> b.apply(Op.USHR, p, q);
      case SHIFT_RIGHT_ARITHMETIC -> b.apply(Op.SHR, p, q);
      case SHIFT_LEFT -> b.apply(Op.SHL, p, q);
      case DPDX -> b.change(p, Rate.COLUMN);
      case DPDY -> b.change(p, Rate.ROW);
      case FWIDTH -> b.add(b.abs(b.change(p, Rate.COLUMN)), b.abs(b.change(p, Rate.ROW)));
      default -> throw new IllegalArgumentException(op + " is no expression");
    };
  }

  private int rows(int matrix) {
    return module.typeOf(matrix).part(0).size();
  }

  private int offset(int composite, List<Integer> path) {
    SpirvType type = module.typeOf(composite);
    int offset = 0;
    for (int index : path) {
      offset += type.offset(index);
      type = type.part(index);
    }
    return offset;
  }

  private List<List<Value>> all(List<Integer> ids) {
    return ids.stream().map(values::apply).toList();
  }

  private List<Value> joined(List<Integer> ids) {
    return all(ids).stream().flatMap(List::stream).toList();
  }
}
