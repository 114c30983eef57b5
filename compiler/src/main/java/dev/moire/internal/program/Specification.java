package dev.moire.internal.program;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Rounding;
import dev.moire.internal.ssa.Kind;
import java.util.List;

/**
 * All that is compiled into a kernel. Frames with equal specifications share one.
 *
 * @param aligned whether output pixels are whole pixels of the canvas, so that an image of the
 *     canvas's size can be loaded at its own pixel without sampling
 */
public record Specification(
    Term<Kind> picture,
    List<Input> bitmaps,
    Sampling sampling,
    Antialiasing antialiasing,
    Edge edgeX,
    Edge edgeY,
    PixelFormat output,
    boolean aligned,
    Rounding rounding) {

  /** What is known of a bitmap. */
  public record Input(PixelFormat format, boolean canvasSized) {}
}
