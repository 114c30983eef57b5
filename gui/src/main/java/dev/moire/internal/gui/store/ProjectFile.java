package dev.moire.internal.gui.store;

import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Words;
import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.model.ScriptOrigin;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.job.PresetReader;
import dev.moire.internal.job.PresetWriter;
import dev.moire.internal.syntax.Source;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.UnaryOperator;

/**
 * A project as a preset. What the command line has no use for, such as the photo and the snapshots,
 * is in the member {@code editor}.
 *
 * @param saved in a copy for recovery, the file that the project belongs to
 * @param namesPhoto false for a preset that suits any photo
 */
public record ProjectFile(Project project, boolean namesPhoto, Optional<Path> saved) {
  private static final String EDITOR = "editor";

  public static ProjectFile of(Project project) {
    return new ProjectFile(project, true, Optional.empty());
  }

  /** Replaces a file in one step, or throws a {@link JobException}. Paths are from its folder. */
  public void write(Path file) {
    write(file, path -> PresetFile.spell(path, file));
  }

  void write(Path file, Function<Path, String> paths) {
    var writer = new PresetWriter(paths);
    var editor = new JsonObject();
    switch (project.photo()) {
      case ImageSource.File(Path path) -> editor.addProperty("input", paths.apply(path));
      case ImageSource.Sample sample -> editor.addProperty("sample", Words.of(sample));
    }
    editor.addProperty("seconds", project.seconds());
    saved.ifPresent(path -> editor.addProperty("document", paths.apply(path)));
    var origins = new JsonObject();
    new TreeMap<>(project.origins())
        .forEach(
            (step, origin) -> {
              var json = new JsonObject();
              writer.addFilter(origin.ref(), json);
              json.addProperty("name", origin.file().isPresent() ? "" : origin.source().name());
              json.addProperty("saved", origin.source().text());
              origins.add(step, json);
            });
    var snapshots = new JsonObject();
    project
        .snapshots()
        .forEach(snapshot -> snapshots.add(snapshot.name(), writer.write(snapshot.document())));
    if (!origins.isEmpty()) {
      editor.add("edited", origins);
    }
    if (!snapshots.isEmpty()) {
      editor.add("snapshots", snapshots);
    }
    JsonObject root = writer.write(project.document());
    root.add(EDITOR, editor);
    PresetFile.writeJson(root, file);
  }

  /**
   * Reads a preset, or the recipe of an image, or throws a {@link JobException}.
   *
   * @param prepare gives each step of a document its name
   */
  public static ProjectFile read(Path file, UnaryOperator<Document> prepare) {
    JsonObject root = PresetFile.readJson(file);
    Path folder = folderOf(file);
    Function<String, Path> paths = text -> folder.resolve(text).normalize();
    var reader = new PresetReader(file.toString(), paths);
    JsonObject editor = object(root, EDITOR);
    try {
      Document document = prepare.apply(reader.read(root));
      Optional<ImageSource> photo =
          text(editor, "input")
              .<ImageSource>map(path -> new ImageSource.File(paths.apply(path)))
              .or(
                  () ->
                      text(editor, "sample")
                          .map(word -> Words.choice(word, ImageSource.Sample.values())));
      Map<String, ScriptOrigin> origins = new HashMap<>();
      JsonObject edited = object(editor, "edited");
      edited.keySet().forEach(step -> origins.put(step, origin(object(edited, step), reader)));
      JsonObject kept = object(editor, "snapshots");
      List<Project.Snapshot> snapshots =
          kept.keySet().stream()
              .map(
                  name ->
                      new Project.Snapshot(name, prepare.apply(reader.read(object(kept, name)))))
              .toList();
      float seconds =
          text(editor, "seconds")
              .map(text -> (float) Words.number(text))
              .orElse(Project.USUAL_SECONDS);
      var project =
          new Project(
              document, photo.orElse(ImageSource.Sample.LANDSCAPE), seconds, origins, snapshots);
      return new ProjectFile(
          project.withDocument(document), photo.isPresent(), text(editor, "document").map(paths));
    } catch (IllegalArgumentException e) {
      throw JobException.failure(file + ": " + e.getMessage());
    }
  }

  /** The system follows {@code ..} from where a linked folder really is. */
  static Path folderOf(Path file) {
    try {
      return file.toAbsolutePath().resolveSibling("").toRealPath();
    } catch (IOException e) {
      throw JobException.about(file, e);
    }
  }

  private static ScriptOrigin origin(JsonObject json, PresetReader reader) {
    FilterRef ref = reader.readFilter(json);
    String name =
        ref instanceof FilterRef.File(Path path) ? path.toString() : text(json, "name").orElse("");
    return new ScriptOrigin(ref, new Source(name, text(json, "saved").orElse("")));
  }

  private static JsonObject object(JsonObject json, String key) {
    return json.get(key) instanceof JsonObject member ? member : new JsonObject();
  }

  private static Optional<String> text(JsonObject json, String key) {
    return json.get(key) instanceof JsonPrimitive value
        ? Optional.of(value.getAsString())
        : Optional.empty();
  }
}
