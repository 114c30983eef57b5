package dev.moire.internal.gui.controls;

import atlantafx.base.controls.Spacer;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.model.ValueRef;
import dev.moire.internal.gui.preview.PictureTools;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * The control of one value, with its name, its doc as a tooltip, and buttons to key it and to reset
 * it.
 */
final class ValueRow extends VBox {
  private static final PseudoClass KEYED = PseudoClass.getPseudoClass("keyed");
  private static final PseudoClass ON_KEY = PseudoClass.getPseudoClass("on-key");

  private final EditorModel model;
  private final ValueRef value;
  private final SettingEditor editor;
  private final Button key;
  private final Button reset;
  private @Nullable Setting shown;

  ValueRow(EditorModel model, ValueRef value, PictureTools tools) {
    this.model = model;
    this.value = value;
    Parameter parameter = value.parameter();
    String title = Labels.of(parameter.name());
    editor =
        SettingEditor.of(
            "parameter-" + value.id(),
            parameter,
            setting -> {
              shown = null;
              model.set(value, setting);
            });
    Label name = Widgets.label(title, "parameter-name");
    name.setLabelFor(editor.node());
    key =
        Widgets.iconButton(
            "key-" + value.id(),
            Feather.CLOCK,
            "Add or remove a key for " + title + " at this time",
            () ->
                model.edit(
                    value.title() + " key",
                    project -> value.toggleKey(project, model.time().get())));
    key.setGraphic(Widgets.styled(new Region(), "diamond"));
    reset =
        Widgets.iconButton(
            "reset-" + value.id(),
            Feather.ROTATE_CCW,
            "Reset " + title,
            () -> model.edit("Reset " + value.title(), value::reset));
    HBox buttons = new HBox(Widgets.styled(key, "reset", "key"), Widgets.styled(reset, "reset"));
    buttons.setAlignment(Pos.CENTER);
    switch (parameter.kind()) {
      case BOOL -> getChildren().add(Widgets.row(editor.node(), name, new Spacer(), buttons));
      case CHOICE, COLOR, IMAGE ->
          getChildren()
              .add(
                  Widgets.row(
                      Widgets.styled(name, "beside"),
                      Widgets.growing((Region) editor.node()),
                      buttons));
      case INT, FLOAT, POINT, CURVE, GRADIENT ->
          getChildren().addAll(Widgets.row(name, new Spacer(), buttons), editor.node());
    }
    if (parameter.kind() == Parameter.Kind.COLOR) {
      buttons
          .getChildren()
          .addFirst(
              Widgets.styled(
                  Widgets.iconButton(
                      "pick-" + value.id(),
                      Feather.CROSSHAIR,
                      "Pick " + title + " from the picture",
                      () -> tools.pick(value)),
                  "reset"));
    }
    if (!parameter.doc().isEmpty()) {
      Tooltip.install(this, Widgets.tooltip(Labels.doc(parameter)));
      editor.node().setAccessibleHelp(Labels.doc(parameter));
    }
    getStyleClass().add("parameter");
  }

  void refresh() {
    Project project = model.project();
    Setting now = model.get(value);
    if (!now.equals(shown)) {
      shown = now;
      editor.show(now);
    }
    reset.setDisable(!value.isSet(project));
    key.pseudoClassStateChanged(KEYED, !value.keys(project).isEmpty());
    key.pseudoClassStateChanged(ON_KEY, value.keyAt(project, model.time().get()).isPresent());
  }
}
