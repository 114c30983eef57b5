"""Chooses shaders from three corpora, and times Mesa's llvmpipe on them.

The rule: sort a corpus by name, and take the middle shader of each of eight equal parts.
"""

import argparse
import json
import re
import time
from pathlib import Path

import opengl
from opengl import CLAMP_TO_EDGE, REPEAT, Context, Uniform

PARTS = 8
SHADERTOYS = 200
ES = "#version 300 es\nprecision highp float; precision highp int; precision highp sampler2D;\n"
VERTEX = """
in vec2 corner; out vec2 isf_FragNormCoord;
void main() { isf_FragNormCoord = corner * 0.5 + 0.5; gl_Position = vec4(corner, 0, 1); }
"""
TRANSITION = """
uniform float progress, ratio; uniform sampler2D peer_from, peer_to;
in vec2 isf_FragNormCoord; out vec4 peer_colour;
vec4 getFromColor(vec2 at) { return texture(peer_from, at); }
vec4 getToColor(vec2 at) { return texture(peer_to, at); }
#define texture2D texture
%s
void main() { peer_colour = transition(isf_FragNormCoord); }
"""
SHADERTOY = """
#define HW_PERFORMANCE 1
uniform vec3 iResolution, iChannelResolution[4]; uniform float iTime, iTimeDelta;
uniform int iFrame; uniform vec4 iMouse, iDate;
uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3; out vec4 peer_colour;
%s
void main() { mainImage(peer_colour, gl_FragCoord.xy); peer_colour[3] = 1.0; }
"""
ISF = """
uniform int PASSINDEX, FRAMEINDEX; uniform vec2 RENDERSIZE; uniform float TIME, TIMEDELTA;
uniform vec4 DATE; in vec2 isf_FragNormCoord;
#define IMG_SIZE(image) vec2(textureSize(image, 0))
#define IMG_NORM_PIXEL(image, at) texture2D(image, at)
#define IMG_PIXEL(image, at) texture2D(image, (at) / IMG_SIZE(image))
#define IMG_THIS_PIXEL(image) texture2D(image, isf_FragNormCoord)
#define IMG_THIS_NORM_PIXEL IMG_THIS_PIXEL
"""
ISF_TYPES = {
    "image": "sampler2D",
    "long": "int",
    "event": "bool",
    "color": "vec4",
    "point2D": "vec2",
}


def transitions(root: Path) -> dict[str, str]:
    return {file.name: file.read_text() for file in root.glob("transitions/*.glsl")}


def isf_files(root: Path) -> dict[str, str]:
    """Those of one pass that need no other file and no sound."""
    texts = {
        file.name: file.read_text(errors="replace")
        for file in root.glob("ISF/*.fs")
        if not file.with_suffix(".vs").exists()
    }
    further = re.compile('"(PASSES|IMPORTED|audio|audioFFT)"')
    return {name: text for name, text in texts.items() if not further.search(text)}


def shadertoys(root: Path) -> dict[str, str]:
    """Of the first 200 of one pass under MIT or CC0, those whose inputs are all textures."""
    others = ("buffer_a", "buffer_b", "buffer_c", "buffer_d", "cube_a")
    free = {}
    for file in sorted(root.glob("data/annotated/**/*.jsonl")):
        for line in file.read_bytes().splitlines():
            if re.search(rb'"license": "(mit|cc0-1.0)"', line, re.IGNORECASE):
                toy = json.loads(line)
                if not any(toy[f"{tab}_code"] for tab in others):
                    free[toy["id"]] = toy
    return {
        f"{name}.frag": f"{toy['common_code']}\n{toy['image_code']}"
        for name, toy in sorted(free.items())[:SHADERTOYS]
        if all(given.get("ctype", given.get("type")) == "texture" for given in toy["image_inputs"])
    }


def choose(arguments: argparse.Namespace) -> None:
    """Copies the chosen shaders into the current folder, and prints their names."""
    corpora = (
        transitions(arguments.transitions),
        isf_files(arguments.isf),
        shadertoys(arguments.shadertoys),
    )
    for corpus in corpora:
        names = sorted(corpus)
        if len(names) < PARTS:
            raise SystemExit("a folder is not the top of its corpus's checkout")
        for part in range(PARTS):
            name = names[len(names) * (2 * part + 1) // (2 * PARTS)]
            Path(name).write_text(corpus[name])
            print(name)


def flipped(pixels: bytes, width: int) -> bytes:
    row = 4 * width
    return b"".join(pixels[at : at + row] for at in reversed(range(0, len(pixels), row)))


def wrapped(
    file: Path, images: list[opengl.Texture], uniforms: dict[str, Uniform]
) -> tuple[str, str]:
    """The version and text of a whole fragment shader. It adds the defaults to the uniforms."""
    text = file.read_text()
    if file.suffix == ".frag":
        used = [name for n in range(4) if (name := f"iChannel{n}") in text]
        uniforms.update({name: images[n % 2] for n, name in enumerate(used)})
        return ES, SHADERTOY % text
    if file.suffix == ".glsl":
        uniforms.update(peer_from=images[0], peer_to=images[1], progress=[0.5])
        for name, many, one in re.findall(
            r"uniform \w+ (\w+).*?= *(?:\w+\((.*?)\)|([-\w.]+))", text
        ):
            words = (many or one).replace("true", "1").replace("false", "0")
            uniforms[name] = [float(word) for word in words.split(",")]
        return ES, TRANSITION % text
    declarations = ISF
    count = 0
    header = json.loads(text[text.index("{") : text.index("*/")], strict=False)
    for given in header["INPUTS"]:
        name, kind = given["NAME"], given["TYPE"]
        declarations += f"uniform {ISF_TYPES.get(kind, kind)} {name};\n"
        if kind == "image":
            uniforms[name] = images[count % 2]
            count += 1
        else:
            value = given.get("DEFAULT", given.get("VALUES", [0])[0])
            uniforms[name] = value if isinstance(value, list) else [float(value)]
    return "#version 130\n", declarations + text


def measure(arguments: argparse.Namespace) -> None:
    """Prints the seconds to compile, then those of each render, and writes output.rgba."""
    gl = Context()
    width, height = arguments.size
    wrap = REPEAT if arguments.shader.suffix == ".frag" else CLAMP_TO_EDGE
    images = [
        gl.texture(width, height, flipped(Path(name).read_bytes(), width), wrap)
        for name in ("first.rgba", "second.rgba")
    ]
    uniforms: dict[str, Uniform] = {
        "ratio": [width / height],
        "RENDERSIZE": [width, height],
        "iResolution": [width, height, 1],
        "iChannelResolution[0]": [width, height, 1],
        "TIME": [arguments.time],
        "iTime": [arguments.time],
    }
    version, fragment = wrapped(arguments.shader, images, uniforms)
    # llvmpipe makes its machine code when it first draws.
    start = time.perf_counter()
    program = gl.program(version + VERTEX, version + fragment)
    gl.bind(program, uniforms, gl.texture(4, 4, bytes(64), wrap))
    gl.draw()
    print(time.perf_counter() - start)
    output = gl.texture(width, height, bytes(4 * width * height), wrap)
    gl.bind(program, uniforms, output)
    least, most = arguments.runs
    times: list[float] = []
    while len(times) < least or (sum(times) < arguments.seconds and len(times) < most):
        start = time.perf_counter()
        gl.draw()
        times.append(time.perf_counter() - start)
    print(*times, sep="\n")
    Path("output.rgba").write_bytes(flipped(gl.read(output), width))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(required=True)
    commands.add_parser("version").set_defaults(run=lambda _: print(Context().describe()))
    chooser = commands.add_parser("choose")
    for corpus in ("transitions", "isf", "shadertoys"):
        chooser.add_argument(corpus, type=Path)
    chooser.set_defaults(run=choose)
    timer = commands.add_parser("time")
    timer.add_argument("shader", type=Path)
    timer.add_argument("--size", type=int, nargs=2, required=True)
    timer.add_argument("--time", type=float, required=True)
    timer.add_argument("--seconds", type=float, required=True)
    timer.add_argument("--runs", type=int, nargs=2, required=True)
    timer.set_defaults(run=measure)
    arguments = parser.parse_args()
    arguments.run(arguments)


if __name__ == "__main__":
    main()
