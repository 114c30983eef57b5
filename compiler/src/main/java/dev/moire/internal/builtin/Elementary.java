package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Expansions.complex;
import static dev.moire.internal.builtin.Expansions.each;
import static dev.moire.internal.builtin.Expansions.measure;
import static dev.moire.internal.builtin.Scalars.zeroIf;

import dev.moire.internal.builtin.Meaning.Expansion;
import dev.moire.internal.ssa.Op;
import java.util.function.UnaryOperator;

/** Roots, exponentials, and the circular and hyperbolic functions, real and complex. */
final class Elementary {
  private Elementary() {}

  static void declare(Section s) {
    both(s, "sqrt", "Square root; NaN for a negative real.", each(Op.SQRT), Complex::sqrt);
    both(s, "exp", "e to this power.", each(Op.EXP), Complex::exp);
    both(
        s,
        "log",
        "Natural logarithm; 0 for a real that is not positive.",
        each((b, v) -> zeroIf(b, b.le(v, 0), b.apply(Op.LOG, v))),
        Complex::log);
    both(s, "sin", "Sine of an angle in radians.", each(Op.SIN), Complex::sin);
    both(s, "cos", "Cosine of an angle in radians.", each(Op.COS), Complex::cos);
    both(s, "tan", "Tangent of an angle in radians.", each(Op.TAN), Complex::tan);
    both(s, "asin", "Inverse sine; 0 for a real outside -1..1.", arc(Op.ASIN), Complex::asin);
    both(s, "acos", "Inverse cosine; 0 for a real outside -1..1.", arc(Op.ACOS), Complex::acos);
    both(s, "atan", "Inverse tangent.", each(Op.ATAN), Complex::atan);
    s.define(
            "atan(y: S, x: S) -> S",
            "The direction of the point (x, y), in -pi..pi; 0 for the origin.",
            each(VectorMaths::direction))
        .extend("atan(y: T?, x: T?) -> T");
    both(s, "sinh", "Hyperbolic sine.", each(Op.SINH), Complex::sinh);
    both(s, "cosh", "Hyperbolic cosine.", each(Op.COSH), Complex::cosh);
    both(s, "tanh", "Hyperbolic tangent.", each(Op.TANH), Complex::tanh);
    both(s, "asinh", "Inverse hyperbolic sine.", each(Op.ASINH), Complex::asinh);
    both(
        s,
        "acosh",
        "Inverse hyperbolic cosine; NaN for a real below 1.",
        each(Op.ACOSH),
        Complex::acosh);
    both(
        s,
        "atanh",
        "Inverse hyperbolic tangent; NaN for a real outside -1..1.",
        each(Op.ATANH),
        Complex::atanh);
    s.define(
        "arg(z: ri) -> nil",
        "The angle of a complex number, in -pi..pi.",
        measure((b, z) -> Complex.of(b, z).argument()));
    s.define("conj(z: ri) -> ri", "Complex conjugate.", complex(Complex::conjugate));
  }

  /** Declares a function of a complex number, of a scalar, and of each element of other tuples. */
  static void both(
      Section s, String name, String doc, Expansion real, UnaryOperator<Complex> principalValue) {
    s.define(name + "(z: ri) -> ri", doc, complex(principalValue));
    s.define(name + "(v: S) -> S", doc, real).extend(name + "(v: T) -> T");
  }

  private static Expansion arc(Op op) {
    return each((b, v) -> zeroIf(b, b.gt(b.abs(v), 1), b.apply(op, v)));
  }
}
