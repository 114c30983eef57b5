package dev.moire.internal.codegen;

import dev.moire.internal.codegen.Texels.Texel;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.llvm.Memory;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.program.Specification;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Walk;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.BiFunction;

/** Emits the operations on memory and images. Each clamps the addresses that it derives. */
final class Operations {
  private static final List<IrType> COLOUR = Collections.nCopies(4, IrType.F32);

  private final Activation at;
  private final IrBuilder b;
  private final LaneMask mask;
  private final List<PixelFormat> bitmaps;

  Operations(Activation at, LaneMask mask) {
    this.at = at;
    this.b = at.b;
    this.mask = mask;
    this.bitmaps =
        at.generator.program.specification().bitmaps().stream()
            .map(Specification.Input::format)
            .toList();
  }

  List<IrValue> emit(Instruction instruction, List<IrValue> operands) {
    return switch (instruction.operation()) {
      case Operation.Position position -> List.of(at.position(position.axis()));
      case Operation.Lookup _ -> List.of(lookUp(operands.getFirst()));
      case Operation.Sample(Sampler sampler) ->
          forEachRaster(
              instruction.operand(0),
              operands.getFirst(),
              sampler.format(),
              (raster, lanes) ->
                  SampleCode.sample(at.generator, sampler, raster, operands.subList(1, 3), lanes));
      case Operation.Shifted(Sampler sampler) ->
          forEachRaster(
              instruction.operand(0),
              operands.getFirst(),
              sampler.format(),
              (raster, lanes) ->
                  ShiftCode.sample(at.generator, sampler, raster, operands.subList(1, 3), lanes));
      case Operation.Load(PixelFormat format) ->
          forEachRaster(
              instruction.operand(0),
              operands.getFirst(),
              format,
              (raster, _) -> load(instruction, format, raster));
      case Operation.Window window ->
          forEachRaster(
              instruction.operand(0),
              operands.getFirst(),
              window.sampler().format(),
              (raster, _) -> WindowCode.results(at, window, raster, instruction.results()));
      case Operation.FrameTable(int firstSlot) ->
          List.of(
              entries(
                  at.address(new Value.Slot(Kind.F32, Rate.FRAME, firstSlot)),
                  at.bitsOf(instruction.operand(0))));
      case Operation.Level _ ->
          List.of(b.opaque(b.convert(at.bitsOf(instruction.operand(0)), IrType.F32)));
      case Operation.MakeMap(int site) ->
          mask.forEachDistinct(
              operands,
              List.of(IrType.I32),
              (words, _) -> List.of(new HostCalls(at).makeMap(site, words)));
      case Operation.Print _ ->
          mask.forEachDistinct(operands, List.of(), (words, _) -> new HostCalls(at).print(words));
      case Operation.Allocate _ -> List.of(new Records(at).allocate(operands, mask));
      case Operation.Field(int index) ->
          List.of(
              new Records(at)
                  .field(operands.getFirst(), index, Generator.type(instruction.result().kind())));
      case Operation.Average average -> average(average, operands);
      case Operation.Call call -> {
        List<IrValue> arguments =
            new ArrayList<>(List.of(at.context, b.add(at.depth, 1), mask.bits()));
        arguments.addAll(operands);
        yield b.call(at.generator.procedure(call.procedure()), arguments);
      }
      case Operation.Export export -> {
        at.store(export.slot(), operands.getFirst());
        yield List.of();
      }
      case Op _, Operation.Table _, Operation.Note _, Operation.Footprint _ ->
          throw new IllegalArgumentException("not on memory: " + instruction);
    };
  }

  /** Its code depends on the program only through what {@link #indexOf} knows. */
  private List<IrValue> average(Operation.Average average, List<IrValue> operands) {
    Procedure code = average.code();
    int lanes = at.lanes();
    List<IrType> parameters = new ArrayList<>(List.of(IrType.PTR, IrType.I64));
    parameters.addAll(Generator.types(code.parameters(), lanes));
    var helper =
        new Helper(
            code.name() + ".of" + bitmaps + at.generator.rasterCapacity + ".x" + lanes,
            parameters,
            Generator.types(code.results(), lanes),
            (own, inner, given) ->
                Emitter.script(
                    new Activation(own, inner, given.get(0), inner.i32(0)),
                    code,
                    given.subList(2, given.size()),
                    LaneMask.fromBits(inner, given.get(1), lanes)));
    var _ = at.generator.helper(SampleCode.helper(average.taps(), lanes, Channels.Content.COLOURS));
    List<IrValue> arguments = new ArrayList<>(List.of(at.context, mask.bits()));
    arguments.addAll(operands);
    return b.call(at.generator.helper(helper), arguments);
  }

  /** The F32 at each lane's index. Plain loads through memory take half the time of a gather. */
  private IrValue entries(IrValue table, IrValue indices) {
    Memory memory = b.memory();
    IrValue lanes = memory.local(indices.type());
    memory.store(indices, lanes);
    int unrolled = Math.min(at.lanes(), 16);
    b.flow()
        .count(
            b.i64(0),
            b.i64(at.lanes()),
            unrolled,
            first -> {
              for (int k = 0; k < unrolled; k++) {
                IrValue lane =
                    memory.offset(
                        memory.element(lanes, first, Integer.BYTES), (long) k * Integer.BYTES);
                memory.store(
                    memory.load(
                        IrType.I32,
                        memory.element(table, memory.load(IrType.I32, lane), Float.BYTES)),
                    lane);
              }
            });
    return memory.load(IrType.F32.times(at.lanes()), lanes);
  }

  private IrValue lookUp(IrValue index) {
    IrValue safe = b.select(b.below(index, at.fixed(ThreadField.TABLE_WORDS)), index, b.i32(0));
    return b.memory()
        .loadFixed(IrType.F32, b.memory().element(at.fixed(ThreadField.TABLES), safe, Float.BYTES));
  }

  /** Reads a colour from each image that the running lanes name. */
  private List<IrValue> forEachRaster(
      Value image,
      IrValue handle,
      PixelFormat format,
      BiFunction<Raster, LaneMask, List<IrValue>> read) {
    return image instanceof Value.Constant
        ? read.apply(raster(image, format), mask)
        : mask.forEachDistinct(
            List.of(handle),
            COLOUR,
            (scalar, lanes) ->
                read.apply(raster(indexOf(scalar.getFirst(), format), false), lanes));
  }

  /** The raster behind a handle that is a constant or a scalar slot. */
  Raster raster(Value image, PixelFormat format) {
    if (image instanceof Value.Constant constant) {
      int index = Inputs.rasterIndex((int) constant.bits());
      return index >= 0 && index < bitmaps.size() && bitmaps.get(index) == format
          ? raster(b.i32(index), true)
          : raster(indexOf(b.i32((int) constant.bits()), format), false);
    }
    return raster(indexOf(at.load((Value.Slot) image), format), false);
  }

  /** A vector of pixels; past the raster's end lies its padding. */
  private List<IrValue> load(Instruction instruction, PixelFormat format, Raster raster) {
    var texels = new Texels(b, at.generator.target, format);
    IrValue pixels =
        at.ownRow(instruction.operand(0))
            .map(row -> b.memory().element(row, at.index(Rate.COLUMN), format.bytesPerPixel()))
            .orElseGet(
                () ->
                    inOwnRow(
                        raster,
                        format,
                        b.min(at.onCanvas(Rate.COLUMN), b.add(raster.width(), -1))));
    at.prefetchAhead(pixels, format, at.lanes());
    Texel texel = texels.loadRun(pixels, b.i32(0), at.lanes());
    if (raster.isFixed()) {
      at.loaded(instruction.results(), texels.fields(texel));
    }
    return texels.colour(texel);
  }

  /** Finds the current row in each bitmap that a slice loads from, once for all its columns. */
  void locateOwnRows(Procedure slice) {
    Walk.instructions(
        slice.body(),
        i -> {
          if (i.operation() instanceof Operation.Load(PixelFormat format)
              && i.operand(0) instanceof Value.Constant) {
            Raster raster = raster(i.operand(0), format);
            if (raster.isFixed()) {
              at.locateOwnRow(
                  i.operand(0),
                  inOwnRow(raster, format, b.convert(at.origin(Rate.COLUMN), IrType.I32)));
            }
          }
        });
  }

  private IrValue inOwnRow(Raster raster, PixelFormat format, IrValue column) {
    IrValue index = b.add(b.mul(raster.held(at.onCanvas(Rate.ROW)), raster.width()), column);
    return b.memory().element(raster.pixels(), index, format.bytesPerPixel());
  }

  private Raster raster(IrValue index, boolean fixed) {
    return new Raster(
        b, b.memory().element(at.fixed(ThreadField.RASTERS), index, Raster.BYTES), fixed);
  }

  /**
   * Any handle leads to a raster that is safe to read in a format: one that names a bitmap of
   * another format leads to the last, which is never in use.
   */
  private IrValue indexOf(IrValue handle, PixelFormat format) {
    IrValue last = b.i32(at.generator.rasterCapacity - 1);
    IrValue index = b.and(b.not(handle), last);
    for (int start = 0, end = 1; start < bitmaps.size(); start = end++) {
      while (end < bitmaps.size() && bitmaps.get(end) == bitmaps.get(start)) {
        end++;
      }
      if (bitmaps.get(start) != format) {
        IrValue other = b.below(b.add(index, -start), b.i32(end - start));
        index = b.select(other, last, index);
      }
    }
    return index;
  }
}
