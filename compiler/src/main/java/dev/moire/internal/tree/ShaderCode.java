package dev.moire.internal.tree;

import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Value;
import java.util.List;

/** The body of a filter that another front end has compiled, and that writes its own SSA. */
@FunctionalInterface
public interface ShaderCode {
  /** Appends the code for one pixel, and gives its four channels. */
  List<Value> emit(Host host);

  /**
   * How an image is read. Channels are blended alone, whatever the alpha.
   *
   * @param parameter the number of the filter's parameter that holds it
   * @param nearest whether the nearest pixel is taken
   * @param repeats whether it tiles the plane; if not, its outermost pixels go on for ever
   */
  record Texture(int parameter, boolean nearest, boolean repeats) {}

  /** What the lowering offers. Positions count from the bottom left corner, and all are F32. */
  interface Host {
    Builder builder();

    /** Refuses the program if it has grown past the limit. */
    void checkSize();

    /** The elements of the numbered parameter, which is no image. */
    List<Value> numbers(int parameter);

    /** The position in pixels; the centre of the first is at 0.5, 0.5. */
    List<Value> position();

    /** The width and height of the canvas. */
    List<Value> canvas();

    Value seconds();

    Value frame();

    /** The width and height of the image in the numbered parameter. */
    List<Value> size(int parameter);

    /** The colour at a position from 0 to 1, in a copy that has been halved so many times. */
    List<Value> sample(Texture texture, List<Value> position, Value level);

    /** The pixel in a whole column and row, which are clamped. */
    List<Value> pixel(int parameter, List<Value> position);
  }
}
