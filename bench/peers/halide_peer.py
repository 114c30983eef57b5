"""Times a Halide filter on one thread.

"time" reads first.rgba and second.rgba from the current folder, prints the seconds of each render
and writes output.rgba. "tune" tries every candidate schedule on random pixels instead.
"""

import argparse
import re
import time
from collections.abc import Callable
from pathlib import Path

import halide as hl
import numpy as np

from halide_filters import FILTERS, Filter, Inputs, Schedule

_AVX2 = "x86-64-linux-avx-avx2-f16c-fma-sse41"
_SSE2 = "x86-64-linux"
_ALIGNMENT = 64


def _target(cpu: str) -> hl.Target:
    target = (
        hl.get_host_target() if cpu == "host" else hl.Target({"avx2": _AVX2, "sse2": _SSE2}[cpu])
    )
    for feature in (
        hl.TargetFeature.JIT,
        hl.TargetFeature.NoAsserts,
        hl.TargetFeature.NoBoundsQuery,
    ):
        target = target.with_feature(feature)
    return target


def _aligned(words: np.ndarray) -> np.ndarray:
    room = np.empty(words.size + _ALIGNMENT, np.uint32)
    skip = -room.ctypes.data % _ALIGNMENT // room.itemsize
    copy = room[skip : skip + words.size]
    copy[:] = words
    return copy


def _compiled(
    chosen: Filter, schedule: Schedule, target: hl.Target, images: list[np.ndarray], side: int
) -> Callable[[], float]:
    """Gives what renders from the first two images into the third and returns its seconds."""
    first, second, result = images
    inputs = Inputs(side, hl.Buffer(first), hl.Buffer(second), hl.Buffer(first.view(np.uint8)))
    function = chosen.define(inputs, schedule)
    function.compile_jit(target)
    in_bytes = function.output_types()[0] == hl.UInt(8)
    output = hl.Buffer((result.view(np.uint8) if in_bytes else result).reshape(side, -1).T)

    def render() -> float:
        start = time.perf_counter()
        function.realize(output, target)
        return time.perf_counter() - start

    render()
    return render


def _time(chosen: Filter, target: hl.Target, side: int, seconds: float, runs: list[int]) -> None:
    images = [_aligned(np.fromfile(name, np.uint32)) for name in ("first.rgba", "second.rgba")]
    images.append(_aligned(np.zeros(side * side, np.uint32)))
    schedule = chosen.wide if target.has_feature(hl.TargetFeature.AVX512) else chosen.narrow
    render = _compiled(chosen, schedule, target, images, side)
    times: list[float] = []
    least, most = runs
    while len(times) < least or (sum(times) < seconds and len(times) < most):
        times.append(render())
    print(*times, sep="\n")
    images[2].tofile("output.rgba")


def _tune(chosen: Filter, target: hl.Target, side: int) -> None:
    random = np.random.default_rng(1)
    images = [
        _aligned(random.integers(1 << 32, size=side * side, dtype=np.uint32)) for _ in range(3)
    ]
    for schedule in chosen.candidates:
        render = _compiled(chosen, schedule, target, images, side)
        nanos = min(render() for _ in range(5)) * 1e9 / side**2
        print(f"{nanos:6.2f} ns a pixel  {schedule}", flush=True)


def _library_name() -> str:
    """The module has no version of its own, but the file name of the library behind it does."""
    return " ".join(set(re.findall(r"libHalide\S*", Path("/proc/self/maps").read_text())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["time", "tune"])
    parser.add_argument("filter", choices=FILTERS)
    parser.add_argument("--cpu", choices=["host", "avx2", "sse2"], default="host")
    parser.add_argument("--size", type=int, default=4096)
    parser.add_argument("--seconds", type=float, default=0.5)
    parser.add_argument("--runs", type=int, nargs=2, default=[3, 101], metavar=("LEAST", "MOST"))
    parser.add_argument("--version", action="version", version=_library_name())
    options = parser.parse_args()
    chosen, target = FILTERS[options.filter], _target(options.cpu)
    if options.action == "time":
        _time(chosen, target, options.size, options.seconds, options.runs)
    else:
        _tune(chosen, target, options.size)


if __name__ == "__main__":
    main()
