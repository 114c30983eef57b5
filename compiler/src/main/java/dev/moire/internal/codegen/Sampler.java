package dev.moire.internal.codegen;

import dev.moire.internal.codegen.Texels.Texel;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrFunction;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.program.Limits;
import dev.moire.internal.scene.Edge;
import dev.moire.internal.scene.Sampling;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * Reads a raster between its pixels. The usual path serves lanes whose taps are all inside and of
 * one alpha; the general one is a function of its own. Both give a lane the same bits.
 */
final class Sampler {
  /** All that is compiled into a sampler. */
  record Style(PixelFormat format, Sampling sampling, Edge edgeX, Edge edgeY) {
    static final Style FLOAT_MAP =
        new Style(PixelFormat.F32, Sampling.NEAREST, Edge.COLOR, Edge.COLOR);
  }

  /** A way to sample, as the body of a function. */
  private enum Path {
    USUAL,
    GENERAL
  }

  /** The F32 index of the first tap on one axis, and the place between the two middle taps. */
  private record Footprint(IrValue first, IrValue fraction) {}

  private final Generator generator;
  private final IrBuilder b;
  private final Style style;
  private final Raster raster;
  private final Texels texels;
  private final PrimitiveCode primitives;
  private final int taps;

  private Sampler(Generator generator, IrBuilder b, Style style, Raster raster) {
    this.generator = generator;
    this.b = b;
    this.style = style;
    this.raster = raster;
    this.texels = new Texels(b, generator.target, style.format);
    this.primitives = new PrimitiveCode(b, generator.target);
    this.taps = Blend.taps(style.sampling);
  }

  /** The four channels at a column and row, which are scalars if both of those are. */
  static List<IrValue> sample(
      Generator generator, Style style, Raster raster, List<IrValue> position, Mask mask) {
    IrBuilder b = mask.b();
    var sampler = new Sampler(generator, b, style, raster);
    IrValue x = position.get(0);
    IrValue y = position.get(1);
    int lanes = IrValue.lanes(position);
    if (lanes == 0) {
      return sampler.call(Path.GENERAL, b.widen(x, 1), y, Mask.everyLane(b)).stream()
          .map(c -> b.vectors().lane(c, b.i32(0)))
          .toList();
    }
    return generator.plan.inlines()
        ? sampler.usual(x, y, mask)
        : sampler.call(Path.USUAL, x, y, mask);
  }

  private List<IrValue> call(Path path, IrValue x, IrValue y, Mask mask) {
    int lanes = Math.max(x.lanes(), y.lanes());
    IrType floats = IrType.F32.times(lanes);
    IrFunction function =
        generator.helper(
            List.of(style, path, lanes),
            () ->
                generator.module.declare(
                    path == Path.USUAL ? "sample" : "sample_anywhere",
                    IrFunction.Use.INTERNAL,
                    List.of(IrType.PTR, floats, floats, IrType.I1.times(lanes)),
                    Collections.nCopies(4, floats)),
            (inner, given) -> {
              var sampler =
                  new Sampler(generator, inner, style, new Raster(inner, given.getFirst(), true));
              return path == Path.USUAL
                  ? sampler.usual(given.get(1), given.get(2), new Mask(inner, given.get(3)))
                  : sampler.general(given.get(1), given.get(2));
            });
    return b.call(function, List.of(raster.address(), x, y, mask.lanes()));
  }

  private List<IrValue> usual(IrValue x, IrValue y, Mask mask) {
    Footprint columns = footprint(x);
    Footprint rows = footprint(y);
    IrValue inside = b.and(isInside(columns, raster.width()), isInside(rows, raster.height()));
    Supplier<List<IrValue>> general = () -> call(Path.GENERAL, x, y, mask);
    Supplier<List<IrValue>> fetched =
        () -> {
          IrValue index =
              b.add(
                  b.mul(b.convert(rows.first, IrType.I32), raster.width()),
                  b.convert(columns.first, IrType.I32));
          List<Texel> all = fetchInside(b.select(inside, index, b.i32(0)));
          Supplier<List<IrValue>> plain = () -> blend(columns, rows).ofOneAlpha(all);
          return Blend.weighsByAlpha(style.sampling)
              ? b.flow()
                  .branch(mask.all(texels.haveOneAlpha(all)), Flow.Odds.MOSTLY, plain, general)
              : plain.get();
        };
    return b.flow().branch(mask.all(inside), Flow.Odds.MOSTLY, fetched, general);
  }

  private IrValue isInside(Footprint footprint, IrValue size) {
    return b.and(
        b.le(b.f32(0), footprint.first),
        b.le(footprint.first, b.convert(b.add(size, -taps), IrType.F32)));
  }

  /** The taps, row by row. Lanes that read neighbouring pixels, as in a shift, need no gather. */
  private List<Texel> fetchInside(IrValue indices) {
    int lanes = indices.lanes();
    IrValue start = b.vectors().lane(indices, b.i32(0));
    IrValue adjacent = b.vectors().all(b.eq(indices, b.add(start, b.vectors().laneNumbers(lanes))));
    Function<IrValue, List<Texel>> loads =
        row ->
            IntStream.range(0, taps)
                .mapToObj(i -> texels.loadRun(row, b.add(start, i), lanes))
                .toList();
    List<IrValue> words =
        b.flow()
            .branch(
                adjacent,
                Flow.Odds.UNKNOWN,
                () -> wordsOfRows(loads),
                () -> wordsOfRows(row -> texels.gather(row, indices, taps)));
    int each = words.size() / (taps * taps);
    return IntStream.range(0, taps * taps)
        .mapToObj(i -> new Texel(words.subList(i * each, (i + 1) * each)))
        .toList();
  }

  private List<IrValue> wordsOfRows(Function<IrValue, List<Texel>> fetch) {
    List<IrValue> words = new ArrayList<>();
    for (int j = 0; j < taps; j++) {
      IrValue row =
          b.memory()
              .element(raster.pixels(), b.mul(raster.width(), j), style.format.bytesPerPixel());
      fetch.apply(row).forEach(texel -> words.addAll(texel.words()));
    }
    return words;
  }

  /** A position that is not finite gives the edge colour. */
  private List<IrValue> general(IrValue x, IrValue y) {
    IrValue infinity = b.f32(Double.POSITIVE_INFINITY);
    IrValue finite = b.and(b.lt(primitives.abs(x), infinity), b.lt(primitives.abs(y), infinity));
    Footprint columns = footprint(b.clamp(x, -Limits.FARTHEST_PIXEL, Limits.FARTHEST_PIXEL));
    Footprint rows = footprint(b.clamp(y, -Limits.FARTHEST_PIXEL, Limits.FARTHEST_PIXEL));
    var across = new EdgeAxis(b, primitives, style.edgeX, raster.width());
    var down = new EdgeAxis(b, primitives, style.edgeY, raster.height());
    List<EdgeAxis.Index> columnIndices = across.run(b.convert(columns.first, IrType.I32), taps);
    List<Texel> all = new ArrayList<>();
    for (EdgeAxis.Index row : down.run(b.convert(rows.first, IrType.I32), taps)) {
      for (EdgeAxis.Index column : columnIndices) {
        EdgeAxis.Index turnedRow = down.mirrorIf(across.rotates(column), row);
        IrValue i = across.mirrorIf(down.rotates(turnedRow), across.resolve(column));
        IrValue j = down.resolve(turnedRow);
        IrValue inside =
            b.and(finite, b.and(b.below(i, raster.width()), b.below(j, raster.height())));
        IrValue index = b.select(inside, b.add(b.mul(j, raster.width()), i), b.i32(0));
        all.add(texels.orEdge(inside, texels.gather(raster.pixels(), index, 1).getFirst(), raster));
      }
    }
    return blend(columns, rows).ofAnyAlphas(all);
  }

  private Footprint footprint(IrValue position) {
    IrValue whole = primitives.floor(taps == 1 ? b.add(position, 0.5) : position);
    return new Footprint(taps == 4 ? b.add(whole, -1) : whole, b.sub(position, whole));
  }

  private Blend blend(Footprint columns, Footprint rows) {
    return new Blend(b, primitives, texels, style.sampling, columns.fraction, rows.fraction);
  }
}
