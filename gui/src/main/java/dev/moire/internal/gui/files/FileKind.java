package dev.moire.internal.gui.files;

import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.syntax.ShaderText;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** A kind of file as a chooser lists it. The first extension is the usual one. */
public record FileKind(String title, List<String> extensions) {
  static final FileKind IMAGE =
      new FileKind(
          "Images and clips",
          Stream.concat(ImageDecoder.EXTENSIONS.stream(), MediaDecoder.VIDEO_EXTENSIONS.stream())
              .toList());
  static final FileKind TABLE =
      new FileKind("Lookup tables", List.of("cube", "png", "tif", "tiff"));
  static final FileKind SCRIPT =
      new FileKind(
          "Scripts, shaders and compositions",
          Stream.concat(Stream.of("mm", "mmc"), ShaderText.EXTENSIONS.stream()).toList());
  static final FileKind PRESET = new FileKind("Documents and presets", List.of("json"));
  static final FileKind DOCUMENT =
      new FileKind("Documents and compositions", List.of("json", "mmc"));
  static final FileKind COMPOSITION = new FileKind("MathMap compositions", List.of("mmc"));
  static final FileKind RECIPE =
      new FileKind(
          "Presets, and images with a recipe",
          Stream.of(PRESET, IMAGE).flatMap(kind -> kind.extensions().stream()).toList());
  static final FileKind ANY =
      new FileKind(
          "Images, documents and scripts",
          Stream.of(IMAGE, SCRIPT, PRESET).flatMap(kind -> kind.extensions().stream()).toList());

  boolean includes(Path file) {
    String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
    return extensions.stream().anyMatch(extension -> name.endsWith("." + extension));
  }
}
