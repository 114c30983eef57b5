package dev.moire.internal.gui.files;

import dev.moire.internal.document.Document;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.job.PresetWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * Another program, such as GIMP, has opened the editor to be given a preset. The editor knows one
 * photo, so it holds that program's further inputs as files.
 *
 * @param answer where the preset goes
 * @param others the inputs after the photo
 */
public record ApplyRequest(Path answer, List<Path> others) {
  public ApplyRequest {
    others = others.stream().map(file -> file.toAbsolutePath().normalize()).toList();
  }

  /** A preset as the editor holds it. An input that was not given becomes the photo. */
  public Document opened(Document preset) {
    return rewired(
        preset,
        wire ->
            wire instanceof ImageRef.Input(int index) && index > 0 && index <= others.size()
                ? new ImageRef.File(others.get(index - 1))
                : photoForAnyInput(wire));
  }

  /** Writes the answer, with absolute paths, so that it can be kept anywhere. */
  void write(Document document) {
    Document preset =
        rewired(
            document,
            wire ->
                wire instanceof ImageRef.File(Path file) && others.contains(file)
                    ? new ImageRef.Input(others.indexOf(file) + 1)
                    : photoForAnyInput(wire));
    PresetFile.writeJson(
        new PresetWriter(path -> path.toAbsolutePath().toString()).write(preset), answer);
  }

  private static ImageRef photoForAnyInput(ImageRef wire) {
    return wire instanceof ImageRef.Input ? ImageRef.INPUT : wire;
  }

  private static Document rewired(Document document, UnaryOperator<ImageRef> change) {
    return document.withSteps(document.steps().stream().map(step -> step.rewired(change)).toList());
  }
}
