package dev.moire.internal.scene;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.tree.Filter;
import java.util.List;
import java.util.Optional;

/** A source of colours. A tree of closures compiles into one kernel. */
public sealed interface Picture extends Argument {
  /** Pixels, which must not change once they have been rendered from. */
  record Bitmap(PixelBuffer pixels) implements Picture {}

  /** A filter with an argument for each parameter. Its size is that of its first image. */
  record Closure(Filter filter, List<Argument> arguments) implements Picture {}

  /**
   * One step of a chain as the next one sees it: like a still image of the canvas's size, it shows
   * one time whenever it is sampled.
   *
   * @param time if absent, that of the frame
   */
  record Layer(Picture content, Optional<Float> time) implements Picture {
    public Layer(Picture content) {
      this(content, Optional.empty());
    }
  }

  /** What a native filter gave: a canvas-sized F32 grid that stands for an image of this size. */
  record FloatMap(PixelBuffer pixels, float width, float height) implements Picture {}

  /** A picture with its positions scaled by a view, as {@code render} captures it. */
  record Scaled(Picture content, float factorX, float factorY) implements Picture {}

  /** An image variable that was never assigned; transparent everywhere. */
  record Unset() implements Picture {}
}
