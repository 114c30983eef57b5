package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.document.BlendMode;
import dev.moire.internal.document.BrushStroke;
import dev.moire.internal.document.Easing;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Mask;
import dev.moire.internal.document.Size;
import dev.moire.internal.document.Step;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.Documents;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.GraphLayout;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.model.StepCommands;
import dev.moire.internal.gui.model.ValueRef;
import dev.moire.internal.gui.model.Wiring;
import dev.moire.internal.gui.store.ProjectFile;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Edits a project at random through the commands that the window uses. */
class RandomEditsTest {
  private static final int EDITS = 1000;
  private static final int MOST_STEPS = 9;
  private static final List<String> FILTERS =
      List.of(
          "twirl",
          "blur",
          "curves",
          "blend",
          "solid",
          "gradient_map",
          "crop",
          "absent",
          "rotate_sphere");
  private static final List<String> NAMES =
      List.of("Sky", "été \"1\"", "blur", "a.b", "input", "Sky 2");

  @TempDir Path folder;
  private final Random random = new Random(Long.getLong("fuzz.seed", 16));
  private EditorModel model;
  private StepCommands steps;
  private Path picture;

  @Test
  void undoingAllGivesTheFirstProjectAndEachOneSurvivesSaving() throws IOException {
    folder = folder.toRealPath();
    picture = Pixels.of(3, 2, (x, _) -> x * 90).write(folder.resolve("picture.png"));
    Start start = Start.parse(List.of("twirl", picture.toString()), folder);
    try (var engine = new Engine();
        LibraryModel library = start.library()) {
      model = Ui.get(() -> new EditorModel(start.project(), library, engine));
      steps = new StepCommands(model);
      Ui.eventually(() -> assertThat(model.job().get()).isPresent());
      List<Project> projects = new ArrayList<>(List.of(start.project()));
      while (projects.size() <= EDITS) {
        Ui.run(() -> editAndCheck(projects));
      }
      Ui.run(
          () -> {
            for (Project expected : projects.reversed()) {
              assertThat(model.project()).isEqualTo(expected);
              model.undo();
            }
            assertThat(model.project()).isEqualTo(start.project());
            model.goTo(EDITS);
            assertThat(model.project()).isEqualTo(projects.getLast());
            model.close();
          });
    }
  }

  private void editAndCheck(List<Project> projects) {
    model.history().endGesture();
    model.selected().set(any(model.stack().get()));
    model.time().set(random.nextInt(5) / 4f);
    edit(model.selectedName());
    Project project = model.project();
    if (!project.equals(projects.getLast())) {
      projects.add(project);
      assertThat(model.problem().get())
          .as("edit %d", projects.size())
          .doesNotStartWith("There is no picture");
      Path file = folder.resolve("saved.json");
      ProjectFile.of(project.withDocument(model.runnable(project.document()))).write(file);
      assertThat(
              ProjectFile.read(file, document -> Documents.editable(document, model.library()))
                  .project())
          .as("edit %d", projects.size())
          .isEqualTo(project);
    }
  }

  private <T> T any(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  private void edit(String name) {
    Project project = model.project();
    List<ValueRef> values = new ArrayList<>(List.of(ValueRef.opacityOf(name)));
    values.addAll(ValueRef.ofFilter(name, model.script(name).parameters()));
    values.addAll(ValueRef.ofMask(project.step(name)));
    ValueRef value = any(values);
    Wiring.Port port =
        any(
            Stream.concat(
                    model.wiring().wires(name).keySet().stream(),
                    Stream.of(Wiring.Port.maskOf(name)))
                .toList());
    var filter = new FilterRef.Named(any(FILTERS));
    switch (project.steps().size() > MOST_STEPS ? 0 : random.nextInt(24)) {
      case 0 -> steps.remove(name);
      case 1 -> steps.add(filter);
      case 2 -> steps.tryOut(filter);
      case 3 -> steps.addLoose(filter, new Step.Position(random.nextInt(900), random.nextInt(300)));
      case 4 -> steps.duplicate();
      case 5 -> steps.rename(name, any(NAMES));
      case 6 -> steps.move(name, random.nextInt(project.steps().size()));
      case 7 -> steps.toggle(name);
      case 8, 9 -> steps.connect(new ImageRef.Result(any(project.names())), port);
      case 10 -> steps.connect(any(List.of(ImageRef.INPUT, new ImageRef.File(picture))), port);
      case 11 -> steps.disconnect(port);
      case 12 -> steps.makeOutput(name);
      case 13 -> steps.setBlendMode(name, any(List.of(BlendMode.values())));
      case 14 -> steps.setMask(name, Optional.of(mask()));
      case 15, 16, 17 -> model.set(value, setting(value.parameter()));
      case 18 -> model.edit("Key", now -> value.toggleKey(now, model.time().get()));
      case 19 -> model.edit("Reset", value::reset);
      case 20 ->
          model
              .script(name)
              .filter()
              .ifPresent(
                  _ -> model.script(name).text().set(model.script(name).text().get() + "# ½\n"));
      case 21 ->
          model.edit(
              "Setup",
              now ->
                  now.withSeconds(1 + random.nextInt(90) / 10f)
                      .withSetup(
                          setup ->
                              setup
                                  .withEasing(any(List.of(Easing.values())))
                                  .withSize(new Size(1 + random.nextInt(99), 20))));
      case 22 ->
          model.edit("Tidy", now -> GraphLayout.placed(now, GraphLayout.tidy(model.wiring())));
      default -> {
        if (project.snapshots().isEmpty()) {
          steps.takeSnapshot();
        } else if (random.nextBoolean()) {
          steps.restore(project.snapshots().getFirst());
        } else {
          steps.discard(project.snapshots().getFirst());
        }
      }
    }
  }

  private Mask mask() {
    Mask.Kind kind = any(List.of(Mask.Kind.values()));
    var stroke =
        new BrushStroke(0.1f, random.nextFloat(), random.nextBoolean(), List.of(point(), point()));
    return kind == Mask.Kind.IMAGE
        ? Mask.of(new ImageRef.Painted(8, List.of(stroke)))
        : Mask.of(kind);
  }

  private Setting.Point point() {
    return new Setting.Point(random.nextFloat(), random.nextFloat());
  }

  private Rgba colour() {
    return Rgba.parse("#%06x".formatted(random.nextInt(1 << 24)));
  }

  private Setting setting(Parameter parameter) {
    return switch (parameter.kind()) {
      case INT, BOOL, CHOICE -> new Setting.Scalar(random.nextInt(2));
      case FLOAT -> new Setting.Scalar(random.nextFloat());
      case POINT -> point();
      case COLOR -> new Setting.Colour(colour());
      case CURVE ->
          new Setting.Curve(
              List.of(new Setting.Point(0, random.nextFloat()), new Setting.Point(1, 1)));
      case GRADIENT ->
          new Setting.Gradient(
              List.of(new Setting.Stop(0.2f, colour()), new Setting.Stop(1, colour())));
      case IMAGE -> throw new AssertionError();
    };
  }
}
