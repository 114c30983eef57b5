package dev.moire.internal.gui.controls;

import atlantafx.base.controls.ProgressSliderSkin;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.widget.NumberField;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Slider;

/**
 * A slider over a parameter's range, and a field that also takes numbers beyond it. Angles are in
 * degrees.
 */
final class NumberEditor implements SettingEditor {
  /** The largest whole number that a script's numbers hold exactly. */
  private static final int MAX_WHOLE = 1 << 24;

  private final Slider slider;
  private final NumberField field;
  private final Node node;
  private final boolean inDegrees;
  private boolean showing;

  NumberEditor(String id, Parameter parameter, Consumer<Setting> onEdit) {
    boolean whole = parameter.kind() == Parameter.Kind.INT;
    inDegrees = Labels.isAngle(parameter);
    double lower = shown(Math.min(parameter.lower(), parameter.upper()));
    double upper = shown(Math.max(parameter.lower(), parameter.upper()));
    // A slider has at least a thousand stops, at round decimals.
    int decimals = whole || upper == lower ? 0 : 3 - (int) Math.floor(Math.log10(upper - lower));
    Consumer<Float> report =
        number ->
            onEdit.accept(new Setting.Scalar(inDegrees ? (float) Math.toRadians(number) : number));
    slider = Widgets.named(id, new Slider(lower, upper, lower));
    slider.setSkin(new ProgressSliderSkin(slider));
    slider.setAccessibleText(Labels.of(parameter.name()));
    slider.setBlockIncrement(
        whole ? Math.ceil((upper - lower) / 100) : inDegrees ? 1 : (upper - lower) / 100);
    slider
        .valueProperty()
        .subscribe(
            (_, value) -> {
              if (!showing) {
                report.accept(
                    BigDecimal.valueOf(value.doubleValue())
                        .setScale(decimals, RoundingMode.HALF_UP)
                        .floatValue());
              }
            });
    field =
        new NumberField(
            id + "-field",
            Labels.of(parameter.name()),
            number ->
                report.accept(
                    whole
                        ? (float) NumberField.whole(number, -MAX_WHOLE, MAX_WHOLE)
                        : NumberField.real(number)));
    node = Widgets.row(Widgets.growing(slider), field);
  }

  private float shown(float value) {
    return inDegrees ? (float) (Math.rint(Math.toDegrees(value) * 100) / 100) : value;
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public void show(Setting value) {
    float number = shown(((Setting.Scalar) value).value());
    field.show(NumberField.format(number) + (inDegrees ? "°" : ""));
    showing = true;
    slider.setValue(Math.clamp(number, slider.getMin(), slider.getMax()));
    showing = false;
  }
}
