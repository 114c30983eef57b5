package dev.moire.internal.oracle;

import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.param.Setting;
import dev.moire.internal.param.Tables;
import dev.moire.internal.tree.Filter;
import java.util.Arrays;
import java.util.List;

/** What an expression evaluates to. */
sealed interface Operand {
  /** A tuple. Its elements never change. */
  @SuppressWarnings("ArrayRecordComponent")
  record Numbers(float... elements) implements Operand {
    @Override
    public boolean equals(Object other) {
      return other instanceof Numbers numbers && Arrays.equals(elements, numbers.elements);
    }

    @Override
    public int hashCode() {
      return Arrays.hashCode(elements);
    }
  }

  /** The entries of a curve or gradient, one after another; none if it was never assigned. */
  record Table(Numbers entries) implements Operand {
    static Table of(Setting setting) {
      return new Table(
          new Numbers(
              setting instanceof Setting.Curve curve
                  ? Tables.of(curve)
                  : Tables.of((Setting.Gradient) setting)));
    }
  }

  /** A source seen through a view. */
  record Image(Origin origin, float factorX, float factorY) implements Operand {}

  /** A source of colours, which is all that a filter is passed of an image. */
  sealed interface Origin extends Operand {}

  /** An input file. */
  record Bitmap(PixelBuffer pixels) implements Origin {}

  /** A filter with the values of its parameters. */
  record Closure(Filter filter, List<Operand> arguments) implements Origin {}

  /** A step of a chain, which shows the frame's time and has the canvas's size. */
  record Step(Origin content) implements Origin {}

  /** An image whose pixels are fixed when it is made, and with them the draws of {@code rand}. */
  sealed interface Stored extends Origin {
    /** That of the code that made it. */
    long seed();
  }

  /** What {@code render} gives. */
  record Rendered(Image image, long seed) implements Stored {}

  /** What {@code layer} gives of anything but a bitmap or another layer. */
  record Layered(Origin content, float time, long seed) implements Stored {}

  /** What a native filter gives. */
  record Transformed(NativeFilter filter, List<Operand> arguments, long seed) implements Stored {}

  /** What an image variable holds before its assignment has run. */
  record Unset() implements Origin {}
}
