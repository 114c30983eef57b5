package dev.moire.internal.gui.controls;

import atlantafx.base.theme.Styles;
import dev.moire.internal.gui.model.Documents;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.StepCommands;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.gui.model.ValueRef;
import dev.moire.internal.gui.model.Wiring;
import dev.moire.internal.gui.preview.PictureTools;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.param.Parameter;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A control for each parameter of the selected step's filter. */
public final class FilterPane extends VBox {
  private final EditorModel model;
  private final StepCommands steps;
  private final PictureTools tools;
  private final ImageChooser.FileAsker files;
  private final List<Runnable> refreshers = new ArrayList<>();
  private final Label doc = Widgets.paragraph("", Styles.TEXT_MUTED);
  private final Label lack = Widgets.named("lack", Widgets.paragraph("", Styles.DANGER));
  private String step = "";
  private List<Parameter> parameters = List.of();

  public FilterPane(
      EditorModel model, StepCommands steps, PictureTools tools, ImageChooser.FileAsker files) {
    this.model = model;
    this.steps = steps;
    this.tools = tools;
    this.files = files;
    setId("parameters");
    getStyleClass().addAll("column", "padded", "controls");
    Widgets.shownWhile(doc.textProperty().isNotEmpty(), doc);
    Widgets.shownWhile(lack.textProperty().isNotEmpty(), lack);
    model.onChange(this::refresh);
  }

  private void refresh() {
    StepScript script = model.selected().get();
    if (!script.name().equals(step) || !script.parameters().equals(parameters)) {
      step = script.name();
      parameters = script.parameters();
      refreshers.clear();
      getChildren().setAll(lack, doc);
      parameters.forEach(parameter -> getChildren().add(control(parameter)));
    }
    String none =
        model.selectedStep().filter().equals(Documents.UNFILTERED.filter())
            ? "Choose a filter or a look in the library."
            : script.filter().isPresent() && parameters.isEmpty()
                ? "This filter has no parameters."
                : "";
    doc.setText(
        script
            .filter()
            .map(filter -> Widgets.oneLine(filter.doc()))
            .filter(text -> !text.isEmpty())
            .orElse(none));
    lack.setText(
        model
            .lack(model.selectedStep())
            .map(cause -> "This step is left out: " + cause + ". It stays in the document.")
            .orElse(""));
    refreshers.forEach(Runnable::run);
  }

  private Node control(Parameter parameter) {
    if (parameter.kind() != Parameter.Kind.IMAGE) {
      var row = new ValueRow(model, new ValueRef(step, ValueRef.Owner.FILTER, parameter), tools);
      refreshers.add(row::refresh);
      return row;
    }
    var chooser =
        new ImageChooser(
            model,
            steps,
            new Wiring.Port(step, parameter.name()),
            parameter.role() == Parameter.Role.LUT,
            files);
    refreshers.add(chooser::refresh);
    if (!parameter.doc().isEmpty()) {
      chooser.setTooltip(Widgets.tooltip(Labels.doc(parameter)));
    }
    return labelled(Labels.of(parameter.name()), chooser);
  }

  static HBox labelled(String name, Region control) {
    Label label = Widgets.label(name, "parameter-name", "beside");
    label.setLabelFor(control);
    return Widgets.row(label, Widgets.growing(control));
  }
}
