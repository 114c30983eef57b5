"""The benchmark's filters in Halide. A pixel is one 32-bit word of interleaved RGBA.

Sizes and parameters are compiled in, which Moire does not do.
"""

import math
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import halide as hl

from halide_maths import constant, first_quadrant_angle, polar_angle, sine_and_cosine

x, y = hl.Var("x"), hl.Var("y")
tile_x, tile_y, vector, lane, inner_y = (hl.Var(n) for n in ("tx", "ty", "v", "lane", "iy"))


@dataclass(frozen=True)
class Schedule:
    lanes: int
    # Width and height; whole rows if absent.
    tile: tuple[int, int] | None = None
    # Warps: "fused" gathers within one loop; "split" gives the positions a loop of their own;
    # "pairs" also loads two neighbours at once. Mandelbrot: "plain" runs every step for every
    # vector; "skip" leaves out the later steps where all lanes have escaped. Stencils:
    # "plain" finishes each stage for a whole tile; "sliding" keeps only the rows that are needed;
    # "fixed" slides in 16-bit integers; "down" and "doubling" are described at the maximum.
    variant: str = "plain"


@dataclass(frozen=True)
class Inputs:
    side: int
    first: hl.Buffer
    second: hl.Buffer
    # The first image again, channel by channel.
    first_bytes: hl.Buffer

    def position(self) -> tuple[hl.Expr, hl.Expr]:
        """A script's x and y."""
        half = (self.side - 1) / 2
        step = constant(1 / half)
        return (hl.f32(x) - half) * step, (half - hl.f32(y)) * step

    def at_pixel(self, image: hl.Buffer) -> hl.Expr:
        return image[y * self.side + x]


def _levels(word: hl.Expr) -> list[hl.Expr]:
    return [hl.f32(hl.reinterpret(hl.Int(32), (word >> n) & 255)) for n in (0, 8, 16, 24)]


def _word(levels: Sequence[hl.Expr]) -> hl.Expr:
    """Rounds four levels, which every filter here keeps within 0..255."""
    red, green, blue, alpha = (hl.reinterpret(hl.UInt(32), hl.i32(level + 0.5)) for level in levels)
    return red | (green << 8) | (blue << 16) | (alpha << 24)


def _output(word: hl.Expr, inputs: Inputs, schedule: Schedule) -> hl.Func:
    output = hl.Func("output")
    output[x, y] = word
    width, height = schedule.tile or (inputs.side, 1)
    output.bound(x, 0, inputs.side).bound(y, 0, inputs.side)
    output.tile(x, y, tile_x, tile_y, x, inner_y, min(width, inputs.side), height)
    output.split(x, vector, lane, schedule.lanes).vectorize(lane)
    return output


def _warp(u: hl.Expr, v: hl.Expr, inputs: Inputs, schedule: Schedule) -> hl.Func:
    """Samples at (u, v): bilinear, colours weighted by alpha, opaque black outside."""
    side = inputs.side
    half = (side - 1) / 2
    column, row = u * half + half, half - v * half
    # The 2x2 block is kept inside the image. Tent weights then fade to the edge colour by
    # themselves, so no texel needs a test of its own.
    left, top = (hl.clamp(hl.i32(p), 0, side - 2) for p in (column, row))
    place = hl.Func("place")
    place[x, y] = (top * side + left, column - hl.f32(left), row - hl.f32(top))
    index, across, down = (place[x, y][n] for n in range(3))

    neighbour, line = hl.Var("neighbour"), hl.Var("line")
    texel = hl.Func("texel")
    start = hl.clamp(index, 0, side * side - side - 2)
    texel[neighbour, x, line, y] = inputs.first[start + line * side + neighbour]

    def tents(offset: hl.Expr) -> list[hl.Expr]:
        return [hl.max(1 - hl.abs(offset - n), 0) for n in (0, 1)]

    horizontal, vertical = tents(across), tents(down)
    alpha = 255 - 255 * (horizontal[0] + horizontal[1]) * (vertical[0] + vertical[1])
    sums = [constant(0)] * 3
    for j in (0, 1):
        for i in (0, 1):
            *colour, opacity = _levels(texel[i, x, j, y])
            weight = horizontal[i] * vertical[j] * opacity
            sums = [total + weight * level for total, level in zip(sums, colour)]
            alpha = alpha + weight
    scale = 1 / hl.max(alpha, constant(1e-6))
    output = _output(_word([*(total * scale for total in sums), alpha]), inputs, schedule)

    if schedule.variant != "fused":
        place.compute_at(output, inner_y).vectorize(x, schedule.lanes)
    if schedule.variant == "pairs":
        texel.compute_at(output, inner_y).reorder(neighbour, line, x)
        texel.vectorize(neighbour).unroll(line).unroll(x, 4)
    return output


def invert(inputs: Inputs, schedule: Schedule) -> hl.Func:
    return _output(inputs.at_pixel(inputs.first) ^ 0xFFFFFF, inputs, schedule)


def grade(inputs: Inputs, schedule: Schedule) -> hl.Func:
    red, green, blue, alpha = _levels(inputs.at_pixel(inputs.first))
    high = hl.max(red, green, blue)
    span = high - hl.min(red, green, blue)
    rise = hl.select(red == high, green - blue, green == high, blue - red, red - green)
    sector = hl.select(red == high, 0.0, green == high, 2.0, 4.0)
    hue = sector + rise / hl.max(span, 1) + constant(0.6)
    saturation = hl.min(constant(1.2) * span / hl.max(high, 1), 1)
    value = 255 * hl.fast_pow(high * constant(1 / 255), constant(0.8))

    def part(n: int) -> hl.Expr:
        k = hl.select(hue + n >= 6, hue + (n - 6), hue + n)
        return value * (1 - saturation * hl.clamp(hl.min(k, 4 - k), 0, 1))

    return _output(_word([part(5), part(3), part(1), alpha]), inputs, schedule)


def blend(inputs: Inputs, schedule: Schedule) -> hl.Func:
    lower, upper = (_levels(inputs.at_pixel(image)) for image in (inputs.first, inputs.second))
    gain = constant(0.8 / 255**2)
    levels = [p + p * (255 - p) * (q * (2 * gain) - 255 * gain) for p, q in zip(lower, upper)]
    return _output(_word(levels), inputs, schedule)


def wave(inputs: Inputs, schedule: Schedule) -> hl.Func:
    u, v = inputs.position()
    of_column, of_row = hl.Func("of_column"), hl.Func("of_row")
    of_column[x] = constant(0.03) * sine_and_cosine(20 * u)[0]
    of_row[y] = constant(0.03) * sine_and_cosine(20 * v)[0]
    of_column.compute_root().vectorize(x, schedule.lanes)
    of_row.compute_root().vectorize(y, schedule.lanes)
    return _warp(u + of_row[y], v + of_column[x], inputs, schedule)


def twirl(inputs: Inputs, schedule: Schedule) -> hl.Func:
    u, v = inputs.position()
    fade = hl.max(1 - hl.sqrt(u * u + v * v), 0)
    sine, cosine = sine_and_cosine(4 * fade * fade)
    return _warp(u * cosine - v * sine, u * sine + v * cosine, inputs, schedule)


def planet(inputs: Inputs, schedule: Schedule) -> hl.Func:
    u, v = inputs.position()
    longitude = polar_angle(v, u) * constant(1 / math.pi) - 1
    rise = first_quadrant_angle(2 * hl.sqrt(u * u + v * v), constant(1))
    return _warp(longitude, rise * constant(4 / math.pi) - 1, inputs, schedule)


def droste(inputs: Inputs, schedule: Schedule) -> hl.Func:
    u, v = inputs.position()
    period = math.log(4)
    slope = constant(period / (2 * math.pi))
    log_radius, angle = 0.5 * hl.log(u * u + v * v), polar_angle(v, u)
    copies = (log_radius + slope * angle) * constant(1 / period)
    radius = hl.exp((copies - hl.floor(copies) - 1) * constant(period))
    sine, cosine = sine_and_cosine(angle - slope * log_radius)
    return _warp(radius * cosine, radius * sine, inputs, schedule)


def mandelbrot(inputs: Inputs, schedule: Schedule) -> hl.Func:
    steps, early_steps = 32, 6
    u, v = inputs.position()
    real, imaginary = 1.25 * u - constant(0.7), 1.25 * v

    # Halide has no loop exit, so lanes run on past their escape and merely stop counting.
    def advanced(state: hl.FuncRef) -> tuple[hl.Expr, hl.Expr, hl.Expr]:
        a, b, count = (state[n] for n in range(3))
        inside = a * a + b * b < 4
        return a * a - b * b + real, 2 * a * b + imaginary, hl.select(inside, count + 1, count)

    def stage(name: str, start: tuple[hl.Expr, ...], domain: hl.RDom) -> hl.Func:
        state = hl.Func(name)
        state[x, y] = start
        a, b, count = advanced(state[x, y])
        # An update loops over a domain only if it mentions it.
        state[x, y] = (a, b, count + 0 * domain.x)
        return state

    # The first step always leads from 0 to c.
    start = (real, imaginary, hl.i32(1))
    if schedule.variant == "skip":
        early = stage("early", start, hl.RDom([(1, early_steps - 1)]))
        block, member = hl.Var("block"), hl.RDom([(0, schedule.lanes)])
        deepest = hl.Func("deepest")
        deepest[block, y] = hl.i32(0)
        deepest[block, y] = hl.max(
            deepest[block, y], early[block * schedule.lanes + member.x, y][2]
        )
        later_steps = hl.RDom([(early_steps, steps - early_steps)])
        later_steps.where(deepest[x // schedule.lanes, y] == early_steps)
        last = stage("late", tuple(early[x, y][n] for n in range(3)), later_steps)
        stages = [early, last]
    else:
        last = stage("all", start, hl.RDom([(1, steps - 1)]))
        stages = [last]

    grey = hl.f32(last[x, y][2]) * (255 / steps)
    output = _output(_word([grey, grey, grey, constant(255)]), inputs, schedule)
    for state in stages:
        state.compute_at(output, vector).vectorize(x, schedule.lanes)
        state.update().vectorize(x, schedule.lanes)
    if schedule.variant == "skip":
        deepest.compute_at(output, vector).update().atomic().vectorize(member.x)
    return output


def _stage(stage: hl.Func, output: hl.Func, schedule: Schedule) -> None:
    """Stores a function that several rows of a tile read."""
    if schedule.variant == "plain":
        stage.compute_at(output, tile_x)
    else:
        stage.store_at(output, tile_x).compute_at(output, inner_y)
    stage.vectorize(x, schedule.lanes)


def _convolved(
    texel: Callable[[hl.Expr, hl.Expr], list[hl.Expr]],
    taps: dict[int, float],
    finish: Callable[[list[hl.Expr]], list[hl.Expr]],
    inputs: Inputs,
    schedule: Schedule,
) -> hl.Func:
    """The same symmetric taps across and then down, tile by tile."""
    channel = hl.Var("channel")
    source, across, down = (hl.Func(name) for name in ("source", "across", "down"))

    def weighted(at: Callable[[int], hl.Expr]) -> hl.Expr:
        # Several running sums hide the latency of an addition.
        terms = [constant(w) * (at(k) + at(-k) if k else at(0)) for k, w in taps.items() if k >= 0]
        sums = [sum(terms[n + 2 :: 2], terms[n]) for n in (0, 1)]
        return sums[0] + sums[1]

    source[x, channel, y] = hl.mux(channel, texel(x, y))
    across[x, channel, y] = weighted(lambda k: source[x + k, channel, y])
    down[x, channel, y] = weighted(lambda k: across[x, channel, y + k])
    output = _output(_word(finish([down[x, n, y] for n in range(4)])), inputs, schedule)

    down.compute_at(output, inner_y).vectorize(x, schedule.lanes)
    _stage(across, output, schedule)
    source.compute_at(across, y).bound(channel, 0, 4).reorder(channel, x).unroll(channel)
    source.vectorize(x, min(schedule.lanes, 16))
    return output


def _nearest_inside(inputs: Inputs, column: hl.Expr, row: hl.Expr) -> hl.Expr:
    last = inputs.side - 1
    return inputs.first[hl.clamp(row, 0, last) * inputs.side + hl.clamp(hl.likely(column), 0, last)]


def _black_outside(inputs: Inputs, column: hl.Expr, row: hl.Expr) -> hl.Expr:
    inside = (hl.min(column, row) >= 0) & (hl.max(column, row) < inputs.side)
    return hl.select(inside, hl.likely(_nearest_inside(inputs, column, row)), hl.u32(255) << 24)


def soften(inputs: Inputs, schedule: Schedule) -> hl.Func:
    """Not 25 samples but their sum worked out by hand, which is a separable stencil."""
    taps: dict[int, float] = defaultdict(float)
    for step in range(-2, 3):
        whole, part = divmod(step * 0.0012 * (inputs.side - 1) / 2, 1)
        taps[int(whole)] += (1 - part) / 5
        taps[int(whole) + 1] += part / 5

    def texel(column: hl.Expr, row: hl.Expr) -> list[hl.Expr]:
        *colour, alpha = _levels(_black_outside(inputs, column, row))
        return [*(level * alpha for level in colour), alpha]

    def straightened(sums: list[hl.Expr]) -> list[hl.Expr]:
        scale = 1 / hl.max(sums[3], constant(1e-6))
        return [*(total * scale for total in sums[:3]), sums[3]]

    return _convolved(texel, taps, straightened, inputs, schedule)


def _gaussian(
    deviation: float,
    finish: Callable[[list[hl.Expr]], list[hl.Expr]],
    inputs: Inputs,
    schedule: Schedule,
) -> hl.Func:
    """A direct convolution, cut off at three deviations."""
    pixels = deviation * (inputs.side - 1) / 2
    reach = math.ceil(3 * pixels)
    bell = {k: math.exp(-((k / pixels) ** 2) / 2) for k in range(-reach, reach + 1)}
    taps = {k: weight / sum(bell.values()) for k, weight in bell.items()}

    def texel(column: hl.Expr, row: hl.Expr) -> list[hl.Expr]:
        return _levels(_nearest_inside(inputs, column, row))

    return _convolved(texel, taps, finish, inputs, schedule)


def blur(inputs: Inputs, schedule: Schedule) -> hl.Func:
    return _gaussian(0.005, lambda sums: sums, inputs, schedule)


def unsharp(inputs: Inputs, schedule: Schedule) -> hl.Func:
    def sharpened(blurred: list[hl.Expr]) -> list[hl.Expr]:
        own = _levels(inputs.at_pixel(inputs.first))
        return [hl.clamp(c + (c - soft) * constant(1.2), 0, 255) for c, soft in zip(own, blurred)]

    return _gaussian(0.001, sharpened, inputs, schedule)


def edges(inputs: Inputs, schedule: Schedule) -> hl.Func:
    """Each pixel's brightness is computed once, and the gain is folded into it."""
    word = _black_outside(inputs, x, y)
    grey = hl.Func("grey")
    if schedule.variant == "fixed":
        red, green, blue = (hl.u16((word >> n) & 255) for n in (0, 8, 16))
        grey[x, y] = hl.i16((red * 77 + green * 150 + blue * 29) >> 3)
    else:
        red, green, blue, _ = _levels(word)
        grey[x, y] = red * constant(0.1495) + green * constant(0.2935) + blue * constant(0.057)
    rising = grey[x + 1, y - 1] - grey[x - 1, y + 1]
    falling = grey[x + 1, y + 1] - grey[x - 1, y - 1]
    across = hl.f32(rising + falling + 2 * (grey[x + 1, y] - grey[x - 1, y]))
    up = hl.f32(rising - falling + 2 * (grey[x, y - 1] - grey[x, y + 1]))
    length = hl.sqrt(across * across + up * up) * (1 / 64 if schedule.variant == "fixed" else 1.0)
    level = hl.reinterpret(hl.UInt(32), hl.i32(hl.min(length, 255) + 0.5))
    output = _output(level * 0x010101 | hl.u32(255) << 24, inputs, schedule)
    _stage(grey, output, schedule)
    return output


def dilate(inputs: Inputs, schedule: Schedule) -> hl.Func:
    """Separable, on bytes. The input is opaque, so repeating its border is as good as black.

    "down" takes the maximum down the columns first, straight from the image. "doubling" then goes
    across by pairs, fours and sevens.
    """
    length, last = 4 * inputs.side, inputs.side - 1
    lanes = 4 * schedule.lanes
    width, height = schedule.tile or (inputs.side, 1)
    first, pairs, output = (hl.Func(name) for name in ("first", "pairs", "output"))

    def byte(column: hl.Expr, row: hl.Expr) -> hl.Expr:
        inside = hl.clamp(hl.likely(column), 0, length - 1)
        value = inputs.first_bytes[hl.clamp(row, 0, last) * length + inside]
        return hl.select((column >= 0) & (column < length), hl.likely(value), hl.u8(0))

    steps = range(-3, 4)
    if schedule.variant == "sliding":
        first[x, y] = hl.max(*(byte(x + 4 * k, y) for k in steps))
        output[x, y] = hl.max(*(first[x, y + k] for k in steps))
    else:
        first[x, y] = hl.max(*(byte(x, y + k) for k in steps))
        pairs[x, y] = hl.max(first[x, y], first[x + 4, y])
        output[x, y] = (
            hl.max(*(pairs[x + 4 * k, y] for k in (-3, -1, 1, 2)))
            if schedule.variant == "doubling"
            else hl.max(*(first[x + 4 * k, y] for k in steps))
        )
    output.bound(x, 0, length).bound(y, 0, inputs.side)
    output.tile(x, y, tile_x, tile_y, x, inner_y, 4 * min(width, inputs.side), height)
    output.vectorize(x, lanes)
    first.compute_at(output, inner_y).vectorize(x, lanes)
    if schedule.variant == "sliding":
        first.store_at(output, tile_x)
    if schedule.variant == "doubling":
        pairs.compute_at(output, inner_y).vectorize(x, lanes)
    return output


def look(inputs: Inputs, schedule: Schedule) -> hl.Func:
    """The four steps as one formula; "table" looks the first two up by the level."""
    *colour, alpha = _levels(inputs.at_pixel(inputs.first))

    def curved(level: hl.Expr) -> hl.Expr:
        v = hl.min(hl.fast_pow(level * constant(1.1 / 255), constant(0.85)), 1)
        return v * (constant(0.6) + v * (constant(1.2) - constant(0.8) * v))

    if schedule.variant == "table":
        curve = hl.Func("curve")
        curve[x] = curved(hl.f32(x))
        curve.compute_root()
        word = inputs.at_pixel(inputs.first)
        red, green, blue = (curve[hl.i32(hl.u8(word >> n))] for n in (0, 8, 16))
    else:
        red, green, blue = (curved(level) for level in colour)
    grey = red * constant(0.299 / 5) + green * constant(0.587 / 5) + blue * constant(0.114 / 5)
    u, v = inputs.position()
    light = constant(1.25 * 255) - constant(1.25 * 255 * 0.3) * (u * u + v * v)
    levels = [hl.clamp((c - grey) * light, 0, 255) for c in (red, green, blue)]
    return _output(_word([*levels, alpha]), inputs, schedule)


@dataclass(frozen=True)
class Filter:
    define: Callable[[Inputs, Schedule], hl.Func]
    # What is worth trying, and the fastest of that with AVX-512 and with narrower vectors.
    candidates: list[Schedule]
    wide: Schedule
    narrow: Schedule


_SQUARE, _FLAT, _TALL = (64, 64), (256, 32), (64, 512)
_POINT = [Schedule(lanes) for lanes in (8, 16, 32, 64)]
_LOOP = [Schedule(n, None, kind) for kind in ("plain", "skip") for n in (16, 32, 64, 128)]
_STENCIL = [
    Schedule(lanes, (width, height), variant)
    for variant in ("plain", "sliding")
    for lanes in (16, 32)
    for width in (32, 64, 256, 512)
    for height in (64, 512)
]
_STRIPS = ((256, 64), (512, 512), (4096, 32), (4096, 512))
_EDGES = [
    Schedule(n, t, v) for v in ("plain", "sliding", "fixed") for t in _STRIPS for n in (16, 32)
]
_DILATE = [
    Schedule(n, t, v) for v in ("sliding", "down", "doubling") for t in _STRIPS for n in (8, 16, 32)
]
_LOOK = [Schedule(lanes, None, kind) for kind in ("plain", "table") for lanes in (8, 16, 32, 64)]
_WARP = [
    Schedule(lanes, tile, variant)
    for variant in ("fused", "split", "pairs")
    for tile in (_SQUARE, _FLAT, None)
    for lanes in (8, 16, 32)
]


def _pairs(lanes: int, tile: tuple[int, int] | None = None) -> Schedule:
    return Schedule(lanes, tile, "pairs")


FILTERS = {
    "invert": Filter(invert, _POINT, Schedule(16), Schedule(32)),
    "grade": Filter(grade, _POINT, Schedule(32), Schedule(32)),
    "blend": Filter(blend, _POINT, Schedule(64), Schedule(32)),
    "wave": Filter(wave, _WARP, _pairs(16), _pairs(16)),
    "twirl": Filter(twirl, _WARP, _pairs(32, _SQUARE), _pairs(32, _SQUARE)),
    "planet": Filter(planet, _WARP, _pairs(16, _SQUARE), _pairs(32, _SQUARE)),
    "droste": Filter(droste, _WARP, _pairs(32), _pairs(32)),
    "mandelbrot": Filter(mandelbrot, _LOOP, Schedule(64, None, "skip"), Schedule(64, None, "skip")),
    "soften": Filter(soften, _STENCIL, Schedule(32, _TALL), Schedule(16, _TALL, "sliding")),
    "blur": Filter(blur, _STENCIL, Schedule(32, (32, 512)), Schedule(32, (32, 512))),
    "edges": Filter(
        edges, _EDGES, Schedule(32, (4096, 32), "fixed"), Schedule(32, (512, 512), "sliding")
    ),
    "dilate": Filter(
        dilate, _DILATE, Schedule(16, (4096, 32), "down"), Schedule(8, (4096, 32), "down")
    ),
    "unsharp": Filter(unsharp, _STENCIL, Schedule(16, _TALL), Schedule(16, _TALL)),
    "look": Filter(look, _LOOK, Schedule(16, None, "table"), Schedule(32, None, "table")),
}
