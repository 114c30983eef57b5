package dev.moire.internal.lower;

import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.program.Term;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.tree.UserFunction;
import java.util.List;

/** Code that is called instead of inlined, specialised for the shapes of what it is given. */
sealed interface Subroutine {
  /** The number of the size of the canvas that it is evaluated on. */
  int canvas();

  /** Gives the colour of an image of one shape. */
  record Image(Term<Kind> shape, int canvas) implements Subroutine {}

  /** Gives the colour of any boxed image. */
  record Dispatcher(int canvas) implements Subroutine {}

  /** Evaluates a function for a caller in one coordinate system. */
  record Body(
      UserFunction function, CoordinateSystem system, List<Term<Kind>> arguments, int canvas)
      implements Subroutine {}
}
