package dev.moire.internal.codegen;

import dev.moire.internal.codegen.Texels.Texel;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.llvm.HalfSquares;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.ssa.Sampler;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Blends the taps of eight lanes straight from a raster of floats, for AVX2. A pixel fills half a
 * register, so two lanes are blended at a time and only the results are taken apart into channels.
 */
final class FloatTaps {
  private static final int LANES = 2 * Channels.COUNT;

  /** A bit for the alpha in each half of a register. */
  private static final long ALPHAS = 0b1000_1000;

  private final IrBuilder b;
  private final PrimitiveCode primitives;
  private final Texels texels;
  private final Sampler sampler;
  private final HalfSquares squares;

  /** For each row of taps, the address of index 0. */
  private final List<IrValue> rows;

  FloatTaps(
      IrBuilder b, PrimitiveCode primitives, Texels texels, Sampler sampler, List<IrValue> rows) {
    this.b = b;
    this.primitives = primitives;
    this.texels = texels;
    this.sampler = sampler;
    this.squares = new HalfSquares(b);
    this.rows = rows;
  }

  static boolean suit(IrBuilder b, Sampler sampler, int lanes) {
    return sampler.format() == PixelFormat.F32
        && sampler.taps() > 1
        && lanes == LANES
        && new HalfSquares(b).suit(Channels.COUNT, lanes);
  }

  /**
   * The four channels, and then whether they hold. They do not if a lane's taps differ in an alpha
   * that the sampling weighs by.
   */
  List<IrValue> blend(IntFunction<IrValue> indexOfLane, Location across, Location down) {
    List<IrValue> pairs = new ArrayList<>();
    List<IrValue> even = new ArrayList<>();
    for (int lane = 0; lane < Channels.COUNT; lane++) {
      List<Texel> square =
          square(indexOfLane.apply(lane), indexOfLane.apply(lane + Channels.COUNT));
      IrValue right = squares.spread(across.fraction(), lane);
      IrValue below = squares.spread(down.fraction(), lane);
      pairs.addAll(
          new Blend(b, primitives, texels, sampler, right, below).ofInterleavedFloats(square));
      even.add(texels.haveOneAlpha(square));
    }
    List<IrValue> results = new ArrayList<>(squares.transposed(pairs));
    IrValue alike = b.vectors().toBits(even.stream().reduce(b::and).orElseThrow());
    results.add(
        sampler.weighsByAlpha() ? b.eq(b.and(alike, b.i64(ALPHAS)), b.i64(ALPHAS)) : b.truth(true));
    return results;
  }

  /** The taps of two lanes, row by row. */
  private List<Texel> square(IrValue low, IrValue high) {
    List<Texel> square = new ArrayList<>();
    for (IrValue row : rows) {
      List<IrValue> lows = run(row, low);
      List<IrValue> highs = run(row, high);
      for (int column = 0; column < sampler.taps(); column++) {
        square.add(new Texel(List.of(squares.pair(lows.get(column), highs.get(column)))));
      }
    }
    return square;
  }

  /** One row of one lane's taps. */
  private List<IrValue> run(IrValue row, IrValue index) {
    IrValue start = b.memory().element(row, index, sampler.format().bytesPerPixel());
    return b.vectors().loadWords(start, sampler.taps(), Channels.COUNT);
  }
}
