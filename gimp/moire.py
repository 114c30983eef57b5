#!/usr/bin/env python3
"""Moire's plug-in for GIMP 3. It hands layers to the `moire` command as files, and takes one back.

The image is not touched until the result is there, so a failure or a cancelled run changes nothing.
"""

import ctypes
import json
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import gi

gi.require_version("Gegl", "0.4")
gi.require_version("Gimp", "3.0")
from gi.repository import Gegl, Gimp, Gio, GLib, GObject  # noqa: E402

PROCEDURE = "plug-in-moire"

# `moire gimp install` writes the path of the launcher here.
LAUNCHER = Path(__file__).with_name("launcher.txt")

# The editor sees the other layers at this size at most. The result is made from the whole ones.
PREVIEW_SIDE = 2048

# Filters expect the encoding of the image's profile, so linear light goes to the next depth up.
# Whatever is not listed becomes float.
EXCHANGE_PRECISION = {
    Gimp.Precision.U8_NON_LINEAR: Gimp.Precision.U8_NON_LINEAR,
    Gimp.Precision.U8_LINEAR: Gimp.Precision.U16_NON_LINEAR,
    Gimp.Precision.U16_NON_LINEAR: Gimp.Precision.U16_NON_LINEAR,
}


class MoireError(Exception):
    """Its message is for the user."""


def end_with_parent() -> None:
    """GIMP cancels a plug-in by killing it. Linux then stops Moire too."""
    set_parent_death_signal = 1
    ctypes.CDLL(None).prctl(set_parent_death_signal, signal.SIGTERM)


def moire(*arguments: str | Path) -> str:
    """Runs a command of Moire's, and gives its standard output."""
    launcher = LAUNCHER.read_text(encoding="utf-8") if LAUNCHER.exists() else ""
    if not Path(launcher).is_file():
        raise MoireError(f"Moire is no longer at '{launcher}'. Run 'moire gimp install' again.")
    with subprocess.Popen(
        [launcher, *arguments],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        encoding="utf-8",
        errors="replace",
        preexec_fn=end_with_parent if sys.platform == "linux" else None,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    ) as process:
        while True:
            try:
                output, messages = process.communicate(timeout=0.1)
                break
            except subprocess.TimeoutExpired:
                Gimp.progress_pulse()
    if process.returncode != 0:
        raise MoireError(messages.strip()[:2000] or f"Moire ended with {process.returncode}.")
    for line in messages.splitlines():
        if line.startswith("moire: warning: "):
            Gimp.message(line)
    return output


@contextmanager
def work_folder() -> Iterator[Path]:
    """A folder for one run. Those that killed runs have left are removed after a week."""
    parent = Path(Gimp.cache_directory(), "moire")
    parent.mkdir(parents=True, exist_ok=True)
    for old in parent.iterdir():
        if time.time() - old.stat().st_mtime > 7 * 24 * 3600:
            shutil.rmtree(old, ignore_errors=True)
    with tempfile.TemporaryDirectory(dir=parent) as folder:
        yield Path(folder)


def add_layer(
    image: Any, name: str, like: Any, alpha: bool, parent: Any = None, position: int = 0
) -> Any:
    """Adds an empty layer of another one's size."""
    colours = "GRAY" if image.get_base_type() == Gimp.ImageBaseType.GRAY else "RGB"
    kind = getattr(Gimp.ImageType, f"{colours}A_IMAGE" if alpha else f"{colours}_IMAGE")
    mode = image.get_default_new_layer_mode()
    layer = Gimp.Layer.new(image, name, like.get_width(), like.get_height(), kind, 100, mode)
    image.insert_layer(layer, parent, position)
    return layer


def copy_pixels(source: Any, buffer: Any) -> None:
    """Copies a layer into a buffer, whose precision and colour space may be others."""
    whole = buffer.get_extent()
    source.get_buffer().copy(whole, Gegl.AbyssPolicy.NONE, buffer, whole)
    buffer.flush()


def export(layer: Any, folder: Path, longest_side: int = sys.maxsize) -> Path:
    """Writes a layer's own pixels and its image's profile to a file that is named after it."""
    image, width, height = layer.get_image(), layer.get_width(), layer.get_height()
    precision = EXCHANGE_PRECISION.get(image.get_precision(), Gimp.Precision.FLOAT_NON_LINEAR)
    options: dict[str, object]
    if precision == Gimp.Precision.FLOAT_NON_LINEAR:
        kind, options = "tiff", {"compression": "none", "save-transparent-pixels": True}
    else:
        kind, options = "png", {"compression": 0, "save-transparent": True}
    name = re.sub(r"[^\w #()-]", "_", layer.get_name())[:60]
    file = Path(tempfile.mkdtemp(dir=folder), f"{name}.{kind}")

    copy = Gimp.Image.new_with_precision(width, height, image.get_base_type(), precision)
    try:
        copy.undo_disable()
        if profile := image.get_color_profile():
            copy.set_color_profile(profile)
        # Adding alpha would cost the last bits of 16 under some profiles.
        copy_pixels(layer, add_layer(copy, name, layer, layer.has_alpha()).get_buffer())
        if (scale := longest_side / max(width, height)) < 1:
            copy.scale(max(1, round(width * scale)), max(1, round(height * scale)))
        exporter = Gimp.get_pdb().lookup_procedure(f"file-{kind}-export")
        config = exporter.create_config()
        for key, value in {
            **options,
            "run-mode": Gimp.RunMode.NONINTERACTIVE,
            "image": copy,
            "file": Gio.File.new_for_path(str(file)),
            "include-color-profile": profile is not None,
            "include-thumbnail": False,
        }.items():
            config.set_property(key, value)
        if exporter.run(config).index(0) != Gimp.PDBStatusType.SUCCESS:
            raise MoireError(Gimp.get_pdb().get_last_error())
    finally:
        copy.delete()
    return file


def filter_word(preset: str, folder: Path) -> str:
    """How a command line names a preset, which may be given as its JSON text."""
    if not preset.lstrip().startswith("{"):
        return preset
    file = folder / "preset.json"
    file.write_text(preset, encoding="utf-8")
    return str(file)


def text(config: Any, argument: str) -> str:
    """Script-Fu gives None for a string that the caller left out."""
    return config.get_property(argument) or ""


def all_layers(layers: list[Any]) -> Iterator[Any]:
    for layer in layers:
        yield layer
        if layer.is_group():
            yield from all_layers(layer.get_children())


def edit(layer: Any, config: Any, folder: Path) -> bool:
    """Lets the user change the arguments in the editor, and tells whether they were applied."""
    image = layer.get_image()
    preset, last = text(config, "preset"), text(config, "layers").splitlines()
    # The last preset counts its inputs in the order of the layers that it had.
    others = [other for other in all_layers(image.get_layers()) if other != layer]
    others.sort(key=lambda other: [*last, other.get_name()].index(other.get_name()))
    names = [other.get_name() for other in others]
    files = [export(layer, folder), *(export(other, folder, PREVIEW_SIDE) for other in others)]
    answer = folder / "applied.json"
    opened = [filter_word(preset, folder)] if preset else []
    if opened and not is_usable(opened[0]):
        opened = []
    choice = moire("gui", *opened, *files, "--apply", answer)
    if not answer.exists():
        return False

    used: list[str] = []

    def renumber(member: dict[str, Any]) -> dict[str, Any]:
        if member.keys() != {"input"} or not isinstance(member["input"], int):
            return member
        if member["input"] == 1:
            return member
        name = names[member["input"] - 2]
        if name not in used:
            used.append(name)
        return {"input": used.index(name) + 2}

    applied = json.loads(answer.read_text(encoding="utf-8"), object_hook=renumber)
    config.set_property("preset", json.dumps(applied))
    config.set_property("layers", "\n".join(used))
    config.set_property("new-layer", choice.split()[-1] == "new-layer")
    return True


def is_usable(preset: str) -> bool:
    """The last preset may name a file that has gone, which must not keep the editor shut."""
    try:
        moire("check", preset)
    except MoireError as error:
        Gimp.message(f"The last filter cannot be opened again.\n{error}")
        return False
    return True


def render(layer: Any, config: Any, folder: Path) -> Path:
    preset = text(config, "preset")
    if not preset:
        raise MoireError("A preset is needed: a file, the name of a filter, or JSON text.")
    files = [export(layer, folder)]
    for name in text(config, "layers").splitlines():
        other = layer.get_image().get_layer_by_name(name)
        if other is None:
            raise MoireError(f"The filter reads the layer '{name}', which this image lacks.")
        files.append(export(other, folder))
    result = folder / f"result{files[0].suffix}"
    moire("render", filter_word(preset, folder), *files, "-o", result)
    return result


def put_back(file: Path, layer: Any, as_new_layer: bool) -> None:
    """Puts the result into the selected part of the layer or of a new one, as one undo step."""
    image = layer.get_image()
    loaded = Gimp.file_load(Gimp.RunMode.NONINTERACTIVE, Gio.File.new_for_path(str(file)))
    if loaded is None:
        raise MoireError(Gimp.get_pdb().get_last_error())
    result = loaded.get_layers()[0]
    fits = (result.get_width(), result.get_height()) == (layer.get_width(), layer.get_height())
    image.undo_group_start()
    try:
        target = layer
        if as_new_layer or not fits or layer.is_group() or layer.get_lock_content():
            place = layer.get_parent(), image.get_item_position(layer)
            target = add_layer(image, f"{layer.get_name()} (Moire)", result, True, *place)
            target.set_offsets(*layer.get_offsets()[1:])
        elif result.has_alpha() and not layer.has_alpha():
            layer.add_alpha()
        copy_pixels(result, target.get_shadow_buffer())
        target.merge_shadow(True)
        target.free_shadow()
        target.update(0, 0, target.get_width(), target.get_height())
    finally:
        image.undo_group_end()
        loaded.delete()
    Gimp.displays_flush()


def check_target(layer: Any) -> None:
    if not layer.is_valid():
        raise MoireError("The layer is gone.")
    if not layer.is_layer():
        raise MoireError("Moire works on layers, and a mask or a channel is selected.")
    if not layer.mask_intersect()[0]:
        raise MoireError("No part of the layer is selected.")


def run(procedure: Any, mode: Any, image: Any, layers: list[Any], config: Any, _: object) -> Any:
    try:
        if len(layers) != 1:
            raise MoireError("Moire works on one layer at a time.")
        layer = layers[0]
        check_target(layer)
        Gegl.init(None)
        Gimp.progress_init("Moire")
        with work_folder() as folder:
            if mode == Gimp.RunMode.INTERACTIVE:
                if not edit(layer, config, folder):
                    return procedure.new_return_values(Gimp.PDBStatusType.CANCEL, None)
                # GIMP could be used while the editor was open.
                check_target(layer)
            put_back(render(layer, config, folder), layer, config.get_property("new-layer"))
    except (MoireError, OSError) as error:
        failure = GLib.Error(str(error))
        return procedure.new_return_values(Gimp.PDBStatusType.EXECUTION_ERROR, failure)
    return procedure.new_return_values(Gimp.PDBStatusType.SUCCESS, None)


class MoirePlugIn(Gimp.PlugIn):
    def do_set_i18n(self, name: str) -> bool:
        return False

    def do_query_procedures(self) -> list[str]:
        return [PROCEDURE]

    def do_create_procedure(self, name: str) -> Any:
        procedure = Gimp.ImageProcedure.new(self, name, Gimp.PDBProcType.PLUGIN, run, None)
        procedure.set_image_types("RGB*, GRAY*")
        procedure.set_sensitivity_mask(Gimp.ProcedureSensitivityMask.DRAWABLE)
        procedure.set_menu_label("_Moire...")
        procedure.add_menu_path("<Image>/Filters")
        procedure.set_documentation(
            "Filter the layer with Moire",
            "Opens Moire's editor on the layer or, without a window, applies a preset to it.",
            name,
        )
        flags = GObject.ParamFlags.READWRITE
        procedure.add_string_argument(
            "preset", "Preset", "A preset's file or JSON text, a script, or a filter", "", flags
        )
        procedure.add_string_argument(
            "layers", "Layers", "The layers that are further inputs, one name a line", "", flags
        )
        procedure.add_boolean_argument(
            "new-layer", "New layer", "Put the result on a new layer", False, flags
        )
        return procedure


Gimp.main(MoirePlugIn.__gtype__, sys.argv)
