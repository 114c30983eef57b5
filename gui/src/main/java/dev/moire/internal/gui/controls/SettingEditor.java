package dev.moire.internal.gui.controls;

import dev.moire.internal.gui.widget.Chooser;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;

/** A control for one kind of setting. It reports the user's edits, and shows what it is told to. */
interface SettingEditor {
  Node node();

  /** Shows a value of the editor's kind, without reporting it as an edit. */
  void show(Setting value);

  /** The control for a parameter that is not an image. */
  static SettingEditor of(Parameter parameter, Consumer<Setting> onEdit) {
    return switch (parameter.kind()) {
      case INT, FLOAT -> new NumberEditor(parameter, onEdit);
      case BOOL -> checkBox(parameter, onEdit);
      case CHOICE -> choice(parameter, onEdit);
      case COLOR -> colour(parameter, onEdit);
      case POINT -> new PointEditor(parameter, onEdit);
      case CURVE -> new CurveEditor(parameter, onEdit);
      case GRADIENT -> new GradientEditor(parameter, onEdit);
      case IMAGE -> throw new IllegalArgumentException("an image is not a setting");
    };
  }

  /** The id of a parameter's main control. */
  static String id(Parameter parameter) {
    return "parameter-" + parameter.name();
  }

  private static SettingEditor checkBox(Parameter parameter, Consumer<Setting> onEdit) {
    CheckBox box = Widgets.named(id(parameter), new CheckBox());
    box.setOnAction(_ -> onEdit.accept(new Setting.Scalar(box.isSelected() ? 1 : 0)));
    return new Stock(box, value -> box.setSelected(((Setting.Scalar) value).value() != 0));
  }

  private static SettingEditor choice(Parameter parameter, Consumer<Setting> onEdit) {
    List<String> names = parameter.choices();
    var box =
        new Chooser<String>(
            id(parameter),
            names,
            name -> name,
            n -> onEdit.accept(new Setting.Scalar(names.indexOf(n))));
    return new Stock(box, value -> box.display(names.get((int) ((Setting.Scalar) value).value())));
  }

  private static SettingEditor colour(Parameter parameter, Consumer<Setting> onEdit) {
    var well = new ColourWell(id(parameter), colour -> onEdit.accept(new Setting.Colour(colour)));
    return new Stock(well, value -> well.display(((Setting.Colour) value).value()));
  }

  /** An editor that is one ready-made control. */
  record Stock(Node node, Consumer<Setting> display) implements SettingEditor {
    @Override
    public void show(Setting value) {
      display.accept(value);
    }
  }
}
