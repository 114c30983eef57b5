package dev.moire.internal.codegen;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.jit.Target;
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
  private final int lanes;

  /** It writes this many pixels at once. */
  Output(Activation at, int lanes) {
    this.lanes = lanes;
    this.at = at;
    this.b = at.b;
    this.format = at.generator.program.specification().output();
    this.texels = new Texels(b, at.generator.target, format);
  }

  /** Writes the result of a slice to a row that has room for {@code count} pixels. */
  void write(Procedure slice, List<IrValue> colour, IrValue target, IrValue count) {
    store(packed(channels(slice, colour)), target, count);
  }

  /** The same through a helper, as packing is half of a short kernel's compile time. */
  void call(List<IrValue> colour, IrValue target, IrValue count) {
    Channels channels = Channels.shared(b, lanes);
    channels.store(colour);
    call(channels, target, count);
  }

  void call(Channels channels, IrValue target, IrValue count) {
    var helper =
        new Helper(
            "write." + format.bytesPerPixel() + "." + at.lead(format) + ".x" + lanes,
            List.of(IrType.PTR, IrType.PTR, IrType.PTR, IrType.I32),
            List.of(),
            (own, inner, given) -> {
              new Output(new Activation(own, inner, given.get(0), inner.i32(0)), lanes)
                  .store(new Channels(inner, lanes, given.get(1)), given.get(2), given.get(3));
              return List.of();
            });
    b.call(at.generator.helper(helper), List.of(at.context, channels.address(), target, count));
  }

  /** Each channel as an F32 or, where it is a copy of an input's, as an I32 level. */
  private List<IrValue> channels(Procedure slice, List<IrValue> colour) {
    List<IrValue> channels = new ArrayList<>();
    for (Optional<CopiedChannel> copied : CopiedChannel.find(slice, format)) {
      channels.add(
          copied
              .map(
                  copy ->
                      b.xor(
                          at.bitsOf(copy.source()),
                          b.i32(copy.complemented() ? texels.fullLevel() : 0)))
              .orElse(colour.get(channels.size())));
    }
    return channels;
  }

  private IrValue packed(List<IrValue> channels) {
    Target target = at.generator.target;
    long computed = channels.stream().filter(c -> c.isVector() && c.type().isFloat()).count();
    return computed > 1 && BytePacking.suits(target, format, lanes)
        ? new BytePacking(b, target).pack(channels, lanes)
        : texels.pack(
            channels.stream().map(c -> c.type().isFloat() ? texels.stored(c) : c).toList(), lanes);
  }

  private void store(Channels colour, IrValue target, IrValue count) {
    store(packed(colour.load(lanes)), target, count);
  }

  private void store(IrValue words, IrValue target, IrValue count) {
    Memory memory = b.memory();
    Runnable cached =
        () -> {
          memory.store(words, target);
          at.prefetchAhead(target, format, lanes);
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
            b.le(b.i32(lanes), count),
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
            b.mul(count, b.i32(words.lanes() / lanes)),
            1,
            i ->
                memory.store(
                    memory.load(IrType.I32, memory.element(copy, i, Integer.BYTES)),
                    memory.element(target, i, Integer.BYTES)));
  }
}
