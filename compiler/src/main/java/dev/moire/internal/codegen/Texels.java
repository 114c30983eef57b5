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

  /** Adding this leaves the nearest whole number in the low bits of a float. */
  private static final float ROUNDER = 0x1p23f;

  private final IrBuilder b;
  private final Target target;
  private final PrimitiveCode primitives;
  final PixelFormat format;
  private final int words;

  /** The size of a channel. */
  private final int bits;

  Texels(IrBuilder b, Target target, PixelFormat format) {
    this.b = b;
    this.target = target;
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
    return new Texel(
        b.vectors()
            .loadInterleaved(
                b.memory().element(pixels, index, format.bytesPerPixel()), words, lanes));
  }

  /** The pixel at each lane's index. */
  Texel gather(IrValue pixels, IrValue indices) {
    Memory memory = b.memory();
    return new Texel(
        IntStream.range(0, words)
            .mapToObj(
                i ->
                    memory.load(
                        IrType.I32,
                        memory.element(
                            memory.offset(pixels, (long) i * Integer.BYTES),
                            indices,
                            format.bytesPerPixel())))
            .toList());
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
    return fields(texel).stream()
        .map(
            field ->
                format == PixelFormat.F32
                    ? b.reinterpret(field, IrType.F32.times(field.lanes()))
                    : b.convert(field, IrType.F32))
        .toList();
  }

  /** The bits of each channel. */
  List<IrValue> fields(Texel texel) {
    if (format == PixelFormat.F32) {
      return texel.words;
    }
    List<IrValue> fields = new ArrayList<>();
    for (int start = 0; start < 4 * bits; start += bits) {
      IrValue word = texel.words.get(start / Integer.SIZE);
      fields.add(b.and(b.ushr(word, b.i32(start % Integer.SIZE)), b.i32(fullLevel())));
    }
    return fields;
  }

  List<IrValue> colour(Texel texel) {
    return units(levels(texel));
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

  /**
   * The words of a vector of pixels as memory holds them. A channel is a whole I32 level, or what
   * {@link #level} gives, or any other F32 level that is finite and below 2^24.
   */
  IrValue packLevels(List<IrValue> levels, int lanes) {
    long computed = levels.stream().filter(c -> c.isVector() && c.type().isFloat()).count();
    return computed > 1 && BytePacking.suits(target, format, lanes)
        ? new BytePacking(b, target).pack(levels, lanes)
        : pack(levels.stream().map(c -> c.type().isFloat() ? stored(c) : c).toList(), lanes);
  }

  /**
   * A channel as a level that is not too high. It may be NaN or negative, which are stored as 0.
   */
  IrValue level(IrValue channel) {
    return format == PixelFormat.F32
        ? channel
        : b.min(b.f32(fullLevel()), b.mul(channel, fullLevel()));
  }

  private IrValue pack(List<IrValue> fields, int lanes) {
    List<IrValue> packed = new ArrayList<>(Collections.nCopies(words, b.i32(0)));
    for (int channel = 0; channel < 4; channel++) {
      int start = channel * bits;
      IrValue field = b.shl(fields.get(channel), b.i32(start % Integer.SIZE));
      // Where no shift has dropped the top byte.
      if (format != PixelFormat.F32 && start % Integer.SIZE == 0) {
        field = b.and(field, b.i32(fullLevel()));
      }
      packed.set(start / Integer.SIZE, b.or(packed.get(start / Integer.SIZE), field));
    }
    return b.vectors().interleave(packed.stream().map(word -> b.widen(word, lanes)).toList());
  }

  /**
   * A channel for {@link #pack}. Whole levels are clamped and rounded, and the top byte is junk.
   */
  private IrValue stored(IrValue channel) {
    IrType word = IrType.I32.times(channel.lanes());
    if (format == PixelFormat.F32) {
      return b.reinterpret(channel, word);
    }
    IrValue rounded = b.add(b.max(channel, b.f32(0)), ROUNDER);
    return b.min(
        b.reinterpret(rounded, word), b.i32(Float.floatToRawIntBits(ROUNDER + fullLevel())));
  }
}
