package dev.moire.internal.gui.store;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.document.Binder;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.DocumentException;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Step;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Origin;
import dev.moire.internal.gui.model.Photo;
import dev.moire.internal.gui.model.Slot;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.job.PresetReader;
import dev.moire.internal.job.PresetWriter;
import dev.moire.internal.job.StepChecker;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The work of an editor at one moment: enough to go on from, with no script file at hand.
 *
 * @param document in which a step with unsaved text has that text as its script
 * @param origins where the script of each step came from
 */
public record Snapshot(Optional<Path> input, Document document, List<Origin> origins) {
  private static final String EDITOR = "editor";

  public static Snapshot of(EditorModel model) {
    List<Slot> slots = model.stack().get();
    return new Snapshot(
        model.input().get().flatMap(Photo::file),
        model.document().withSteps(slots.stream().map(Slot::draft).toList()),
        slots.stream().map(slot -> slot.origin().get()).toList());
  }

  /**
   * A preset, ready to be edited. A script that is missing or has errors is left for the user to
   * mend; a bad value or wire is a {@link DocumentException}, as on the command line.
   */
  public static Snapshot of(Document preset, Catalogue catalogue) {
    var checker = StepChecker.of(catalogue);
    List<Step> steps = new ArrayList<>();
    List<Origin> origins = new ArrayList<>();
    List<Optional<Filter>> filters = new ArrayList<>();
    for (Step step :
        preset.steps().isEmpty()
            ? List.of(Step.of(new FilterRef.Inline("in(xy)\n")))
            : preset.steps()) {
      Optional<Filter> filter = checker.filterIfSound(step);
      origins.add(Origin.orMissing(step.filter(), catalogue));
      filters.add(filter);
      steps.add(
          filter
              .map(sound -> Binder.check(step, sound))
              .orElse(step)
              .withFilter(origins.getLast().ref()));
    }
    return new Snapshot(
        Optional.empty(), Binder.bind(preset.withSteps(steps), filters).document(), origins);
  }

  /** The script of a step as the user left it. */
  public String text(int index) {
    FilterRef filter = document.steps().get(index).filter();
    Origin origin = origins.get(index);
    return filter instanceof FilterRef.Inline(String text) && !filter.equals(origin.ref())
        ? text
        : origin.source().text();
  }

  /** A preset, with what only the editor needs in a member of its own. */
  JsonObject toJson() {
    var writer = new PresetWriter(path -> path.toAbsolutePath().toString());
    var scripts = new JsonArray();
    for (Origin origin : origins) {
      var json = new JsonObject();
      writer.addFilter(origin.ref(), json);
      json.addProperty("name", origin.source().name());
      json.addProperty("saved", origin.source().text());
      origin.problem().ifPresent(problem -> json.addProperty("problem", problem));
      scripts.add(json);
    }
    var editor = new JsonObject();
    input.ifPresent(path -> editor.addProperty("input", path.toString()));
    editor.add("origins", scripts);
    JsonObject root = writer.write(document);
    root.add(EDITOR, editor);
    return root;
  }

  /** Empty if the file cannot be read or is no copy of an editor's. */
  static Optional<Snapshot> read(Path file) {
    try {
      JsonObject root = PresetFile.readJson(file);
      var reader = PresetReader.of(file);
      Document document = reader.read(root);
      if (!(root.get(EDITOR) instanceof JsonObject editor
          && editor.get("origins") instanceof JsonArray scripts)) {
        return Optional.empty();
      }
      List<Origin> origins = new ArrayList<>();
      for (JsonElement script : scripts) {
        if (script instanceof JsonObject json) {
          var saved = new Source(text(json, "name").orElse(""), text(json, "saved").orElse(""));
          origins.add(new Origin(reader.readFilter(json), saved, text(json, "problem")));
        }
      }
      return Optional.of(new Snapshot(text(editor, "input").map(Path::of), document, origins))
          .filter(_ -> !origins.isEmpty() && origins.size() == document.steps().size());
    } catch (JobException | InvalidPathException _) {
      return Optional.empty();
    }
  }

  private static Optional<String> text(JsonObject json, String key) {
    return json.get(key) instanceof JsonPrimitive value
        ? Optional.of(value.getAsString())
        : Optional.empty();
  }
}
