package dev.moire.internal.codegen;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Primitives;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * A channel of the output that is a channel of an 8-bit input or its complement, as alpha is in
 * most colour filters. It can stay an integer. Whatever arithmetic leads there is tried on all 256
 * levels, so the result is exact.
 */
record CopiedChannel(Value source, boolean complemented) {
  private static final int FULL = 255;

  /** No longer calculation is tried. */
  private static final int MAX_DEPTH = 6;

  /** For each channel of a slice's result, what it copies. */
  static List<Optional<CopiedChannel>> find(Procedure slice, PixelFormat output) {
    Map<Value, Instruction> definitions = new HashMap<>();
    for (Statement statement : slice.body()) {
      if (statement instanceof Instruction instruction && output == PixelFormat.U8) {
        instruction.results().forEach(result -> definitions.put(result, instruction));
      }
    }
    return slice.results().stream().map(result -> of(result, definitions)).toList();
  }

  private static Optional<CopiedChannel> of(Value result, Map<Value, Instruction> definitions) {
    Set<Value> sources = new HashSet<>();
    if (!collect(result, definitions, sources, MAX_DEPTH) || sources.size() != 1) {
      return Optional.empty();
    }
    boolean same = true;
    boolean complemented = true;
    for (int level = 0; level <= FULL; level++) {
      float value = Float.intBitsToFloat((int) evaluate(result, definitions, level));
      double stored = value > 0 ? Math.rint(Math.min(value, 1) * FULL) : 0;
      same &= stored == level;
      complemented &= stored == FULL - level;
    }
    return same || complemented
        ? Optional.of(new CopiedChannel(sources.iterator().next(), complemented))
        : Optional.empty();
  }

  /** Whether a value comes from constants and 8-bit channels alone. */
  private static boolean collect(
      Value value, Map<Value, Instruction> definitions, Set<Value> sources, int depth) {
    Instruction definition = definitions.get(value);
    if (definition == null || depth == 0) {
      return value instanceof Value.Constant;
    }
    if (Operation.Level.formatOf(definition).equals(Optional.of(PixelFormat.U8))) {
      sources.add(value);
      return true;
    }
    return definition.operation() instanceof Op op
        && op.isPrimitive()
        && definition.operands().stream()
            .allMatch(operand -> collect(operand, definitions, sources, depth - 1));
  }

  private static long evaluate(Value value, Map<Value, Instruction> definitions, int level) {
    if (value instanceof Value.Constant constant) {
      return constant.bits();
    }
    Instruction definition = requireNonNull(definitions.get(value));
    if (!(definition.operation() instanceof Op op)) {
      return Float.floatToRawIntBits(level / (float) FULL);
    }
    long[] operands = new long[3];
    for (int i = 0; i < definition.operands().size(); i++) {
      operands[i] = evaluate(definition.operand(i), definitions, level);
    }
    return Primitives.apply(
        op, definition.operands().getLast().kind(), operands[0], operands[1], operands[2]);
  }
}
