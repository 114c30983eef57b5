package dev.moire.internal.fuzz;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;

/** A random bitmap, described so that it can be made again. */
record Swatch(int width, int height, PixelFormat format, Contents contents, int seed) {
  /** Samplers have a path of their own for neighbours of equal alpha. */
  enum Contents {
    OPAQUE,
    CUT_OUT,
    TRANSLUCENT,
    /** If the format allows, values outside 0..1, and a few that are not finite. */
    WILD
  }

  static Swatch random(Dice dice, int width, int height) {
    return new Swatch(
        width, height, dice.pick(PixelFormat.class), dice.pick(Contents.class), dice.below(1000));
  }

  PixelBuffer paint() {
    var dice = new Dice(seed);
    var buffer = PixelBuffer.allocate(width, height, format);
    for (int row = 0; row < height; row++) {
      for (int column = 0; column < width; column++) {
        float alpha =
            switch (contents) {
              case OPAQUE -> 1;
              case CUT_OUT -> (column / 5 + row / 3) % 3 / 2f;
              case TRANSLUCENT, WILD -> sample(dice);
            };
        buffer.set(column, row, new Rgba(sample(dice), sample(dice), sample(dice), alpha));
      }
    }
    return buffer;
  }

  private float sample(Dice dice) {
    return contents == Contents.WILD ? dice.number() : dice.between(0, 1);
  }
}
