package dev.moire.internal.gui.store;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.SetupKey;
import dev.moire.internal.document.Step;
import dev.moire.internal.document.Words;
import dev.moire.internal.gui.model.Documents;
import dev.moire.internal.gui.model.GraphLayout;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.model.Wiring;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.Neighbours;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.syntax.Design;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/**
 * MathMap's compositions as documents. Each node is a step, and all steps are fused, as they are in
 * MathMap. A composition holds filters, wires and places, and no values.
 */
public final class CompositionFile {
  /**
   * MathMap's nodes have no thumbnails and stand too close for the editor, which notes places of
   * its own.
   */
  private static final float SPREAD = 1.8f;

  /** Tells where a filter is, if it is neither in the library nor a neighbour. */
  private static final String FILE_NOTE = ":file";

  private CompositionFile() {}

  public static boolean isComposition(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".mmc");
  }

  /**
   * Reads a composition, or throws a {@link JobException}. A filter that is not found stays as a
   * name.
   */
  public static Document read(Path file, LibraryModel library) {
    try {
      Design design = Design.parse(Source.read(file));
      var neighbours = new Neighbours(file, library.catalogue());
      List<Step> steps = new ArrayList<>();
      for (Design.Part part : design.parts()) {
        Step step =
            Step.of(filter(part, file, neighbours, library))
                .withName(part.name().text())
                .withPosition(position(part));
        for (Parameter parameter :
            library.filter(step.filter()).map(Filter::parameters).orElse(List.of())) {
          step =
              parameter.kind() == Parameter.Kind.IMAGE
                  ? step.withImage(parameter.name(), ImageRef.INPUT)
                  : step;
        }
        for (Design.Wire wire : part.wires()) {
          step = step.withImage(wire.parameter().text(), new ImageRef.Result(wire.from().text()));
        }
        steps.add(step);
      }
      var document =
          new Document(
              steps, Optional.of(design.root().text()), SetupKey.FUSE.apply(Setup.DEFAULT, "true"));
      return new Wiring(
              Documents.editable(document, library), step -> library.filter(step.filter()))
          .tidied();
    } catch (IOException e) {
      throw JobException.about(file, e);
    } catch (ScriptException e) {
      throw JobException.failure(String.valueOf(e.getMessage()));
    } catch (IllegalArgumentException e) {
      throw JobException.failure(file + ": " + e.getMessage());
    }
  }

  private static FilterRef filter(
      Design.Part part, Path file, Neighbours neighbours, LibraryModel library) {
    String type = part.type().text();
    Stream<Path> noted =
        Stream.ofNullable(part.notes().get(FILE_NOTE)).map(ProjectFile.folderOf(file)::resolve);
    return Stream.concat(noted, neighbours.own(type).stream().map(source -> Path.of(source.name())))
        .<FilterRef>map(path -> new FilterRef.File(path.normalize()))
        .filter(ref -> library.filter(ref).isPresent())
        .findFirst()
        .orElse(new FilterRef.Named(type));
  }

  private static Optional<Step.Position> position(Design.Part part) {
    try {
      return Optional.of(new Step.Position(coordinate(part, ":left"), coordinate(part, ":top")));
    } catch (IllegalArgumentException _) {
      // A node with no place is given one.
      return Optional.empty();
    }
  }

  private static float coordinate(Design.Part part, String key) {
    return (float) Words.number(part.notes().getOrDefault(key, ""));
  }

  /** What a document has that a composition cannot hold, in words. */
  public static Optional<String> loss(Project project, Wiring wiring) {
    for (Step step : project.steps()) {
      String title = Labels.of(Project.nameOf(step));
      if (step.filter() instanceof FilterRef.Inline) {
        return Optional.of("the script of " + title);
      } else if (!step.values().isEmpty()) {
        return Optional.of("the values of " + title);
      } else if (step.compositing().filter(c -> !c.isNeutral()).isPresent()) {
        return Optional.of("the opacity, blend mode or mask of " + title);
      } else if (!step.enabled()) {
        return Optional.of("that " + title + " is switched off");
      } else if (wiring.images(Project.nameOf(step)).values().stream()
          .anyMatch(ImageRef::isFixed)) {
        return Optional.of("the images of " + title);
      }
    }
    return !project.snapshots().isEmpty()
        ? Optional.of("snapshots")
        : Set.of(SetupKey.FUSE, SetupKey.TIME)
                .containsAll(SetupKey.changes(project.document().setup()).keySet())
            ? Optional.empty()
            : Optional.of("settings");
  }

  /**
   * The text of the composition for a file. One that is there already keeps its name, by which
   * others call it.
   */
  public static String text(Wiring wiring, Path file, LibraryModel library) {
    var neighbours = new Neighbours(file, library.catalogue());
    Map<String, Step.Position> places = GraphLayout.of(wiring);
    var text = new StringBuilder("(design\n");
    for (Step step : wiring.document().steps()) {
      String name = Project.nameOf(step);
      String type =
          wiring
              .filter(name)
              .map(Filter::name)
              .orElse(step.filter() instanceof FilterRef.Named(String missing) ? missing : name);
      var slots = new StringJoiner(" ", "(", ")");
      wiring
          .images(name)
          .forEach(
              (parameter, source) -> {
                if (source instanceof ImageRef.Result(String from)) {
                  slots.add("(" + quoted(parameter) + " " + quoted(from) + " \"out\")");
                }
              });
      var notes = new StringJoiner(" ", "(", ")");
      Step.Position place = requireNonNull(places.get(name));
      notes.add(String.format(Locale.ROOT, ":x %f :y %f", place.x() / SPREAD, place.y() / SPREAD));
      step.position()
          .ifPresent(
              at ->
                  notes.add(
                      ":left "
                          + SettingText.format(at.x())
                          + " :top "
                          + SettingText.format(at.y())));
      if (step.filter() instanceof FilterRef.File(Path path)
          && neighbours.own(type).stream()
              .limit(1)
              .noneMatch(source -> source.name().equals(path.toString()))) {
        notes.add(FILE_NOTE + " " + quoted(PresetFile.spell(path, file)));
      }
      text.append(
          "  (node :name %s :type %s :input-slots %s :aux %s)\n"
              .formatted(quoted(name), quoted(type), slots, notes));
    }
    return text
        + "  :name "
        + quoted(designName(file))
        + " :root "
        + quoted(wiring.output())
        + ")\n";
  }

  private static String designName(Path file) {
    try {
      return Design.parse(Source.read(file)).name().text();
    } catch (IOException | ScriptException _) {
      return FilterWriter.identifier(
          String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", ""));
    }
  }

  private static String quoted(String text) {
    return "\"" + text.replace("\\", "\\\\").replace("\"", "\\\"") + "\"";
  }
}
