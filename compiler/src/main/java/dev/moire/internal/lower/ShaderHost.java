package dev.moire.internal.lower;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.builtin.Colours;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.lower.Coordinates.Pair;
import dev.moire.internal.program.Inputs;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.Pyramid;
import dev.moire.internal.program.Term;
import dev.moire.internal.program.TermHead;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Sampler;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.tree.ShaderCode;
import dev.moire.internal.tree.ShaderCode.Texture;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Gives a shader its position, its arguments and its textures, as OpenGL defines them. */
final class ShaderHost implements ShaderCode.Host {
  private final Unit unit;
  private final Builder b;
  private final List<Term<Value>> arguments;
  private final Place place;
  private final Pair position;

  ShaderHost(Unit unit, List<Term<Value>> arguments, Place place) {
    this.unit = unit;
    this.b = unit.b;
    this.arguments = arguments;
    this.place = place;
    Pair canvas = unit.geometry.canvas;
    Pair pixel = isOwn() ? unit.pixel : unit.geometry.pixelOf(place, canvas);
    this.position = new Pair(b.add(pixel.x(), 0.5), b.sub(b.sub(canvas.y(), 0.5), pixel.y()));
  }

  private boolean isOwn() {
    return unit.geometry.number == 0 && unit.isOwn(place);
  }

  @Override
  public Builder builder() {
    return b;
  }

  @Override
  public void checkSize() {
    unit.lowering.checkSize(b.size());
  }

  @Override
  public List<Value> numbers(int parameter) {
    return arguments.get(parameter).words();
  }

  @Override
  public List<Value> position() {
    return position.list();
  }

  @Override
  public List<Value> canvas() {
    return unit.geometry.canvas.list();
  }

  @Override
  public Value seconds() {
    return b.add(
        b.mul(place.time(), Inputs.SECONDS_PER_TIME), b.mul(frame(), Inputs.SECONDS_PER_FRAME));
  }

  @Override
  public Value frame() {
    return Inputs.FRAME_NUMBER;
  }

  @Override
  public List<Value> size(int parameter) {
    return unit.images.size(image(parameter)).list();
  }

  @Override
  public List<Value> sample(Texture texture, List<Value> at, Value level) {
    Term<Value> image = image(texture.parameter());
    var share = new Pair(at.get(0), at.get(1));
    if (level.equals(f32(0)) || image.form() == TermHead.Plain.UNSET) {
      return sharp(texture, image, share);
    }
    Pair size = unit.images.size(image);
    Value longer = b.apply(Op.BITCAST, b.max(size.x(), size.y()));
    Value halvings = b.apply(Op.TO_F32, b.sub(b.apply(Op.USHR, longer, i32(23)), 127));
    Value depth = b.min(b.max(level, 0), halvings);
    Value finer = b.floor(depth);
    List<Value> near =
        unit.branch(
            b.lt(finer, 1),
            () -> sharp(texture, image, share),
            () -> halved(texture, image, share, finer));
    Value fraction = b.sub(depth, finer);
    return unit.branch(
        b.gt(fraction, 0),
        () -> {
          List<Value> far = halved(texture, image, share, b.add(finer, 1));
          return IntStream.range(0, 4)
              .mapToObj(c -> b.add(near.get(c), b.mul(fraction, b.sub(far.get(c), near.get(c)))))
              .toList();
        },
        () -> near);
  }

  @Override
  public List<Value> pixel(int parameter, List<Value> at) {
    Term<Value> image = image(parameter);
    Pair size = unit.images.size(image);
    var pixel = new Pair(at.get(0), b.sub(b.sub(size.y(), 1), at.get(1)));
    return read(new Texture(parameter, true, false), image, pixel);
  }

  private Term<Value> image(int parameter) {
    return Images.source(arguments.get(parameter));
  }

  private List<Value> sharp(Texture texture, Term<Value> image, Pair share) {
    Pair size = unit.images.size(image);
    Pair canvas = unit.geometry.canvas;
    if (isQuotient(share.x(), position.x(), canvas.x())
        && isQuotient(share.y(), position.y(), canvas.y())
        && size.equals(canvas)
        && isOwn()) {
      if (!(image.form() instanceof TermHead.Bitmap)) {
        return Samples.colour(unit, image, place);
      }
      boolean whole = texture.nearest() || unit.lowering.specification().aligned();
      return read(new Texture(texture.parameter(), whole, texture.repeats()), image, unit.pixel);
    }
    return read(texture, image, pixelAt(share, size));
  }

  private boolean isQuotient(Value value, Value dividend, Value divisor) {
    return b.definition(value)
        .filter(d -> d.operation() == Op.DIV && d.operands().equals(List.of(dividend, divisor)))
        .isPresent();
  }

  /** The column and row, which count from the centre of the top left pixel. */
  private Pair pixelAt(Pair share, Pair size) {
    return new Pair(
        b.sub(b.mul(share.x(), size.x()), 0.5),
        b.sub(b.sub(size.y(), 0.5), b.mul(share.y(), size.y())));
  }

  /** An image that is no bitmap is asked for its colour at the place that the pixel stands for. */
  private List<Value> read(Texture texture, Term<Value> image, Pair pixel) {
    if (image.form() instanceof TermHead.Bitmap(int index)) {
      return Samples.sample(
          unit, sampler(texture, format(image)), i32(Inputs.rasterHandle(index)), pixel);
    }
    Pair size = unit.images.size(image);
    Value u = normalised(texture, pixel.x(), size.x());
    Value v = b.neg(normalised(texture, pixel.y(), size.y()));
    return Samples.colour(unit, image, new Place(u, v, place.time()));
  }

  private Value normalised(Texture texture, Value pixel, Value side) {
    Value at = texture.nearest() ? b.floor(b.add(pixel, 0.5)) : pixel;
    if (texture.repeats()) {
      at = b.sub(at, b.mul(b.floor(b.div(b.add(at, 0.5), side)), side));
    }
    // The bound keeps rounding errors from stepping over the border.
    double bound = 0.9999997;
    return b.clamp(b.sub(b.div(b.mul(at, 2), b.max(b.sub(side, 1), 1)), 1), -bound, bound);
  }

  /** A sample of the level of the image's {@link Pyramid} that has a number from 1 on. */
  private List<Value> halved(Texture texture, Term<Value> image, Pair share, Value level) {
    Value handle;
    Pair size;
    if (image.form() instanceof TermHead.Bitmap(int index)) {
      handle = i32(Inputs.rasterHandle(index));
      size = unit.images.size(image);
    } else {
      Term<Value> stored = unit.images.layer(Images.viewed(image, Coordinates.UNIT), place.time());
      handle = Images.source(stored).words().getFirst();
      size = unit.geometry.canvas;
    }
    var site =
        new Program.Site(
            Program.Maker.OnDemand.PYRAMID,
            List.of(Term.leaf(TermHead.Plain.NUMBERS, List.of(Kind.I32, Kind.I32))),
            0);
    Value first =
        b.emit(
                unit.lowering.site(site),
                List.of(Kind.I32),
                List.of(handle, i32(Pyramid.ALL_LEVELS)))
            .getFirst();
    boolean linear = unit.lowering.specification().linear();
    Value number = b.apply(Op.TO_I32, level);
    Value scale = b.apply(Op.BITCAST, b.apply(Op.SHL, b.sub(i32(127), number), i32(23)));
    var small =
        new Pair(
            b.apply(Op.CEIL, b.mul(size.x(), scale)), b.apply(Op.CEIL, b.mul(size.y(), scale)));
    List<Value> colour =
        new ArrayList<>(
            Samples.sample(
                unit,
                sampler(texture, Pyramid.format(format(image), linear)),
                b.sub(first, b.sub(number, linear ? 0 : 1)),
                pixelAt(share, small)));
    for (int c = 0; linear && c < 3; c++) {
      colour.set(c, Colours.toSrgb(b, colour.get(c)));
    }
    return colour;
  }

  private PixelFormat format(Term<Value> image) {
    return image.form() instanceof TermHead.Bitmap(int index)
        ? unit.lowering.specification().bitmaps().get(index).format()
        : PixelFormat.F32;
  }

  private static Sampler sampler(Texture texture, PixelFormat format) {
    Edge edge = texture.repeats() ? Edge.WRAP : Edge.CLAMP;
    return new Sampler(
        format, texture.nearest() ? Sampling.NEAREST : Sampling.BILINEAR, edge, edge, true);
  }
}
