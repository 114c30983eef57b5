package dev.moire.internal.codegen;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import dev.moire.internal.ssa.Procedure;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Packs vectors of colours into the output's format and stores them. */
final class Output {
  private final Activation at;
  private final IrBuilder b;
  private final PixelFormat format;
  private final Texels texels;

  Output(Activation at) {
    this.at = at;
    this.b = at.b;
    this.format = at.generator.program.specification().output();
    this.texels = new Texels(b, at.generator.target, format);
  }

  /**
   * Writes the result of a slice to a row that has room for {@code count} pixels. Packing is half
   * of a short kernel's compile time, so one that calls a sampler anyway calls a helper for it too.
   */
  void write(Procedure slice, List<IrValue> colour, IrValue target, IrValue count) {
    if (!at.generator.plan.samples()) {
      store(fields(slice, colour), target, count);
      return;
    }
    var helper =
        new Helper(
            "write." + format.bytesPerPixel() + ".x" + at.lanes(),
            List.of(IrType.PTR, IrType.PTR, IrType.PTR, IrType.I32),
            List.of(),
            (own, inner, given) -> {
              new Output(new Activation(own, inner, given.get(0), inner.i32(0)))
                  .store(new Channels(inner, at.lanes(), given.get(1)), given.get(2), given.get(3));
              return List.of();
            });
    Channels channels = Channels.shared(b, at.lanes());
    channels.store(colour);
    b.call(at.generator.helper(helper), List.of(at.context, channels.address(), target, count));
  }

  private List<IrValue> fields(Procedure slice, List<IrValue> colour) {
    List<IrValue> fields = new ArrayList<>();
    for (Optional<CopiedChannel> copied : CopiedChannel.find(slice, format)) {
      fields.add(
          copied
              .map(
                  copy ->
                      b.xor(
                          at.bitsOf(copy.source()),
                          b.i32(copy.complemented() ? texels.fullLevel() : 0)))
              .orElseGet(() -> texels.stored(colour.get(fields.size()))));
    }
    return fields;
  }

  private void store(Channels colour, IrValue target, IrValue count) {
    store(colour.load(at.lanes()).stream().map(texels::stored).toList(), target, count);
  }

  private void store(List<IrValue> fields, IrValue target, IrValue count) {
    Memory memory = b.memory();
    IrValue words = texels.pack(fields, at.lanes());
    Runnable cached =
        () -> {
          memory.store(words, target);
          at.prefetchAhead(target, format);
        };
    Runnable whole =
        () ->
            b.flow()
                .either(
                    b.ne(at.fixed(Context.OUTPUT_STREAMS), b.i32(0)),
                    Flow.Odds.UNKNOWN,
                    () -> memory.stream(words, target),
                    cached);
    b.flow()
        .either(
            b.le(b.i32(at.lanes()), count),
            Flow.Odds.MOSTLY,
            whole,
            () -> storePart(words, target, count));
  }

  private void storePart(IrValue words, IrValue target, IrValue count) {
    Memory memory = b.memory();
    IrValue copy = memory.local(words.type());
    memory.store(words, copy);
    b.flow()
        .count(
            b.i32(0),
            b.mul(count, b.i32(words.lanes() / at.lanes())),
            1,
            i ->
                memory.store(
                    memory.load(IrType.I32, memory.element(copy, i, Integer.BYTES)),
                    memory.element(target, i, Integer.BYTES)));
  }
}
