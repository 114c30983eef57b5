"""Checks the installed plug-in from inside GIMP's batch mode. `gimp/check` starts it."""

import os
import struct
import subprocess
from pathlib import Path
from typing import Any

from gi.repository import Gegl, Gimp, Gio

CHECKOUT = Path(os.environ["MOIRE_CHECKOUT"])
WIDTH, HEIGHT = 150, 100
UNCHANGED = '{"version": 2, "steps": [{"source": "in(xy)"}]}'
INVERTED = '{"version": 2, "steps": [{"filter": "invert"}]}'


def load(file: Path | str) -> Any:
    return Gimp.file_load(Gimp.RunMode.NONINTERACTIVE, Gio.File.new_for_path(str(file)))


def moire(*arguments: str | Path) -> None:
    subprocess.run([CHECKOUT / "moire", *arguments], check=True)


def photo(file: str = "photo.png") -> Any:
    """The one layer of a new image."""
    return load(file).get_layers()[0]


def pixels(layer: Any, encoding: str = "R'G'B'A u16") -> list[tuple[Any, ...]]:
    buffer = layer.get_buffer()
    data = buffer.get(buffer.get_extent(), 1, encoding, Gegl.AbyssPolicy.NONE)
    return list(struct.iter_unpack("4H" if encoding.endswith("u16") else "4f", data))


def difference(first: list[tuple[Any, ...]], second: list[tuple[Any, ...]]) -> float:
    pairs = zip(first, second, strict=True)
    return float(max(abs(a - b) for p, q in pairs for a, b in zip(p, q, strict=True)))


def apply(layer: Any, preset: str, layers: str = "", new_layer: bool = False) -> str:
    """Calls the plug-in, and gives its error if there is one."""
    procedure = Gimp.get_pdb().lookup_procedure("plug-in-moire")
    config = procedure.create_config()
    config.set_property("image", layer.get_image())
    config.set_core_object_array("drawables", [layer])
    config.set_property("preset", preset)
    config.set_property("layers", layers)
    config.set_property("new-layer", new_layer)
    done = procedure.run(config).index(0) == Gimp.PDBStatusType.SUCCESS
    return "" if done else str(Gimp.get_pdb().get_last_error())


def a_selection_gets_the_pixels_of_moire_render() -> None:
    moire("render", "droste", "photo.png", "-o", "droste.png")
    whole = pixels(photo("droste.png"))
    for new_layer in False, True:
        layer = photo()
        image, before = layer.get_image(), pixels(layer)
        image.select_rectangle(Gimp.ChannelOps.REPLACE, 0, 20, WIDTH, 50)
        assert apply(layer, "droste", new_layer=new_layer) == ""
        after, top, bottom = pixels(image.get_layers()[0]), 20 * WIDTH, 70 * WIDTH
        assert after[top:bottom] == whole[top:bottom] != before[top:bottom]
        if new_layer:
            assert {pixel[3] for pixel in after[:top] + after[bottom:]} == {0}
            assert pixels(layer) == before
        else:
            assert after[:top] + after[bottom:] == before[:top] + before[bottom:]


def every_precision_keeps_its_pixels_and_is_filtered_alike() -> None:
    for name in "U8", "U16", "U32", "HALF", "FLOAT":
        for encoding in "LINEAR", "NON_LINEAR":
            layer, precision = photo(), getattr(Gimp.Precision, f"{name}_{encoding}")
            if layer.get_image().get_precision() != precision:
                layer.get_image().convert_precision(precision)
            before = pixels(layer)
            assert apply(layer, UNCHANGED) == ""
            assert difference(pixels(layer), before) <= 1, precision
            assert apply(layer, INVERTED) == ""
            # Eight bits of linear light are 13 levels apart in the shadows.
            step = 13 * 257 if (name, encoding) == ("U8", "LINEAR") else 32
            negative = [(65535 - r, 65535 - g, 65535 - b, a) for r, g, b, a in before]
            assert difference(pixels(layer), negative) <= step, precision
            assert layer.get_image().get_precision() == precision


def floats_stay_beyond_white() -> None:
    layer = photo()
    layer.get_image().convert_precision(Gimp.Precision.FLOAT_NON_LINEAR)
    assert apply(layer, '{"version": 2, "steps": [{"source": "rgba:[3, -1, 0, 1]"}]}') == ""
    assert apply(layer, UNCHANGED) == ""
    assert difference(pixels(layer, "R'G'B'A float")[:1], [(3, -1, 0, 1)]) < 1e-4


def a_profile_is_the_working_space() -> None:
    moire("render", "-e", "in(xy)", "photo.png", "--profile", "adobe-rgb", "-o", "wide.png")
    moire("render", "invert", "wide.png", "-o", "wide-inverted.png")
    layer = photo("wide.png")
    assert layer.get_image().get_color_profile() is not None
    assert apply(layer, "invert") == ""
    assert pixels(layer, "RGBA float") == pixels(photo("wide-inverted.png"), "RGBA float")


def grey_stays_grey() -> None:
    layer = photo()
    layer.get_image().convert_grayscale()
    before = pixels(layer)
    assert apply(layer, "invert") == ""
    assert difference(pixels(layer), [(65535 - y,) * 3 + (a,) for y, _, _, a in before]) <= 1
    assert layer.is_gray()


def a_layer_gains_alpha_only_if_the_result_needs_it() -> None:
    layer = photo()
    assert apply(layer, "invert") == "" and not layer.has_alpha()
    assert apply(layer, '{"version": 2, "steps": [{"source": "rgba:[1, 0, 0, 0.2]"}]}') == ""
    assert apply(layer, UNCHANGED) == ""
    assert set(pixels(layer)) == {(65535, 0, 0, 13107)}


def another_layer_is_an_input_and_another_size_a_new_layer() -> None:
    layer = photo()
    image, other = layer.get_image(), layer.copy()
    image.insert_layer(other, None, 1)
    other.set_name("sky/é.1")
    other.invert(False)
    layer.set_offsets(7, 9)
    Path("second.mm").write_text("filter second (image a, image b) b(xy) end")
    assert apply(layer, "second.mm", "sky/é.1") == ""
    assert pixels(layer) == pixels(other)
    small = '{"version": 2, "steps": [{"filter": "invert"}], "settings": {"size": "30x20"}}'
    assert apply(layer, small) == ""
    made = image.get_layers()[0]
    assert (made.get_width(), made.get_offsets()[1:]) == (30, (7, 9))


def a_failure_leaves_the_image_untouched() -> None:
    layer = photo()
    layer.get_image().clean_all()
    assert "nosuch" in apply(layer, '{"version": 2, "steps": [{"source": "nosuch(xy)"}]}')
    assert "'absent'" in apply(layer, "blend", "absent")
    assert "preset is needed" in apply(layer, "")
    assert not layer.get_image().is_dirty()


def main() -> None:
    size = f"{WIDTH}x{HEIGHT}"
    sample = CHECKOUT / "samples/sample.jpg"
    moire("render", "-e", "in(xy)", sample, "-s", size, "--depth", "16", "-o", "photo.png")
    for check in (
        a_selection_gets_the_pixels_of_moire_render,
        every_precision_keeps_its_pixels_and_is_filtered_alike,
        floats_stay_beyond_white,
        a_profile_is_the_working_space,
        grey_stays_grey,
        a_layer_gains_alpha_only_if_the_result_needs_it,
        another_layer_is_an_input_and_another_size_a_new_layer,
        a_failure_leaves_the_image_untouched,
    ):
        check()
        print("passed:", check.__name__.replace("_", " "), flush=True)
