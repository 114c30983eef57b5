package dev.moire.internal.gui.controls;

import dev.moire.internal.gui.model.Labels;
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
  static SettingEditor of(String id, Parameter parameter, Consumer<Setting> onEdit) {
    return switch (parameter.kind()) {
      case INT, FLOAT -> new NumberEditor(id, parameter, onEdit);
      case BOOL -> checkBox(id, onEdit);
      case CHOICE -> choice(id, parameter, onEdit);
      case COLOR -> colour(id, onEdit);
      case POINT -> new PointEditor(id, parameter, onEdit);
      case CURVE -> new CurveEditor(id, parameter, onEdit);
      case GRADIENT -> new GradientEditor(id, parameter, onEdit);
      case IMAGE -> throw new IllegalArgumentException("an image is not a setting");
    };
  }

  private static SettingEditor checkBox(String id, Consumer<Setting> onEdit) {
    CheckBox box = Widgets.named(id, new CheckBox());
    box.setOnAction(_ -> onEdit.accept(new Setting.Scalar(box.isSelected() ? 1 : 0)));
    return new Stock(box, value -> box.setSelected(((Setting.Scalar) value).value() != 0));
  }

  private static SettingEditor choice(String id, Parameter parameter, Consumer<Setting> onEdit) {
    List<String> names = parameter.choices();
    var box =
        new Chooser<String>(
            id, names, Labels::of, n -> onEdit.accept(new Setting.Scalar(names.indexOf(n))));
    return new Stock(box, value -> box.display(names.get((int) ((Setting.Scalar) value).value())));
  }

  private static SettingEditor colour(String id, Consumer<Setting> onEdit) {
    var well = new ColourWell(id, colour -> onEdit.accept(new Setting.Colour(colour)));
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
