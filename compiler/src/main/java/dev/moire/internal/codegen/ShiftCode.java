package dev.moire.internal.codegen;

import dev.moire.internal.codegen.Texels.Texel;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import dev.moire.internal.ssa.Sampler;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * The function that samples a run of positions one pixel apart, inside a raster: plain loads, and
 * one set of weights for all lanes. It declines any other run, for which {@link SampleCode} gives
 * the same bits.
 */
final class ShiftCode {
  private final IrBuilder b;
  private final Memory memory;
  private final Sampler sampler;
  private final Raster raster;
  private final Channels data;
  private final Texels texels;
  private final PrimitiveCode primitives;
  private final Pieces pieces;
  private final int lanes;
  private final int taps;
  private final int bytes;

  private ShiftCode(
      Generator generator, IrBuilder b, Sampler sampler, Raster raster, IrValue data) {
    this.b = b;
    this.memory = b.memory();
    this.sampler = sampler;
    this.raster = raster;
    this.lanes = generator.plan.lanes();
    this.data = new Channels(b, lanes, data);
    this.texels = new Texels(b, generator.target, sampler.format());
    this.primitives = new PrimitiveCode(b, generator.target);
    this.pieces = new Pieces(generator, b, lanes);
    this.taps = sampler.taps();
    this.bytes = sampler.format().bytesPerPixel();
  }

  /** The four channels at a vector of columns in one row. */
  static List<IrValue> sample(
      Generator generator, Sampler sampler, Raster raster, List<IrValue> position, LaneMask mask) {
    if (!position.get(0).isVector() || position.get(1).isVector()) {
      return SampleCode.sample(generator, sampler, raster, position, mask);
    }
    IrBuilder b = mask.b();
    int lanes = generator.plan.lanes();
    var helper =
        new Helper(
            "shifted." + sampler.name() + ".x" + lanes,
            List.of(IrType.PTR, IrType.PTR, IrType.F32),
            List.of(IrType.I32),
            (own, inner, given) -> {
              var code =
                  new ShiftCode(
                      own, inner, sampler, new Raster(inner, given.get(0), true), given.get(1));
              return List.of(inner.convert(code.emit(given.get(2)), IrType.I32));
            });
    Channels data = Channels.shared(b, lanes);
    data.store(position.subList(0, 1));
    IrValue done =
        b.call(generator.helper(helper), List.of(raster.address(), data.address(), position.get(1)))
            .getFirst();
    b.flow()
        .when(
            b.eq(done, b.i32(0)),
            Flow.Odds.SELDOM,
            () ->
                SampleCode.call(
                    generator, sampler, raster, data, Channels.Content.COLOURS, mask.bits()));
    return data.load(lanes);
  }

  /** Tells whether it has replaced the columns by the channels. If not, it adds the rows. */
  private IrValue emit(IrValue y) {
    IrValue columns = memory.load(IrType.F32.times(lanes), data.address());
    if (taps == 1) {
      columns = Location.of(b, primitives, taps, columns).first();
    }
    IrValue x = b.vectors().lane(columns, b.i32(0));
    IrValue steps = b.convert(b.vectors().laneNumbers(lanes), IrType.F32);
    Location across = Location.of(b, primitives, taps, x);
    Location down = Location.of(b, primitives, taps, y);
    IrValue fits =
        b.and(
            b.vectors().all(b.eq(b.sub(columns, steps), x)),
            b.and(across.isInside(b, taps + lanes - 1, raster.width()), raster.holds(down, taps)));
    b.flow()
        .either(
            fits,
            Flow.Odds.MOSTLY,
            () -> run(across, down),
            () -> memory.store(b.widen(y, lanes), data.element(1, b.i32(0))));
    return fits;
  }

  private void run(Location across, Location down) {
    IrValue corner =
        memory.element(
            raster.pixels(),
            b.add(
                b.mul(b.convert(down.first(), IrType.I32), raster.width()),
                b.convert(across.first(), IrType.I32)),
            bytes);
    for (int line = 0; line < lanes * bytes; line += Memory.CACHE_LINE) {
      memory.prefetch(
          memory.offset(row(corner, taps - 1), (long) CodePlan.TILE_WIDTH * bytes + line));
    }
    var blend = new Blend(b, primitives, texels, sampler, across.fraction(), down.fraction());
    Runnable blended = () -> blend(corner, blend);
    if (taps == 1) {
      copy(corner);
    } else if (taps == 2 && sampler.format() == PixelFormat.U8) {
      // Only with 8 bits is a colour that is weighted by alpha and divided again unchanged.
      IrValue whole = b.eq(b.add(across.fraction(), down.fraction()), b.f32(0));
      b.flow().either(whole, Flow.Odds.UNKNOWN, () -> copy(corner), blended);
    } else {
      blended.run();
    }
  }

  private void copy(IrValue corner) {
    fill(corner, start -> texels.levels(texels.loadRun(start, b.i32(0), pieces.width)));
  }

  private void fill(IrValue corner, Function<IrValue, List<IrValue>> levelsFrom) {
    pieces.forEach(
        first -> {
          List<IrValue> colour =
              texels.units(levelsFrom.apply(memory.element(corner, first, bytes)));
          for (int c = 0; c < Channels.COUNT; c++) {
            memory.store(colour.get(c), data.element(c, first));
          }
        });
  }

  private void blend(IrValue corner, Blend blend) {
    Function<IrValue, List<IrValue>> ofOneAlpha =
        sampler.format() == PixelFormat.F32 && pieces.width >= Channels.COUNT
            ? start -> b.vectors().deinterleave(blend.ofInterleavedFloats(stored(start)))
            : start -> blend.ofOneAlpha(square(start));
    b.flow()
        .either(
            hasOneAlpha(corner),
            Flow.Odds.MOSTLY,
            () -> fill(corner, ofOneAlpha),
            () -> fill(corner, start -> blend.ofAnyAlphas(square(start))));
  }

  /** The taps of a piece, row by row. */
  private List<Texel> square(IrValue start) {
    return stored(start).stream().map(t -> new Texel(b.vectors().deinterleave(t.words()))).toList();
  }

  /** The same, with their words as memory holds them. */
  private List<Texel> stored(IrValue start) {
    List<Texel> stored = new ArrayList<>();
    for (int k = 0; k < taps * taps; k++) {
      IrValue tap = memory.offset(row(start, k / taps), (long) (k % taps) * bytes);
      stored.add(new Texel(b.vectors().loadWords(tap, bytes / Integer.BYTES, pieces.width)));
    }
    return stored;
  }

  /**
   * Whether all taps of all lanes have the first one's alpha, which is the top of a pixel's last
   * word.
   */
  private IrValue hasOneAlpha(IrValue corner) {
    int words = bytes / Integer.BYTES;
    int width = Math.max(pieces.width, words);
    IrValue alpha = memory.load(IrType.I32, memory.offset(corner, bytes - Integer.BYTES));
    IrValue differences = b.i32(0);
    int length = (lanes + taps - 1) * words;
    for (int j = 0; j < taps; j++) {
      for (int word = 0; word < length; word += width) {
        IrValue address =
            memory.offset(row(corner, j), (long) Math.min(word, length - width) * Integer.BYTES);
        differences =
            b.or(differences, b.xor(memory.load(IrType.I32.times(width), address), alpha));
      }
    }
    IrValue top = b.ushr(differences, b.i32(Integer.SIZE - Byte.SIZE * words));
    IrValue last = b.eq(b.and(b.vectors().laneNumbers(width), b.i32(words - 1)), b.i32(words - 1));
    return b.not(b.vectors().any(b.and(last, b.ne(top, b.i32(0)))));
  }

  private IrValue row(IrValue start, int number) {
    return memory.element(start, b.mul(raster.width(), number), bytes);
  }
}
