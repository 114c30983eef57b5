package dev.moire.internal.codegen;

import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import java.util.List;
import java.util.stream.IntStream;

/** Four arrays with an F32 for each lane, through which kernels and helpers pass vectors. */
record Channels(IrBuilder b, int lanes, IrValue address) {
  static final int COUNT = 4;

  /** What a sampler leaves in the arrays. */
  enum Content {
    /** A channel in each. */
    COLOURS(""),
    /** Packed pixels of 8 bits in the first. */
    PIXELS(".packed");

    /** It tells the helpers apart. */
    final String suffix;

    Content(String suffix) {
      this.suffix = suffix;
    }
  }

  /** A function has only one, so a sample that is the result is already in place. */
  static Channels shared(IrBuilder b, int lanes) {
    return new Channels(b, lanes, b.memory().shared("channels", IrType.F32.times(COUNT * lanes)));
  }

  /** Fills the first arrays. */
  void store(List<IrValue> values) {
    for (int i = 0; i < values.size(); i++) {
      b.memory().store(b.widen(values.get(i), lanes), array(i));
    }
  }

  /** The first lanes of each array; with 0 lanes, scalars. */
  List<IrValue> load(int count) {
    return IntStream.range(0, COUNT)
        .mapToObj(i -> b.memory().load(IrType.F32.times(count), array(i)))
        .toList();
  }

  IrValue element(int array, IrValue lane) {
    return b.memory().element(array(array), lane, Float.BYTES);
  }

  private IrValue array(int index) {
    return b.memory().offset(address, (long) index * lanes * Float.BYTES);
  }
}
