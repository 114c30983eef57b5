package dev.moire.internal.gui.files;

import dev.moire.internal.document.FilterRef;
import dev.moire.internal.gui.model.ScriptOrigin;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.syntax.Design;
import dev.moire.internal.syntax.ShaderText;
import dev.moire.internal.syntax.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javafx.scene.control.ButtonType;

/**
 * Saves the scripts of steps in files of their own, and follows what other programs do to those.
 */
public record ScriptSaver(EditorContext context) {
  /** The scripts that differ from their files. */
  List<StepScript> edited() {
    return context.model().stack().get().stream()
        .filter(script -> script.isEdited() && script.origin().file().isPresent())
        .toList();
  }

  /** Returns whether all were saved. */
  boolean saveEdited() {
    return edited().stream().allMatch(this::save);
  }

  private boolean save(StepScript script) {
    Path file = script.origin().file().orElseThrow();
    String onDisk =
        ScriptOrigin.orMissing(script.origin().ref(), context.library().catalogue())
            .source()
            .text();
    if (!Files.exists(file) || onDisk.equals(script.origin().source().text())) {
      return write(script, file);
    }
    ButtonType answer = Saver.askAboutChange(context, script.title());
    return answer.equals(Saver.OVERWRITE)
        ? write(script, file)
        : answer.equals(Saver.ELSEWHERE) && saveAs(script);
  }

  public boolean saveAs(StepScript script) {
    String extension =
        script.origin().file().isPresent() ? "" : extensionOf(new Source("", script.text().get()));
    return context
        .chooseTarget("Save script", FileKind.SCRIPT, script.title() + extension)
        .filter(file -> write(script, file))
        .isPresent();
  }

  /** The step then refers to the file. */
  boolean write(StepScript script, Path file) {
    return context.save(
        file,
        () -> {
          EditorContext.writeText(file, script.text().get());
          var ref = new FilterRef.File(file.toAbsolutePath().normalize());
          if (ref.equals(script.origin().ref())) {
            context.model().scriptSaved(script);
          } else {
            context.model().refreshLibrary();
            context
                .model()
                .edit(
                    "Save " + file.getFileName(),
                    project -> project.withStep(script.name(), step -> step.withFilter(ref)));
          }
        });
  }

  /** Takes over what other programs wrote to the files of scripts that are not edited. */
  public void followDisk() {
    context
        .model()
        .reload()
        .forEach(
            script ->
                context.notice().set("Reloaded " + script.title() + ", which changed on disk"));
  }

  /** The extension of a new file for a text. */
  static String extensionOf(Source source) {
    return ShaderText.isShader(source) ? ".glsl" : Design.isComposition(source) ? ".mmc" : ".mm";
  }
}
