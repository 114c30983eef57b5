package dev.moire.internal.gui.controls;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.moire.internal.document.Compositing;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Words;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Slot;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** A control for each parameter of the selected filter, with its doc as tooltip and a reset. */
public final class ParameterPane extends VBox {
  private final EditorModel model;
  private final BiConsumer<Slot, Parameter> chooseImage;
  private final List<Runnable> refreshers = new ArrayList<>();
  private final Label doc = Widgets.paragraph("", Styles.TEXT_MUTED);
  private final Label compositing =
      Widgets.named("compositing", Widgets.paragraph("", Styles.TEXT_MUTED));
  private @Nullable Slot slot;
  private List<Parameter> parameters = List.of();

  /** The consumer asks the user for the image of a parameter. */
  public ParameterPane(EditorModel model, BiConsumer<Slot, Parameter> chooseImage) {
    this.model = model;
    this.chooseImage = chooseImage;
    setId("parameters");
    getStyleClass().addAll("column", "padded");
    Widgets.shownWhile(doc.textProperty().isNotEmpty(), doc);
    Widgets.shownWhile(compositing.textProperty().isNotEmpty(), compositing);
    model.onChange(this::refresh);
    model.selected().subscribe(_ -> refresh());
  }

  private void refresh() {
    Slot selected = model.selected().get();
    if (!selected.equals(slot) || !selected.parameters().equals(parameters)) {
      slot = selected;
      parameters = selected.parameters();
      refreshers.clear();
      getChildren().setAll(doc, compositing);
      parameters.forEach(parameter -> getChildren().add(control(selected, parameter)));
    }
    String none =
        selected.filter().isPresent() && parameters.isEmpty()
            ? "This filter has no parameters."
            : "";
    doc.setText(
        selected
            .filter()
            .map(f -> Widgets.oneLine(f.doc()))
            .filter(d -> !d.isEmpty())
            .orElse(none));
    compositing.setText(selected.step().get().compositing().map(this::describe).orElse(""));
    refreshers.forEach(Runnable::run);
  }

  private String describe(Compositing blending) {
    return "Opacity "
        + blending.opacity()
        + ", blend mode "
        + Words.of(blending.mode()).replace('_', ' ')
        + blending.mask().map(mask -> ", mask: " + title(mask)).orElse("");
  }

  private String title(ImageRef image) {
    return switch (image) {
      case ImageRef.File(Path path) -> String.valueOf(path.getFileName());
      case ImageRef.Text(String words) -> "“" + words + "”";
      case ImageRef.Result(String step) -> "Step “" + step + "”";
      case ImageRef.Input(int index) when index > 0 -> "Input " + (index + 1);
      case ImageRef.Input _, ImageRef.Memory _ ->
          model.input().get().map(photo -> photo.source().title()).orElse("");
    };
  }

  private Node control(Slot owner, Parameter parameter) {
    Node editor =
        parameter.kind() == Parameter.Kind.IMAGE
            ? imageChooser(owner, parameter)
            : settingEditor(owner, parameter);
    Label name = Widgets.label(parameter.name(), "parameter-name");
    name.setLabelFor(editor);
    Button reset =
        Widgets.iconButton(
            "reset-" + parameter.name(),
            Feather.ROTATE_CCW,
            "Reset " + parameter.name(),
            () -> owner.reset(parameter));
    Widgets.styled(reset, "reset");
    refreshers.add(() -> reset.setDisable(!owner.isSet(parameter)));
    Region control =
        switch (parameter.kind()) {
          case BOOL -> Widgets.row(editor, name, new Spacer(), reset);
          case CHOICE, COLOR, IMAGE ->
              Widgets.row(Widgets.styled(name, "beside"), Widgets.growing((Region) editor), reset);
          case INT, FLOAT, POINT, CURVE, GRADIENT ->
              new VBox(Widgets.row(name, new Spacer(), reset), editor);
        };
    if (!parameter.doc().isEmpty()) {
      Tooltip.install(control, Widgets.tooltip(Widgets.oneLine(parameter.doc())));
      editor.setAccessibleHelp(parameter.doc());
    }
    return Widgets.styled(control, "parameter");
  }

  private Node settingEditor(Slot owner, Parameter parameter) {
    SettingEditor editor = SettingEditor.of(parameter, value -> owner.set(parameter, value));
    var value = new SimpleObjectProperty<Setting>();
    value.subscribe((_, next) -> editor.show(next));
    refreshers.add(() -> value.set(owner.setting(parameter, model.setup().get())));
    return editor.node();
  }

  private Node imageChooser(Slot owner, Parameter parameter) {
    Button button =
        Widgets.named(SettingEditor.id(parameter), new Button("", new FontIcon(Feather.IMAGE)));
    button.setMnemonicParsing(false);
    button.setMaxWidth(Double.MAX_VALUE);
    button.setOnAction(_ -> chooseImage.accept(owner, parameter));
    refreshers.add(
        () -> {
          boolean chained =
              owner.inlet().equals(Optional.of(parameter)) && model.hasStepBefore(owner);

          button.setDisable(chained);
          button.setText(
              chained ? "The filter above" : title(owner.wire(parameter).orElse(ImageRef.INPUT)));
        });
    Widgets.styled(button, "image-chooser");
    return parameter.role() == Parameter.Role.IMAGE && !owner.inlet().equals(Optional.of(parameter))
        ? new VBox(4, button, textField(owner, parameter))
        : button;
  }

  /** Words that stand in for an image. */
  private Node textField(Slot owner, Parameter parameter) {
    TextField field = Widgets.named("text-" + parameter.name(), new TextField());
    field.setPromptText("or some text");
    field.setAccessibleText("Text for " + parameter.name());
    field.setOnAction(
        _ -> {
          if (field.getText().isEmpty()) {
            owner.reset(parameter);
          } else {
            owner.edit(
                step -> step.withImage(parameter.name(), new ImageRef.Text(field.getText())));
          }
        });
    refreshers.add(
        () -> {
          if (!field.isFocused()) {
            field.setText(
                owner.wire(parameter).orElse(ImageRef.INPUT) instanceof ImageRef.Text(String words)
                    ? words
                    : "");
          }
        });
    return field;
  }
}
