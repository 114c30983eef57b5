package dev.moire.internal.codegen;

import dev.moire.internal.codegen.Texels.Texel;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.ssa.Sampler;
import java.util.ArrayList;
import java.util.List;

/** Gathers a square of taps from anywhere in or around a raster, by a sampler's edge modes. */
final class Fetch {
  private final IrBuilder b;
  private final Texels texels;
  private final Raster raster;
  private final EdgeAxis across;
  private final EdgeAxis down;

  Fetch(IrBuilder b, PrimitiveCode primitives, Texels texels, Sampler sampler, Raster raster) {
    this.b = b;
    this.texels = texels;
    this.raster = raster;
    this.across = new EdgeAxis(b, primitives, sampler.edgeX(), raster.width());
    this.down = new EdgeAxis(b, primitives, sampler.edgeY(), raster.height());
  }

  /**
   * The taps row by row, from an I32 column and row on. Lanes that are not valid get the edge
   * colour.
   */
  List<Texel> square(IrValue left, IrValue top, int side, IrValue valid) {
    List<EdgeAxis.Index> columns = across.run(left, side);
    List<Texel> all = new ArrayList<>();
    for (EdgeAxis.Index row : down.run(top, side)) {
      for (EdgeAxis.Index column : columns) {
        EdgeAxis.Index turnedRow = down.mirrorIf(across.rotates(column), row);
        IrValue i = across.mirrorIf(down.rotates(turnedRow), across.resolve(column));
        i = across.turnIf(down.isPastPole(turnedRow), i);
        IrValue j = down.resolve(turnedRow);
        IrValue inside =
            b.and(valid, b.and(b.below(i, raster.width()), b.below(j, raster.height())));
        IrValue index = b.add(b.mul(raster.held(j), raster.width()), b.select(inside, i, b.i32(0)));
        all.add(texels.orEdge(inside, texels.gather(raster.pixels(), index), raster));
      }
    }
    return all;
  }
}
