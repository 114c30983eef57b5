package dev.moire.internal.gui.controls;

import atlantafx.base.theme.Styles;
import dev.moire.internal.document.BlendMode;
import dev.moire.internal.document.Compositing;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Mask;
import dev.moire.internal.document.Step;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.StepCommands;
import dev.moire.internal.gui.model.ValueRef;
import dev.moire.internal.gui.model.Wiring;
import dev.moire.internal.gui.preview.PictureTools;
import dev.moire.internal.gui.widget.Chooser;
import dev.moire.internal.gui.widget.Widgets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Separator;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** How the selected step joins the picture: its opacity, its blend mode and its mask. */
public final class MaskPane extends VBox {
  /** The masks on offer. */
  private enum Choice {
    NONE("None", "The step acts on the whole picture."),
    LINEAR("Linear", "Drag the two handles on the picture."),
    RADIAL("Radial", "Drag the centre and the rings on the picture."),
    BRIGHTNESS("By brightness", "The step acts on a range of tones."),
    COLOUR("By colour", "The step acts on one colour, which can be picked from the picture."),
    PAINTED("Painted", "The step acts where you paint."),
    IMAGE("From an image", "The step acts where the image is bright.");

    private final String title;
    private final String hint;

    Choice(String title, String hint) {
      this.title = title;
      this.hint = hint;
    }

    static Choice of(Mask mask) {
      return mask.image().filter(ImageRef.Painted.class::isInstance).isPresent()
          ? PAINTED
          : valueOf(mask.kind().name());
    }
  }

  private final EditorModel model;
  private final StepCommands steps;
  private final PictureTools tools;
  private final ImageChooser.FileAsker files;
  private final Chooser<BlendMode> mode;
  private final Chooser<Choice> kind;
  private final Node buttons;
  private final ToggleButton paint;
  private final List<Runnable> refreshers = new ArrayList<>();
  private String step = "";
  private Choice choice = Choice.NONE;

  public MaskPane(
      EditorModel model, StepCommands steps, PictureTools tools, ImageChooser.FileAsker files) {
    this.model = model;
    this.steps = steps;
    this.tools = tools;
    this.files = files;
    setId("mask");
    getStyleClass().addAll("column", "padded", "controls");
    List<BlendMode> modes =
        Stream.of(BlendMode.values())
            .sorted(Comparator.comparing(item -> item != BlendMode.NORMAL))
            .toList();
    mode =
        new Chooser<>(
            "blend-mode",
            modes,
            Labels::of,
            chosen -> steps.setBlendMode(model.selectedName(), chosen));
    kind = new Chooser<>("mask-kind", List.of(Choice.values()), item -> item.title, this::choose);
    paint = Widgets.wordToggle("paint", Feather.EDIT_2, "Paint", tools.painting());
    buttons =
        Widgets.row(
            Widgets.wordToggle("show-mask", Feather.EYE, "Show the mask", tools.showingMask()),
            paint);
    model.onChange(this::refresh);
  }

  private void choose(Choice chosen) {
    String name = model.selectedName();
    switch (chosen) {
      case NONE -> steps.setMask(name, Optional.empty());
      case LINEAR, RADIAL, BRIGHTNESS, COLOUR ->
          steps.setMask(name, Optional.of(Mask.of(Mask.Kind.valueOf(chosen.name()))));
      case PAINTED -> {
        steps.setMask(name, Optional.of(Mask.of(new ImageRef.Painted(1, List.of()))));
        tools.painting().set(true);
      }
      case IMAGE -> steps.setMask(name, Optional.of(Mask.of(ImageRef.INPUT)));
    }
  }

  private void refresh() {
    Step selected = model.selectedStep();
    Compositing compositing = selected.compositing().orElse(Compositing.NEUTRAL);
    Choice now = compositing.mask().map(Choice::of).orElse(Choice.NONE);
    if (!model.selectedName().equals(step)) {
      step = model.selectedName();
      refreshers.clear();
      getChildren()
          .setAll(
              row(ValueRef.opacityOf(step)),
              FilterPane.labelled("Blend", mode),
              new Separator(),
              FilterPane.labelled("Mask", kind));
      showMask(selected, now);
    } else if (now != choice) {
      showMask(selected, now);
    }
    mode.display(compositing.mode());
    kind.display(now);
    refreshers.forEach(Runnable::run);
  }

  /** The rows above the mask's own stay, and so keep the keyboard. */
  private void showMask(Step selected, Choice now) {
    choice = now;
    refreshers.subList(1, refreshers.size()).clear();
    getChildren().remove(4, getChildren().size());
    getChildren().add(Widgets.paragraph(choice.hint, Styles.TEXT_MUTED));
    if (choice == Choice.IMAGE) {
      var chooser = new ImageChooser(model, steps, Wiring.Port.maskOf(step), false, files);
      refreshers.add(chooser::refresh);
      getChildren().add(FilterPane.labelled("Image", chooser));
    }
    if (choice != Choice.NONE) {
      paint.setVisible(choice == Choice.PAINTED);
      getChildren().add(buttons);
    }
    ValueRef.ofMask(selected).forEach(value -> getChildren().add(row(value)));
  }

  private Node row(ValueRef value) {
    var row = new ValueRow(model, value, tools);
    refreshers.add(row::refresh);
    return row;
  }
}
