package dev.moire.internal.codegen;

import dev.moire.internal.codegen.Texels.Texel;
import dev.moire.internal.llvm.Flow;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrFunction;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import dev.moire.internal.program.Limits;
import dev.moire.internal.ssa.Sampler;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * The function that reads a raster between its pixels, for a vector of positions in memory. It
 * works in three short loops, which the CPU overlaps far better than one long chain: find each
 * lane's taps, copy them with plain loads, which beat a hardware gather, and blend them. A register
 * of lanes whose taps are not all inside and of one alpha takes the general path instead. Both
 * paths give a lane the same bits. With AVX2, {@link FloatTaps} replaces the copy for floats.
 */
final class SampleCode {
  /** Blends one register of lanes, given a bit for each that is wanted and each that is inside. */
  private interface Piece {
    List<IrValue> levels(IrValue first, IrValue wanted, IrValue inside);
  }

  private static final int ROWS_AHEAD = 4;

  private final IrBuilder b;
  private final Memory memory;
  private final Sampler sampler;
  private final Raster raster;
  private final Texels texels;
  private final PrimitiveCode primitives;
  private final Pieces pieces;
  private final int lanes;
  private final int taps;

  /** The columns and then the rows, which the four channels replace. */
  private final Channels data;

  /** The index of each lane's first tap among the rows in memory, or 0 if a tap is outside. */
  private final IrValue indices;

  /** For each row of taps, those of each lane in turn. */
  private final List<IrValue> copies = new ArrayList<>();

  private final List<IrValue> rows = new ArrayList<>();

  private SampleCode(
      Generator generator, IrBuilder b, Sampler sampler, Raster raster, Channels data) {
    this.b = b;
    this.memory = b.memory();
    this.sampler = sampler;
    this.raster = raster;
    this.data = data;
    this.texels = new Texels(b, generator.target, sampler.format());
    this.primitives = new PrimitiveCode(b, generator.target);
    this.pieces = new Pieces(generator, b, data.lanes());
    this.lanes = data.lanes();
    this.taps = sampler.taps();
    this.indices = memory.local(IrType.I32.times(lanes));
    // Index 0 must be safe to read in a raster with fewer rows than taps.
    IrValue stride = b.select(b.lt(raster.heldRows(), b.i32(taps)), b.i32(0), raster.width());
    for (int j = 0; j < taps; j++) {
      rows.add(
          memory.element(
              raster.pixels(),
              b.add(b.mul(raster.top(), raster.width()), b.mul(stride, j)),
              sampler.format().bytesPerPixel()));
    }
  }

  /** The four channels at a column and row, which are scalars if both of those are. */
  static List<IrValue> sample(
      Generator generator, Sampler sampler, Raster raster, List<IrValue> position, LaneMask mask) {
    IrBuilder b = mask.b();
    int lanes = generator.plan.lanes();
    boolean varies = IrValue.lanes(position) > 0;
    Channels data = Channels.shared(b, lanes);
    data.store(position);
    call(
        generator,
        sampler,
        raster,
        data,
        Channels.Content.COLOURS,
        varies ? mask.bits() : b.i64(1));
    return data.load(varies ? lanes : 0);
  }

  /** Replaces the positions in some arrays by their colours, in the lanes that have a bit. */
  static void call(
      Generator generator,
      Sampler sampler,
      Raster raster,
      Channels data,
      Channels.Content content,
      IrValue running) {
    IrFunction function = generator.helper(helper(sampler, data.lanes(), content));
    data.b().call(function, List.of(raster.address(), data.address(), running));
  }

  static Helper helper(Sampler sampler, int lanes, Channels.Content content) {
    return new Helper(
        "sample." + sampler.name() + content.suffix + ".x" + lanes,
        List.of(IrType.PTR, IrType.PTR, IrType.I64),
        List.of(),
        (own, inner, given) -> {
          new SampleCode(
                  own,
                  inner,
                  sampler,
                  new Raster(inner, given.get(0), true),
                  new Channels(inner, lanes, given.get(1)))
              .emit(given.get(2), content);
          return List.of();
        });
  }

  private void emit(IrValue running, Channels.Content content) {
    IrValue inside = pieces.fold(List.of(b.i64(0)), this::locate).getFirst();
    prefetch();
    Piece piece = FloatTaps.suit(b, sampler, pieces.width) ? this::floats : copied(inside);
    pieces.forEach(
        first -> {
          IrValue wanted = pieces.bits(running, first);
          b.flow()
              .when(
                  b.ne(wanted, b.i64(0)),
                  Flow.Odds.MOSTLY,
                  () ->
                      store(
                          piece.levels(first, wanted, pieces.bits(inside, first)), first, content));
        });
  }

  /** Copies the taps of all lanes, unless they can be loaded where they are. */
  private Piece copied(IrValue inside) {
    for (int j = 0; j < taps; j++) {
      copies.add(memory.local(IrType.I32.times(lanes * runWords())));
    }
    IrValue adjacent = areAdjacent();
    b.flow()
        .when(b.and(b.not(adjacent), b.ne(inside, b.i64(0))), Flow.Odds.UNKNOWN, this::copyTaps);
    return (first, wanted, within) -> levels(first, wanted, within, adjacent);
  }

  /** The state is a bit for each lane that is inside. */
  private List<IrValue> locate(IrValue first, List<IrValue> state) {
    Location across = location(position(0, first));
    Location down = location(position(1, first));
    IrValue inside = b.and(across.isInside(b, taps, raster.width()), raster.holds(down, taps));
    IrValue index =
        b.select(
            inside,
            b.add(
                b.mul(b.convert(raster.fromTop(down).first(), IrType.I32), raster.width()),
                b.convert(across.first(), IrType.I32)),
            b.i32(0));
    memory.store(index, memory.element(indices, first, Integer.BYTES));
    return List.of(
        b.or(state.get(0), b.shl(b.vectors().toBits(inside), b.convert(first, IrType.I64))));
  }

  /** Whether each lane's taps lie just after those of the lane before. */
  private IrValue areAdjacent() {
    IrValue start = index(b.i32(0));
    return b.flow()
        .orZeros(
            b.eq(index(b.i32(lanes - 1)), b.add(start, lanes - 1)),
            Flow.Odds.UNKNOWN,
            () ->
                List.of(
                    b.vectors()
                        .all(
                            b.eq(
                                memory.load(IrType.I32.times(lanes), indices),
                                b.add(start, b.vectors().laneNumbers(lanes))))))
        .getFirst();
  }

  /**
   * Warps are smooth, so the next tile reads about where these lanes would if they went on. By then
   * that has left the nearest cache, so the next rows are fetched too.
   */
  private void prefetch() {
    int bytes = sampler.format().bytesPerPixel();
    IrValue ahead =
        b.mul(
            b.sub(index(b.i32(lanes - 1)), index(b.i32(0))),
            Math.ceilDiv(CodePlan.TILE_WIDTH, lanes));
    IrValue there = memory.element(rows.getLast(), ahead, bytes);
    IrValue below = memory.element(rows.getLast(), b.mul(raster.width(), ROWS_AHEAD), bytes);
    int step = Math.max(4, 32 / bytes);
    for (int lane = step / 2; lane < lanes; lane += step) {
      memory.prefetch(memory.element(there, index(b.i32(lane)), bytes));
      memory.prefetch(memory.element(below, index(b.i32(lane)), bytes));
    }
  }

  private void copyTaps() {
    int unrolled = Math.min(lanes, 8);
    IrType run =
        runWords() == 1 ? IrType.I32 : runWords() == 2 ? IrType.I64 : IrType.I32.times(runWords());
    b.flow()
        .count(
            b.i64(0),
            b.i64(lanes),
            unrolled,
            first -> {
              for (int k = 0; k < unrolled; k++) {
                IrValue lane = b.add(first, k);
                IrValue index = index(lane);
                for (int j = 0; j < taps; j++) {
                  memory.store(
                      memory.load(
                          run,
                          memory.element(rows.get(j), index, sampler.format().bytesPerPixel())),
                      memory.element(
                          copies.get(j), b.add(first, placeOf(k)), runWords() * Integer.BYTES));
                }
              }
            });
  }

  /**
   * Where among the copies of a piece those of a lane go. AVX2 takes pairs apart in one step if
   * each half of a register can stay where it is.
   */
  private int placeOf(int lane) {
    return pieces.width == 8 && runWords() == 2
        ? (lane & 1) | (lane & 2) << 1 | (lane & 4) >> 1
        : lane;
  }

  private List<IrValue> levels(IrValue first, IrValue wanted, IrValue inside, IrValue adjacent) {
    IrValue x = position(0, first);
    IrValue y = position(1, first);
    List<Texel> square = taps(first, adjacent);
    IrValue usual =
        sampler.weighsByAlpha()
            ? b.and(inside, b.vectors().toBits(texels.haveOneAlpha(square)))
            : inside;
    return b.flow()
        .branch(
            b.eq(b.and(wanted, usual), wanted),
            Flow.Odds.MOSTLY,
            () -> blend(location(x), location(y)).ofOneAlpha(square),
            () -> general(x, y));
  }

  /** Index 0 is safe to read, because a lane that is wanted is inside. */
  private List<IrValue> floats(IrValue first, IrValue wanted, IrValue inside) {
    IrValue x = position(0, first);
    IrValue y = position(1, first);
    List<IrValue> blended =
        b.flow()
            .orZeros(
                b.eq(b.and(wanted, inside), wanted),
                Flow.Odds.MOSTLY,
                () ->
                    new FloatTaps(b, primitives, texels, sampler, rows)
                        .blend(lane -> index(b.add(first, lane)), location(x), location(y)));
    return b.flow()
        .branch(
            blended.getLast(),
            Flow.Odds.MOSTLY,
            () -> blended.subList(0, Channels.COUNT),
            () -> general(x, y));
  }

  private void store(List<IrValue> levels, IrValue first, Channels.Content content) {
    if (content == Channels.Content.PIXELS) {
      memory.store(texels.packLevels(levels, pieces.width), data.element(0, first));
      return;
    }
    List<IrValue> colour = texels.units(levels);
    for (int c = 0; c < Channels.COUNT; c++) {
      memory.store(colour.get(c), data.element(c, first));
    }
  }

  /** Row by row. Lanes that read neighbouring pixels, as in a shift, load them where they are. */
  private List<Texel> taps(IrValue first, IrValue adjacent) {
    Supplier<List<IrValue>> inPlace =
        () -> {
          IrValue start = index(first);
          List<IrValue> words = new ArrayList<>();
          for (int k = 0; k < taps * taps; k++) {
            words.addAll(
                texels.loadRun(rows.get(k / taps), b.add(start, k % taps), pieces.width).words());
          }
          return words;
        };
    Supplier<List<IrValue>> copied =
        () -> {
          List<IrValue> words = new ArrayList<>();
          copies.forEach(
              copy ->
                  b.vectors()
                      .loadInterleaved(
                          memory.element(copy, first, runWords() * Integer.BYTES),
                          runWords(),
                          pieces.width)
                      .forEach(
                          word ->
                              words.add(
                                  b.vectors().shuffle(word, word, pieces.width, this::placeOf))));
          return words;
        };
    List<IrValue> words = b.flow().branch(adjacent, Flow.Odds.UNKNOWN, inPlace, copied);
    int each = runWords() / taps;
    return IntStream.range(0, taps * taps)
        .mapToObj(k -> new Texel(words.subList(k * each, (k + 1) * each)))
        .toList();
  }

  /**
   * A position that is not finite gives the edge colour; for a texture, NaN is far to the right and
   * far up.
   */
  private List<IrValue> general(IrValue x, IrValue y) {
    IrValue infinity = b.f32(Double.POSITIVE_INFINITY);
    IrValue finite =
        sampler.texture()
            ? b.truth(true)
            : b.and(b.lt(primitives.abs(x), infinity), b.lt(primitives.abs(y), infinity));
    Location columns =
        location(b.max(b.min(x, b.f32(Limits.FARTHEST_PIXEL)), b.f32(-Limits.FARTHEST_PIXEL)));
    Location lines = location(b.clamp(y, -Limits.FARTHEST_PIXEL, Limits.FARTHEST_PIXEL));
    List<Texel> all =
        new Fetch(b, primitives, texels, sampler, raster)
            .square(
                b.convert(columns.first(), IrType.I32),
                b.convert(lines.first(), IrType.I32),
                taps,
                finite);
    return blend(columns, lines).ofAnyAlphas(all);
  }

  private Location location(IrValue position) {
    return Location.of(b, primitives, taps, position);
  }

  private Blend blend(Location across, Location down) {
    return new Blend(b, primitives, texels, sampler, across.fraction(), down.fraction());
  }

  /** The words of one row of one lane's taps. */
  private int runWords() {
    return taps * sampler.format().bytesPerPixel() / Integer.BYTES;
  }

  private IrValue index(IrValue lane) {
    return memory.load(IrType.I32, memory.element(indices, lane, Integer.BYTES));
  }

  private IrValue position(int axis, IrValue first) {
    return memory.load(IrType.F32.times(pieces.width), data.element(axis, first));
  }
}
