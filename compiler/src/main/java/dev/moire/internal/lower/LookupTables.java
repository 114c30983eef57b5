package dev.moire.internal.lower;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.imaging.ColourCube;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.lower.Coordinates.Pair;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.program.Term;
import dev.moire.internal.program.TermHead;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Maps a colour through a three-dimensional table by tetrahedral interpolation. The table is a Hald
 * image, which is square, or a {@code .cube} file in the layout of {@link ColourCube}.
 */
final class LookupTables {
  private final Unit unit;
  private final Builder b;
  private final Term<Value> table;
  private final Pair size;
  private final Value isHald;

  /** The entries along each axis. */
  private final Value side;

  /** How many lines of entries, along which red grows, share a row of pixels. */
  private final Value linesInRow;

  private LookupTables(Unit unit, Term<Value> image) {
    this.unit = unit;
    this.b = unit.b;
    Term<Value> source = image;
    while (source.form() == TermHead.Plain.VIEW) {
      source = Images.source(source);
    }
    table = source;
    size = unit.images.size(source);
    isHald = b.eq(size.x(), size.y());
    Value level = b.apply(Op.RINT, b.apply(Op.POW, size.x(), f32(1 / 3.0)));
    linesInRow = b.select(isHald, level, f32(1));
    side = b.div(size.x(), linesInRow);
  }

  static List<Value> apply(Unit unit, Term<Value> table, List<Value> colour) {
    List<Value> mapped = new ArrayList<>(new LookupTables(unit, table).map(colour.subList(0, 3)));
    mapped.add(colour.get(3));
    return mapped;
  }

  private List<Value> map(List<Value> colour) {
    List<Value> shares =
        unit.branch(isHald, () -> colour, () -> shares(shaped(colour), ColourCube.DOMAIN_3D));
    Value last = b.sub(side, 1);
    List<Value> low = new ArrayList<>();
    List<Value> fractions = new ArrayList<>();
    for (Value share : shares) {
      Value position = b.mul(b.clamp(share, 0, 1), last);
      low.add(b.min(b.floor(position), b.sub(last, 1)));
      fractions.add(b.sub(position, low.getLast()));
    }
    return tetrahedron(low, fractions);
  }

  /**
   * The path from the low corner to the high one steps along the axes from the largest fraction
   * down.
   */
  private List<Value> tetrahedron(List<Value> low, List<Value> f) {
    Value redGreen = b.apply(Op.TO_F32, b.ge(f.get(0), f.get(1)));
    Value redBlue = b.apply(Op.TO_F32, b.ge(f.get(0), f.get(2)));
    Value greenBlue = b.apply(Op.TO_F32, b.ge(f.get(1), f.get(2)));
    // How many other axes each one comes before.
    List<Value> leads =
        List.of(
            b.add(redGreen, redBlue),
            b.add(b.sub(greenBlue, redGreen), 1),
            b.sub(f32(2), b.add(redBlue, greenBlue)));
    Value least = b.min(f.get(0), f.get(1));
    Value most = b.max(f.get(0), f.get(1));
    List<Value> weights =
        List.of(b.min(least, f.get(2)), b.max(least, b.min(most, f.get(2))), b.max(most, f.get(2)));
    List<Value> corner = entry(low);
    List<Value> sum = new ArrayList<>(corner);
    for (int lead = 2; lead >= 0; lead--) {
      List<Value> index = new ArrayList<>();
      for (int axis = 0; axis < 3; axis++) {
        index.add(b.add(low.get(axis), b.apply(Op.TO_F32, b.ge(leads.get(axis), lead))));
      }
      List<Value> next = entry(index);
      for (int c = 0; c < 3; c++) {
        sum.set(c, b.add(sum.get(c), b.mul(weights.get(lead), b.sub(next.get(c), corner.get(c)))));
      }
      corner = next;
    }
    return sum;
  }

  /** A colour after the file's table for each channel, if it has one. */
  private List<Value> shaped(List<Value> colour) {
    Value last = b.sub(b.apply(Op.RINT, extra(f32(ColourCube.SIZE_1D)).getFirst()), 1);
    return unit.branch(
        b.gt(last, 0),
        () -> {
          List<Value> shaped = new ArrayList<>();
          for (Value share : shares(colour, ColourCube.DOMAIN_1D)) {
            Value position = b.mul(b.clamp(share, 0, 1), last);
            Value index = b.min(b.floor(position), b.sub(last, 1));
            Value below = extra(b.add(index, ColourCube.ENTRIES_1D)).get(shaped.size());
            Value above = extra(b.add(index, ColourCube.ENTRIES_1D + 1)).get(shaped.size());
            shaped.add(b.add(below, b.mul(b.sub(position, index), b.sub(above, below))));
          }
          return shaped;
        },
        () -> colour);
  }

  /** How far each channel lies along a domain. */
  private List<Value> shares(List<Value> colour, int domain) {
    List<Value> from = extra(f32(domain));
    List<Value> to = extra(f32(domain + 1));
    return IntStream.range(0, 3)
        .mapToObj(c -> b.div(b.sub(colour.get(c), from.get(c)), b.sub(to.get(c), from.get(c))))
        .toList();
  }

  private List<Value> entry(List<Value> index) {
    Value line = b.add(index.get(1), b.mul(index.get(2), side));
    Value row = wholeQuotient(line, linesInRow);
    return pixel(b.add(index.get(0), b.mul(b.sub(line, b.mul(row, linesInRow)), side)), row);
  }

  /** The numbered pixel of those after a cube's entries. */
  private List<Value> extra(Value number) {
    Value row = wholeQuotient(number, side);
    return pixel(b.sub(number, b.mul(row, side)), b.add(row, b.mul(side, side)));
  }

  private Value wholeQuotient(Value whole, Value divisor) {
    return b.floor(b.mul(b.add(whole, 0.5), b.div(f32(1), divisor)));
  }

  private List<Value> pixel(Value column, Value row) {
    if (table.form() instanceof TermHead.Bitmap(int index)) {
      PixelFormat format = unit.lowering.specification().bitmaps().get(index).format();
      return Samples.sample(
              unit, Sampler.nearest(format), i32(Inputs.rasterHandle(index)), new Pair(column, row))
          .subList(0, 3);
    }
    Value u = b.sub(b.div(b.mul(column, 2), b.sub(size.x(), 1)), 1);
    Value v = b.sub(f32(1), b.div(b.mul(row, 2), b.sub(size.y(), 1)));
    return Samples.colour(unit, table, new Place(u, v, f32(0))).subList(0, 3);
  }
}
