package dev.moire.internal.codegen;

import dev.moire.internal.codegen.Texels.Texel;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.llvm.IrBuilder;
import dev.moire.internal.llvm.IrValue;
import dev.moire.internal.ssa.Sampler;
import java.util.ArrayList;
import java.util.List;

/**
 * Interpolates a square of taps, given row by row. Each step adds weighted differences to the tap
 * at the position's floor, so a flat area and a whole position are exact.
 */
final class Blend {
  private static final int ALPHA = 3;

  private final IrBuilder b;
  private final PrimitiveCode primitives;
  private final Texels texels;
  private final Sampler sampler;
  private final int taps;
  private final List<IrValue> across;
  private final List<IrValue> down;

  Blend(
      IrBuilder b,
      PrimitiveCode primitives,
      Texels texels,
      Sampler sampler,
      IrValue fractionX,
      IrValue fractionY) {
    this.b = b;
    this.primitives = primitives;
    this.texels = texels;
    this.sampler = sampler;
    this.taps = sampler.taps();
    this.across = weights(fractionX);
    this.down = weights(fractionY);
  }

  /** The levels, if the taps have one alpha or the sampling does not weigh by it. */
  List<IrValue> ofOneAlpha(List<Texel> square) {
    List<List<IrValue>> levels = square.stream().map(texels::levels).toList();
    List<IrValue> colour = plain(levels);
    if (sampler.weighsByAlpha()) {
      colour.set(ALPHA, levels.getFirst().get(ALPHA));
    }
    return finish(colour);
  }

  /**
   * The same for floats that are still as memory holds them, so that only the result is taken
   * apart. All channels get the same weights, so it does not matter which is where.
   */
  List<IrValue> ofInterleavedFloats(List<Texel> square) {
    List<List<IrValue>> levels = square.stream().map(texels::levels).toList();
    List<IrValue> blended = new ArrayList<>();
    for (int i = 0; i < levels.getFirst().size(); i++) {
      int word = i;
      List<IrValue> floats = levels.stream().map(tap -> tap.get(word)).toList();
      IrValue sum = interpolate(floats);
      int width = sum.lanes();
      blended.add(
          sampler.weighsByAlpha()
              ? b.vectors()
                  .shuffle(
                      sum,
                      floats.getFirst(),
                      width,
                      lane -> lane % 4 == ALPHA ? width + lane : lane)
              : sum);
    }
    return blended;
  }

  List<IrValue> ofAnyAlphas(List<Texel> square) {
    if (!sampler.weighsByAlpha()) {
      return ofOneAlpha(square);
    }
    List<List<IrValue>> levels = square.stream().map(texels::levels).toList();
    List<IrValue> colour = plain(levels);
    IrValue even = texels.haveOneAlpha(square);
    IrValue alpha = colour.get(ALPHA);
    IrValue weighed = b.and(b.not(even), b.lt(b.f32(0), alpha));
    for (int c = 0; c < ALPHA; c++) {
      int channel = c;
      IrValue sum =
          interpolate(levels.stream().map(tap -> b.mul(tap.get(channel), tap.get(ALPHA))).toList());
      colour.set(c, b.select(weighed, b.div(sum, alpha), colour.get(c)));
    }
    colour.set(ALPHA, b.select(even, levels.getFirst().get(ALPHA), alpha));
    return finish(colour);
  }

  private List<IrValue> plain(List<List<IrValue>> levels) {
    List<IrValue> colour = new ArrayList<>();
    for (int c = 0; c <= ALPHA; c++) {
      int channel = c;
      colour.add(interpolate(levels.stream().map(tap -> tap.get(channel)).toList()));
    }
    return colour;
  }

  /** A cubic overshoots, which an image of whole levels cannot show. */
  private List<IrValue> finish(List<IrValue> levels) {
    int full = texels.fullLevel();
    if (full > 1 && sampler.method() == Sampling.BICUBIC) {
      levels.replaceAll(level -> b.clamp(level, 0, full));
    } else if (full > 1 && sampler.method() == Sampling.MATHMAP) {
      levels.replaceAll(primitives::rint);
    }
    return levels;
  }

  private IrValue interpolate(List<IrValue> square) {
    List<IrValue> rows = new ArrayList<>();
    for (int j = 0; j < taps; j++) {
      rows.add(interpolate(square.subList(j * taps, (j + 1) * taps), across));
    }
    return interpolate(rows, down);
  }

  private IrValue interpolate(List<IrValue> line, List<IrValue> weights) {
    List<IrValue> others = new ArrayList<>(line);
    IrValue centre = others.remove((taps - 1) / 2);
    IrValue sum = centre;
    for (int i = 0; i < others.size(); i++) {
      sum = primitives.mulAdd(weights.get(i), b.sub(others.get(i), centre), sum);
    }
    return sum;
  }

  /** The weight of each tap but that at the floor; those of four are Catmull and Rom's. */
  private List<IrValue> weights(IrValue f) {
    if (taps < 4) {
      return List.of(f);
    }
    IrValue g = b.sub(b.f32(1), f);
    IrValue bow = b.mul(b.mul(f, g), -0.5);
    return List.of(
        b.mul(bow, g), b.add(f, b.mul(bow, b.sub(b.f32(1), b.mul(f, 3)))), b.mul(bow, f));
  }
}
