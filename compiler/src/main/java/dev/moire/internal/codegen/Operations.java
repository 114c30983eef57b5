package dev.moire.internal.codegen;

import dev.moire.internal.codegen.Texels.Texel;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrType;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.program.Limits;
import dev.moire.internal.program.Specification;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.ssa.Statement.Instruction;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Emits the operations on memory and images. Each clamps the addresses that it derives. */
final class Operations {
  private static final List<IrType> COLOUR = Collections.nCopies(4, IrType.F32);

  private final Activation at;
  private final IrBuilder b;
  private final Mask mask;
  private final Specification specification;

  Operations(Activation at, Mask mask) {
    this.at = at;
    this.b = at.b;
    this.mask = mask;
    this.specification = at.generator.program.specification();
  }

  List<IrValue> emit(Instruction instruction, List<IrValue> operands) {
    return switch (instruction.operation()) {
      case Operation.Position position -> List.of(at.position(position.axis()));
      case Operation.Lookup _ -> List.of(lookUp(operands.getFirst()));
      case Operation.SampleBitmap(int bitmap) -> {
        var style =
            new Sampler.Style(
                specification.bitmaps().get(bitmap).format(),
                specification.sampling(),
                specification.edgeX(),
                specification.edgeY());
        yield Sampler.sample(at.generator, style, bitmap(bitmap), operands, mask);
      }
      case Operation.SampleMap _ ->
          mask.forEachDistinct(
              operands.subList(0, 1),
              COLOUR,
              (handle, lanes) ->
                  Sampler.sample(
                      at.generator,
                      Sampler.Style.FLOAT_MAP,
                      floatMap(handle.getFirst()),
                      operands.subList(1, 3),
                      lanes));
      case Operation.OwnPixel(PixelFormat format) -> ownPixel(format, instruction, operands);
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
      case Op _, Operation.Table _, Operation.Note _ ->
          throw new IllegalArgumentException("not on memory: " + instruction);
    };
  }

  private IrValue lookUp(IrValue index) {
    IrValue safe = b.select(b.below(index, at.fixed(Context.TABLE_WORDS)), index, b.i32(0));
    return b.memory()
        .loadFixed(IrType.F32, b.memory().element(at.fixed(Context.TABLES), safe, Float.BYTES));
  }

  private List<IrValue> ownPixel(
      PixelFormat format, Instruction instruction, List<IrValue> operands) {
    var texels = new Texels(b, at.generator.target, format);
    if (instruction.operand(0) instanceof Value.Constant constant) {
      int index = Inputs.rasterIndex((int) constant.bits());
      if (index >= 0 && index < specification.bitmaps().size()) {
        Texel texel = load(texels, bitmap(index), onCanvas(Rate.COLUMN), onCanvas(Rate.ROW));
        at.loaded(instruction.results(), texels.fields(texel));
        return texels.colour(texel);
      }
    }
    return mask.forEachDistinct(
        operands,
        COLOUR,
        (scalar, _) -> {
          Raster map = floatMap(scalar.getFirst());
          return texels.colour(
              load(
                  texels,
                  map,
                  b.min(onCanvas(Rate.COLUMN), b.add(map.width(), -1)),
                  b.min(onCanvas(Rate.ROW), b.add(map.height(), -1))));
        });
  }

  private IrValue onCanvas(Rate axis) {
    return b.add(b.convert(at.origin(axis), IrType.I32), at.index(axis));
  }

  /** A vector of pixels; past the raster's end lies its padding. */
  private Texel load(Texels texels, Raster raster, IrValue column, IrValue row) {
    IrValue index = b.add(b.mul(row, raster.width()), column);
    at.prefetchAhead(
        b.memory().element(raster.pixels(), index, texels.format.bytesPerPixel()), texels.format);
    return texels.loadRun(raster.pixels(), index, at.lanes());
  }

  private Raster bitmap(int index) {
    return new Raster(
        b, b.memory().offset(at.fixed(Context.RASTERS), (long) index * Raster.BYTES), true);
  }

  /** Any handle leads to some F32 raster. */
  private Raster floatMap(IrValue handle) {
    IrValue index =
        b.max(
            b.and(b.not(handle), b.i32(Limits.RASTERS - 1)), b.i32(specification.bitmaps().size()));
    return new Raster(b, b.memory().element(at.fixed(Context.RASTERS), index, Raster.BYTES), false);
  }
}
