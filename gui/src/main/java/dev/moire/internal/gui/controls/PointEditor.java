package dev.moire.internal.gui.controls;

import atlantafx.base.theme.Styles;
import dev.moire.internal.gui.widget.NumberField;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import java.util.function.Consumer;
import javafx.scene.Node;

/** The two numbers of a point; its handle is on the picture. */
final class PointEditor implements SettingEditor {
  private final NumberField x;
  private final NumberField y;
  private final Node node;
  private Setting.Point point = new Setting.Point(0, 0);

  PointEditor(String id, Parameter parameter, Consumer<Setting> onEdit) {

    x =
        new NumberField(
            id + "-x",
            parameter.name() + " x",
            number -> onEdit.accept(new Setting.Point(NumberField.real(number), point.y())));
    y =
        new NumberField(
            id + "-y",
            parameter.name() + " y",
            number -> onEdit.accept(new Setting.Point(point.x(), NumberField.real(number))));
    node =
        Widgets.row(
            Widgets.label("x", Styles.TEXT_MUTED),
            Widgets.growing(x),
            Widgets.label("y", Styles.TEXT_MUTED),
            Widgets.growing(y));
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public void show(Setting value) {
    point = (Setting.Point) value;
    x.show(NumberField.format(point.x()));
    y.show(NumberField.format(point.y()));
  }
}
