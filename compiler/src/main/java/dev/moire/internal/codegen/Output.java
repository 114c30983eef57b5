package dev.moire.internal.codegen;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import dev.moire.internal.shortcut.Shortcut;
import dev.moire.internal.ssa.Definitions;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;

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
    store(texels.packLevels(levels(slice, c -> texels.level(colour.get(c))), lanes), target, count);
  }

  /**
   * Runs the fast way of a shortcut and writes its result. It may have a channel's level at hand.
   */
  void writeShortcut(
      Procedure slice, Function<Procedure, List<IrValue>> run, IrValue target, IrValue count) {
    var definitions = new Definitions(slice);
    List<Value> wanted = new ArrayList<>();
    for (Value channel : slice.results()) {
      Instruction product = definitions.of(channel, Op.MUL);
      boolean ofLevel =
          product != null && format == PixelFormat.U8 && product.operand(1).equals(Shortcut.LEVEL);
      wanted.add(product != null && ofLevel ? product.operand(0) : channel);
    }
    List<IrValue> values =
        run.apply(new Procedure(slice.name(), List.of(), slice.body(), wanted, slice.registers()));
    IntFunction<IrValue> level =
        c ->
            wanted.get(c).equals(slice.results().get(c))
                ? texels.level(values.get(c))
                : values.get(c);
    store(texels.packLevels(levels(slice, level), lanes), target, count);
  }

  /** The same through a helper, as packing is half of a short kernel's compile time. */
  void call(List<IrValue> colour, IrValue target, IrValue count) {
    Channels channels = Channels.shared(b, lanes);
    channels.store(colour);
    call(channels, Channels.Content.COLOURS, target, count);
  }

  void call(Channels channels, Channels.Content content, IrValue target, IrValue count) {
    var helper =
        new Helper(
            "write"
                + content.suffix
                + "."
                + format.bytesPerPixel()
                + "."
                + at.lead(format)
                + ".x"
                + lanes,
            List.of(IrType.PTR, IrType.PTR, IrType.PTR, IrType.I32),
            List.of(),
            (own, inner, given) -> {
              var output =
                  new Output(new Activation(own, inner, given.get(0), inner.i32(0)), lanes);
              output.store(
                  output.words(new Channels(inner, lanes, given.get(1)), content),
                  given.get(2),
                  given.get(3));
              return List.of();
            });
    b.call(at.generator.helper(helper), List.of(at.context, channels.address(), target, count));
  }

  /**
   * The level of each channel: as an I32 where it is a copy of an input's, and else as computed.
   */
  private List<IrValue> levels(Procedure slice, IntFunction<IrValue> computed) {
    List<IrValue> levels = new ArrayList<>();
    for (Optional<CopiedChannel> copied : CopiedChannel.find(slice, format)) {
      levels.add(
          copied
              .map(
                  copy ->
                      b.xor(
                          at.bitsOf(copy.source()),
                          b.i32(copy.complemented() ? texels.fullLevel() : 0)))
              .orElseGet(() -> computed.apply(levels.size())));
    }
    return levels;
  }

  private IrValue words(Channels channels, Channels.Content content) {
    return content == Channels.Content.PIXELS
        ? b.memory().load(IrType.I32.times(lanes), channels.address())
        : texels.packLevels(channels.load(lanes).stream().map(texels::level).toList(), lanes);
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
                    b.ne(at.fixed(ThreadField.OUTPUT_STREAMS), b.i32(0)),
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
