package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Expansions.each;
import static dev.moire.internal.builtin.Expansions.measure;
import static dev.moire.internal.builtin.Expansions.tuple;
import static dev.moire.internal.builtin.Scalars.quotient;
import static dev.moire.internal.builtin.Scalars.square;
import static dev.moire.internal.builtin.Scalars.subtractFrom;
import static dev.moire.internal.builtin.Scalars.weighted;
import static dev.moire.internal.ssa.Arithmetic.f32;

import dev.moire.internal.builtin.Expansions.Unary;
import dev.moire.internal.builtin.Meaning.Expansion;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Channels of colours, and conversions between colour spaces. */
public final class Colours {
  private static final Value OPAQUE = f32(1);

  // The matrices that define Björn Ottosson's OKLab, and their inverses.
  private static final double[][] LIGHT_TO_CONES = {
    {0.4122214708, 0.5363325363, 0.0514459929},
    {0.2119034982, 0.6806995451, 0.1073969566},
    {0.0883024619, 0.2817188376, 0.6299787005}
  };
  private static final double[][] CONES_TO_LIGHT = {
    {4.0767416621, -3.3077115913, 0.2309699292},
    {-1.2684380046, 2.6097574011, -0.3413193965},
    {-0.0041960863, -0.7034186147, 1.7076147010}
  };
  private static final double[][] ROOTS_TO_LAB = {
    {0.2104542553, 0.7936177850, -0.0040720468},
    {1.9779984951, -2.4285922050, 0.4505937099},
    {0.0259040371, 0.7827717662, -0.8086757660}
  };
  private static final double[][] LAB_TO_ROOTS = {
    {1, 0.3963377774, 0.2158037573},
    {1, -0.1055613458, -0.0638541728},
    {1, -0.0894841775, -1.2914855480}
  };

  private Colours() {}

  static void declare(Section s) {
    channels(s);
    s.define(
        "toHSVA(c: rgba) -> hsva",
        "Hue, saturation, value and alpha, each in 0..1; a grey has hue 0.",
        tuple(Colours::toHsva));
    s.define(
        "toRGBA(c: hsva) -> rgba",
        "The colour of a hue, saturation, value and alpha; a hue outside 0..1 is red.",
        tuple(Colours::fromHsva));
    light(s);
    perceptual(s);
  }

  private static void channels(Section s) {
    s.define("red(c: rgba) -> nil", "The red channel.", channel(0));
    s.define("green(c: rgba) -> nil", "The green channel.", channel(1));
    s.define("blue(c: rgba) -> nil", "The blue channel.", channel(2));
    s.define("alpha(c: rgba) -> nil", "The opacity.", channel(3));
    s.define(
        "gray(c: rgba) -> nil",
        "Brightness, with red, green and blue weighted 0.299, 0.587 and 0.114.",
        measure((b, c) -> weighted(b, c, 0.299, 0.587, 0.114)));
    s.define("rgbColor(r: S, g: S, b: S) -> rgba", "An opaque colour.", colour(0, 1, 2));
    s.define(
        "rgbaColor(r: S, g: S, b: S, a: S) -> rgba",
        "A colour with an opacity.",
        colour(0, 1, 2, 3));
    s.define("grayColor(g: S) -> rgba", "An opaque grey.", colour(0, 0, 0));
    s.define("grayaColor(g: S, a: S) -> rgba", "A grey with an opacity.", colour(0, 0, 0, 1));
  }

  private static void light(Section s) {
    s.addition(
        "toLinear(c: rgba) -> rgba",
        "An sRGB colour in linear light; alpha is kept.",
        tuple((b, c) -> keepingAlpha(b, c, Colours::toLinear)));
    s.addition("toLinear(v: T) -> T", "Each sRGB value in linear light.", each(Colours::toLinear));
    s.addition(
        "toSRGB(c: rgba) -> rgba",
        "A colour in linear light as sRGB; alpha is kept.",
        tuple((b, c) -> keepingAlpha(b, c, Colours::toSrgb)));
    s.addition("toSRGB(v: T) -> T", "Each value in linear light as sRGB.", each(Colours::toSrgb));
  }

  private static void perceptual(Section s) {
    s.addition(
        "toOKLab(c: rgba) -> oklab",
        "An sRGB colour as perceived lightness (0..1), green to red, blue to yellow, and alpha.",
        tuple(Colours::toOklab));
    s.addition(
        "toOKLab(c: oklch) -> oklab",
        "The same colour with its chroma and hue as two axes.",
        tuple((b, c) -> withAxes(b, c, VectorMaths::toXY)));
    s.addition(
        "toOKLCh(c: rgba) -> oklch",
        "An sRGB colour as perceived lightness (0..1), chroma, hue (0..2 pi) and alpha.",
        tuple((b, c) -> withAxes(b, toOklab(b, c), VectorMaths::toRA)));
    s.addition(
        "toOKLCh(c: oklab) -> oklch",
        "The same colour with its two axes as chroma and hue.",
        tuple((b, c) -> withAxes(b, c, VectorMaths::toRA)));
    s.addition(
        "toRGBA(c: oklab) -> rgba",
        "An OKLab colour as sRGB, which may fall outside 0..1.",
        tuple(Colours::fromOklab));
    s.addition(
        "toRGBA(c: oklch) -> rgba",
        "An OKLCh colour as sRGB, which may fall outside 0..1; the hue wraps.",
        tuple((b, c) -> fromOklab(b, withAxes(b, c, VectorMaths::toXY))));
  }

  private static Expansion channel(int index) {
    return measure((_, c) -> c.get(index));
  }

  /** A colour whose channels are the arguments at these places; it is opaque without a fourth. */
  private static Expansion colour(int... places) {
    return (_, arguments) ->
        IntStream.range(0, 4)
            .mapToObj(i -> i < places.length ? arguments.get(places[i]).getFirst() : OPAQUE)
            .toList();
  }

  private static List<Value> toHsva(Arithmetic b, List<Value> colour) {
    Value red = b.clamp(colour.get(0), 0, 1);
    Value green = b.clamp(colour.get(1), 0, 1);
    Value blue = b.clamp(colour.get(2), 0, 1);
    Value high = b.max(red, b.max(green, blue));
    Value range = b.sub(high, b.min(red, b.min(green, blue)));
    Value reddest = b.eq(red, high);
    Value greenest = b.eq(green, high);
    Value sector = b.select(reddest, f32(0), b.select(greenest, f32(2), f32(4)));
    Value lean =
        b.select(
            reddest, b.sub(green, blue), b.select(greenest, b.sub(blue, red), b.sub(red, green)));
    Value hue = b.div(b.add(sector, quotient(b, lean, range)), 6);
    return List.of(
        b.select(b.lt(hue, 0), b.add(hue, 1), hue),
        quotient(b, range, high),
        high,
        b.clamp(colour.get(3), 0, 1));
  }

  private static List<Value> fromHsva(Builder b, List<Value> colour) {
    Value hue = b.max(colour.get(0), 0);
    Value sixths = b.select(b.lt(hue, 1), b.mul(hue, 6), f32(0));
    Value saturation = b.clamp(colour.get(1), 0, 1);
    Value value = b.clamp(colour.get(2), 0, 1);
    List<Value> channels = new ArrayList<>();
    for (int start : new int[] {5, 3, 1}) {
      Value turned = b.add(sixths, start);
      Value k = b.select(b.lt(turned, 6), turned, b.sub(turned, 6));
      Value absence = b.clamp(b.min(k, subtractFrom(b, 4, k)), 0, 1);
      channels.add(b.mul(value, subtractFrom(b, 1, b.mul(saturation, absence))));
    }
    channels.add(b.clamp(colour.get(3), 0, 1));
    return channels;
  }

  /** Undoes sRGB's curve. */
  public static Value toLinear(Arithmetic b, Value v) {
    Value curved = b.apply(Op.POW, b.div(b.add(v, 0.055), 1.055), f32(2.4));
    return b.select(b.le(v, 0.04045), b.mul(v, 1 / 12.92), curved);
  }

  public static Value toSrgb(Arithmetic b, Value v) {
    // Written around 1, so that white stays exactly white.
    Value curved = b.add(b.mul(b.sub(b.apply(Op.POW, v, f32(1 / 2.4)), 1), 1.055), 1);
    return b.select(b.le(v, 0.0031308), b.mul(v, 12.92), curved);
  }

  private static List<Value> toOklab(Builder b, List<Value> colour) {
    List<Value> cones = mixed(b, keepingAlpha(b, colour, Colours::toLinear), LIGHT_TO_CONES);
    return mixed(b, keepingAlpha(b, cones, (_, v) -> b.apply(Op.CBRT, v)), ROOTS_TO_LAB);
  }

  private static List<Value> fromOklab(Builder b, List<Value> colour) {
    List<Value> roots = mixed(b, colour, LAB_TO_ROOTS);
    List<Value> cones = keepingAlpha(b, roots, (_, v) -> b.mul(square(b, v), v));
    return keepingAlpha(b, mixed(b, cones, CONES_TO_LIGHT), Colours::toSrgb);
  }

  private static List<Value> keepingAlpha(Builder b, List<Value> c, Unary<Value, Value> curve) {
    return List.of(
        curve.apply(b, c.get(0)), curve.apply(b, c.get(1)), curve.apply(b, c.get(2)), c.get(3));
  }

  private static List<Value> mixed(Arithmetic b, List<Value> c, double[][] matrix) {
    return List.of(
        weighted(b, c, matrix[0]), weighted(b, c, matrix[1]), weighted(b, c, matrix[2]), c.get(3));
  }

  /** Converts the two elements between lightness and alpha. */
  private static List<Value> withAxes(
      Builder b, List<Value> c, Unary<List<Value>, List<Value>> conversion) {
    List<Value> axes = conversion.apply(b, c.subList(1, 3));
    return List.of(c.get(0), axes.get(0), axes.get(1), c.get(3));
  }
}
