package dev.moire.internal.builtin;

import static dev.moire.internal.builtin.Expansions.complexes;
import static dev.moire.internal.builtin.Expansions.each;
import static dev.moire.internal.builtin.Expansions.tuples;
import static dev.moire.internal.builtin.Scalars.number;
import static dev.moire.internal.builtin.Scalars.remainder;
import static dev.moire.internal.builtin.Scalars.zeroIf;

import dev.moire.internal.builtin.Expansions.Binary;
import dev.moire.internal.builtin.Meaning.Expansion;
import dev.moire.internal.ssa.Arithmetic;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Value;
import java.util.List;

/** The prefix and infix operators. */
final class Operators {
  private Operators() {}

  static void declare(Section s) {
    sums(s);
    products(s);
    quotients(s);
    powers(s);
    comparisons(s);
    logic(s);
  }

  private static void sums(Section s) {
    s.define(
        "ri + ri -> ri; ri + _ -> ri; _ + ri -> ri",
        "Complex sum; a scalar is a real number.",
        complexes(Complex::plus));
    s.define("T + _ -> T; T + T -> T", "Sum, element by element.", each(Op.ADD))
        .extend("_ + T -> T");
    s.define(
        "ri - ri -> ri; ri - _ -> ri; _ - ri -> ri",
        "Complex difference; a scalar is a real number.",
        complexes(Complex::minus));
    s.define("T - _ -> T; T - T -> T", "Difference, element by element.", each(Op.SUB))
        .extend("_ - T -> T");
    s.define("- T -> T", "Changes the sign of each element.", each(Op.NEG));
  }

  private static void products(Section s) {
    s.define("ri * ri -> ri", "Complex product.", complexes(Complex::times));
    s.define("_ * ri -> ri", "Scales a complex number.", each(Op.MUL));
    s.define(
        "m2x2 * m2x2 -> m2x2; m3x3 * m3x3 -> m3x3", "Matrix product.", tuples(Matrices::product));
    s.define(
        "v2 * m2x2 -> v2; v3 * m3x3 -> v3",
        "A row vector times a matrix.",
        tuples(Matrices::product));
    s.define(
        "m2x2 * v2 -> v2; m3x3 * v3 -> v3",
        "A matrix times a column vector.",
        tuples(Matrices::timesColumn));
    s.define(
        "quat * quat -> quat",
        "Hamilton's quaternion product.",
        new FourPartProduct(
            "+00 -11 -22 -33", "+01 +10 +23 -32", "+02 +20 -13 +31", "+03 +30 +12 -21"));
    s.define(
        "cquat * cquat -> cquat",
        "A commutative four-part product in which i*i is -1, and j*j and k*k are 1.",
        new FourPartProduct(
            "+00 -11 +22 +33", "+01 +10 +23 +32", "+02 +20 -13 -31", "+03 +30 -12 -21"));
    s.define(
        "hyper * hyper -> hyper",
        "The commutative hypercomplex product, in which i*i and j*j are -1, and k*k is 1.",
        new FourPartProduct(
            "+00 -11 -22 +33", "+01 +10 -23 -32", "+02 +20 -13 -31", "+03 +30 +12 +21"));
    s.define("T * _ -> T; T * T -> T", "Product, element by element.", each(Op.MUL))
        .extend("_ * T -> T");
  }

  private static void quotients(Section s) {
    s.define(
        "ri / ri -> ri; _ / ri -> ri",
        "Complex quotient; dividing by 0 gives 0.",
        complexes(Complex::quotient));
    s.define(
        "_:2 / m2x2 -> v2; _:3 / m3x3 -> v3",
        "The vector that the matrix maps to the left operand; zeros if the matrix is singular.",
        tuples(Matrices::solve));
    s.define(
            "T / _ -> T; T / T -> T",
            "Quotient, element by element; dividing by 0 gives 0.",
            each(Scalars::quotient))
        .extend("_ / T -> T");
    s.define(
            "T % _ -> T; T % T -> T",
            "Remainder with the sign of the left operand; dividing by 0 gives 0.",
            each((b, p, q) -> zeroIf(b, b.eq(q, 0), remainder(b, p, q))))
        .extend("_ % T -> T");
  }

  private static void powers(Section s) {
    s.define(
        "ri ^ _ -> ri",
        "Principal value of a real power of a complex number.",
        tuples((b, p, q) -> Complex.of(b, p).power(q.getFirst()).parts()));
    s.define(
        "ri ^ ri -> ri; _ ^ ri -> ri",
        "Principal value of a complex power.",
        complexes(Complex::power));
    s.define(
            "T ^ _ -> T",
            "Power of each element; base 0 always gives 0, and a negative base needs a whole"
                + " exponent.",
            each(Scalars::power))
        .extend("T ^ T -> T; _ ^ T -> T");
  }

  private static void comparisons(Section s) {
    s.define(
        "ri == ri -> nil; ri == _ -> nil; _ == ri -> nil",
        "1 if both parts are equal, else 0; a scalar is a real number.",
        tuples((b, p, q) -> List.of(number(b, Complex.of(b, p).isEqualTo(Complex.of(b, q))))));
    s.define("S == S -> nil", "1 if equal, else 0.", test(Arithmetic::eq));
    s.define("S != S -> nil", "1 if different or NaN, else 0.", test(Arithmetic::ne));
    s.define("S < S -> nil", "1 if less, else 0.", test(Arithmetic::lt));
    s.define("S > S -> nil", "1 if greater, else 0.", test(Arithmetic::gt));
    s.define("S <= S -> nil", "1 if less or equal, else 0.", test(Arithmetic::le));
    s.define("S >= S -> nil", "1 if greater or equal, else 0.", test(Arithmetic::ge));
  }

  private static void logic(Section s) {
    s.define("S && S -> S", "1 if neither is 0, else 0; both are evaluated.", connective(Op.AND));
    s.define("S || S -> S", "0 if both are 0, else 1; both are evaluated.", connective(Op.OR));
    s.define("S xor S -> S", "1 if exactly one is 0, else 0.", connective(Op.XOR));
    s.define(
        "! S -> S", "1 for 0, and 0 for anything else.", each((b, v) -> number(b, b.eq(v, 0))));
  }

  private static Expansion test(Binary<Value, Value> condition) {
    return each((b, p, q) -> number(b, condition.apply(b, p, q)));
  }

  private static Expansion connective(Op op) {
    return test((b, p, q) -> b.apply(op, b.ne(p, 0), b.ne(q, 0)));
  }
}
