package dev.moire.internal.program;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Rounding;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * All that is compiled into a kernel. Frames with equal specifications share one.
 *
 * @param sizes how many different sizes the canvases and bitmaps have; number 0 is the output's
 *     canvas
 * @param previous the number of the bitmap that holds the frame before
 * @param aligned whether output pixels are whole pixels of the canvas, so that an image of the
 *     canvas's size can be loaded at its own pixel without sampling
 */
public record Specification(
    Term<Kind> picture,
    List<Input> bitmaps,
    int sizes,
    Sampling sampling,
    boolean linear,
    Antialiasing antialiasing,
    Edge edgeX,
    Edge edgeY,
    PixelFormat output,
    boolean aligned,
    Rounding rounding,
    Optional<Integer> previous) {

  /** What is known of a bitmap or stored step: its format, and the number of its size. */
  public record Input(PixelFormat format, int size) {
    public boolean canvasSized() {
      return size == 0;
    }
  }

  /** A filter by itself, with the default settings and a canvas-sized bitmap for each image. */
  public static Specification alone(Filter filter) {
    List<Term<Kind>> arguments = new ArrayList<>();
    List<Input> bitmaps = new ArrayList<>();
    for (Parameter parameter : filter.parameters()) {
      Type type = Filter.typeOf(parameter);
      if (type.equals(Type.IMAGE)) {
        arguments.add(Term.leaf(new TermHead.Bitmap(bitmaps.size()), List.of()));
        bitmaps.add(new Input(PixelFormat.F32, 0));
      } else if (type.isOpaque()) {
        arguments.add(Term.leaf(TermHead.Plain.TABLE, List.of(Kind.I32)));
      } else {
        arguments.add(
            Term.leaf(TermHead.Plain.NUMBERS, Collections.nCopies(type.length(), Kind.F32)));
      }
    }
    return new Specification(
        new Term<>(new TermHead.Closure(filter), List.of(), arguments),
        bitmaps,
        1,
        Sampling.BILINEAR,
        false,
        Antialiasing.NONE,
        Edge.COLOR,
        Edge.COLOR,
        PixelFormat.F32,
        true,
        Rounding.EXACT,
        Optional.empty());
  }
}
