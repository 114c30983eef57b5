package dev.moire.internal.codegen;

import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrFunction;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Loops over a kernel's lanes one register at a time. Code that is long or seldom run is emitted
 * so, at a fraction of the size and of the time to compile.
 */
final class Pieces {
  /** The lanes of one piece. */
  final int width;

  private final IrBuilder b;
  private final int lanes;

  Pieces(Generator generator, IrBuilder b, int lanes) {
    this.b = b;
    this.lanes = lanes;
    this.width = Math.min(lanes, generator.target.floats());
  }

  /** Passes a state through a step for each piece, which is given its first lane as an I64. */
  List<IrValue> fold(
      List<IrValue> initial, BiFunction<IrValue, List<IrValue>, List<IrValue>> step) {
    if (width == lanes) {
      return step.apply(b.i64(0), initial);
    }
    List<IrValue> start = new ArrayList<>(initial);
    start.add(b.i64(0));
    return b.flow()
        .loop(
            start,
            state -> {
              List<IrValue> results = step.apply(state.getLast(), state.subList(0, initial.size()));
              List<IrValue> next = new ArrayList<>(results);
              next.add(b.add(state.getLast(), width));
              return new Flow.Round(b.lt(next.getLast(), b.i64(lanes)), results, () -> next);
            });
  }

  void forEach(Consumer<IrValue> code) {
    fold(
        List.of(),
        (first, none) -> {
          code.accept(first);
          return none;
        });
  }

  /** The bits of one piece, out of an I64 with a bit for each lane. */
  IrValue bits(IrValue all, IrValue first) {
    return b.and(b.ushr(all, first), b.i64((1L << width) - 1));
  }

  /** Calls a function of pieces, whose last parameter is a mask, for all lanes of some numbers. */
  List<IrValue> call(
      IrFunction function, List<IrValue> operands, LaneMask mask, List<IrType> results) {
    if (width == lanes) {
      return b.call(function, Stream.concat(operands.stream(), Stream.of(mask.bits())).toList());
    }
    Memory memory = b.memory();
    IrValue running = mask.bits();
    for (int i = 0; i < operands.size(); i++) {
      memory.store(b.widen(operands.get(i), lanes), array("operand", i));
    }
    forEach(
        first -> {
          List<IrValue> arguments = new ArrayList<>();
          for (IrValue operand : operands) {
            arguments.add(
                memory.load(
                    operand.type().times(width),
                    element(array("operand", arguments.size()), first, operand.type())));
          }
          arguments.add(bits(running, first));
          List<IrValue> values = b.call(function, arguments);
          for (int i = 0; i < values.size(); i++) {
            memory.store(values.get(i), element(array("result", i), first, results.get(i)));
          }
        });
    return IntStream.range(0, results.size())
        .mapToObj(i -> memory.load(results.get(i).times(lanes), array("result", i)))
        .toList();
  }

  private IrValue array(String purpose, int index) {
    return b.memory().shared(purpose + index, IrType.I64.times(lanes));
  }

  private IrValue element(IrValue array, IrValue lane, IrType type) {
    return b.memory().element(array, lane, type.bits() / Byte.SIZE);
  }
}
