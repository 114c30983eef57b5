package dev.moire.internal.codegen;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.jit.Target;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import dev.moire.internal.program.Levels;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/** Loads, unpacks and packs vectors of pixels of one format. */
final class Texels {
  /** A pixel in each lane, as the I32 words that store it. */
  record Texel(List<IrValue> words) {}

  private final IrBuilder b;
  private final PrimitiveCode primitives;
  private final PixelFormat format;
  private final int words;

  /** The size of a channel. */
  private final int bits;

  Texels(IrBuilder b, Target target, PixelFormat format) {
    this.b = b;
    this.primitives = new PrimitiveCode(b, target);
    this.format = format;
    this.words = format.bytesPerPixel() / Integer.BYTES;
    this.bits = Byte.SIZE * words;
  }

  /** The level that stands for 1. */
  int fullLevel() {
    return format == PixelFormat.F32 ? 1 : (1 << bits) - 1;
  }

  /** Neighbouring pixels, one for each lane, from a scalar index on. */
  Texel loadRun(IrValue pixels, IrValue index, int lanes) {
    IrValue all =
        b.memory()
            .loadFixed(
                IrType.I32.times(lanes * words),
                b.memory().element(pixels, index, format.bytesPerPixel()));
    return new Texel(b.vectors().deinterleave(all, words));
  }

  /** For each lane, some neighbouring pixels from its own index on. Words are fetched in pairs. */
  List<Texel> gather(IrValue pixels, IrValue indices, int count) {
    Memory memory = b.memory();
    List<IrValue> all = new ArrayList<>();
    while (all.size() < count * words) {
      IrValue addresses =
          memory.element(
              memory.offset(pixels, (long) all.size() * Integer.BYTES),
              indices,
              format.bytesPerPixel());
      if (count * words == 1) {
        all.add(memory.load(IrType.I32, addresses));
      } else {
        IrValue pairs =
            b.reinterpret(
                memory.load(IrType.I64, addresses), IrType.I32.times(2 * indices.lanes()));
        all.addAll(b.vectors().deinterleave(pairs, 2));
      }
    }
    return IntStream.range(0, count)
        .mapToObj(i -> new Texel(all.subList(i * words, (i + 1) * words)))
        .toList();
  }

  /** The pixel where a condition holds, and the raster's edge colour elsewhere. */
  Texel orEdge(IrValue condition, Texel texel, Raster raster) {
    return new Texel(
        IntStream.range(0, words)
            .mapToObj(i -> b.select(condition, texel.words.get(i), raster.edgeWord(i)))
            .toList());
  }

  /** Whether the pixels of a lane all have one alpha, bit for bit. */
  IrValue haveOneAlpha(List<Texel> texels) {
    IrValue differences = b.i32(0);
    for (Texel texel : texels.subList(1, texels.size())) {
      differences =
          b.or(differences, b.xor(texel.words.getLast(), texels.getFirst().words.getLast()));
    }
    return b.eq(b.ushr(differences, b.i32(Integer.SIZE - bits)), b.i32(0));
  }

  /** The four channels as F32, from 0 to the full level. */
  List<IrValue> levels(Texel texel) {
    List<IrValue> levels = new ArrayList<>();
    for (int start = 0; start < 4 * bits; start += bits) {
      IrValue word = texel.words.get(start / Integer.SIZE);
      levels.add(
          format == PixelFormat.F32
              ? b.reinterpret(word, IrType.F32.times(word.lanes()))
              : b.convert(
                  b.and(b.ushr(word, b.i32(start % Integer.SIZE)), b.i32(fullLevel())),
                  IrType.F32));
    }
    return levels;
  }

  /** Divides by the full level; see {@link Levels}. */
  List<IrValue> units(List<IrValue> levels) {
    if (format == PixelFormat.F32) {
      return levels;
    }
    Levels scale = Levels.of(format);
    return levels.stream()
        .map(level -> primitives.mulAdd(level, b.f32(scale.high()), b.mul(level, scale.low())))
        .toList();
  }

  /** The words of a vector of pixels as memory holds them; whole levels are clamped and rounded. */
  IrValue pack(List<IrValue> colour, int lanes) {
    List<IrValue> packed = new ArrayList<>(Collections.nCopies(words, b.i32(0)));
    for (int channel = 0; channel < 4; channel++) {
      int start = channel * bits;
      IrValue field = b.shl(stored(colour.get(channel)), b.i32(start % Integer.SIZE));
      packed.set(start / Integer.SIZE, b.or(packed.get(start / Integer.SIZE), field));
    }
    return b.vectors().interleave(packed.stream().map(word -> b.widen(word, lanes)).toList());
  }

  /** Adding 2^23 leaves the nearest whole number in the low bits of a float. */
  private IrValue stored(IrValue channel) {
    IrType word = IrType.I32.times(channel.lanes());
    if (format == PixelFormat.F32) {
      return b.reinterpret(channel, word);
    }
    return b.and(
        b.reinterpret(b.add(b.mul(b.clamp(channel, 0, 1), fullLevel()), 0x1p23), word),
        b.i32(fullLevel()));
  }
}
