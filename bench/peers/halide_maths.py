"""Elementary functions as polynomials, because Halide calls libm lane by lane for its own."""

import math
from collections.abc import Callable

import halide as hl
import numpy as np
from numpy.polynomial import Chebyshev, Polynomial


def constant(value: float) -> hl.Expr:
    return hl.f32(hl.Expr(float(np.float32(value))))


def polynomial(x: hl.Expr, coefficients: list[float]) -> hl.Expr:
    """Horner's rule; the coefficients come lowest power first."""
    total = constant(coefficients[-1])
    for coefficient in reversed(coefficients[:-1]):
        total = total * x + constant(coefficient)
    return total


def _fit(function: Callable[[np.ndarray], np.ndarray], limit: float, terms: int) -> list[float]:
    """A near-minimax polynomial in x squared for an even function on 0..limit."""
    series = Chebyshev.interpolate(lambda s: function(np.sqrt(s)), terms - 1, [0, limit * limit])
    return list(series.convert(kind=Polynomial).coef)


# Each is good to about 1e-6, a few thousandths of a pixel.
_SINE = _fit(lambda x: np.sin(x) / x, math.pi / 2, 4)
_COSINE = _fit(np.cos, math.pi / 2, 5)
_ARCTANGENT = _fit(lambda x: np.arctan(x) / x, 1, 7)


def sine_and_cosine(angle: hl.Expr) -> tuple[hl.Expr, hl.Expr]:
    half_turns = hl.round(angle * constant(1 / math.pi))
    rest = angle - half_turns * constant(math.pi)
    sign = hl.reinterpret(hl.UInt(32), hl.i32(half_turns)) << 31

    def signed(value: hl.Expr) -> hl.Expr:
        return hl.reinterpret(hl.Float(32), hl.reinterpret(hl.UInt(32), value) ^ sign)

    square = rest * rest
    return signed(rest * polynomial(square, _SINE)), signed(polynomial(square, _COSINE))


def first_quadrant_angle(y: hl.Expr, x: hl.Expr) -> hl.Expr:
    ratio = hl.min(x, y) / hl.max(x, y)
    angle = ratio * polynomial(ratio * ratio, _ARCTANGENT)
    return hl.select(y > x, constant(math.pi / 2) - angle, angle)


def polar_angle(y: hl.Expr, x: hl.Expr) -> hl.Expr:
    """In 0..2 pi."""
    angle = first_quadrant_angle(hl.abs(y), hl.abs(x))
    upper = hl.select(x < 0, constant(math.pi) - angle, angle)
    return hl.select(y < 0, constant(2 * math.pi) - upper, upper)
