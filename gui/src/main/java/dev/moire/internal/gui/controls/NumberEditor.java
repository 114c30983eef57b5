package dev.moire.internal.gui.controls;

import atlantafx.base.controls.ProgressSliderSkin;
import dev.moire.internal.gui.widget.NumberField;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.function.Consumer;
import javafx.scene.Node;
import javafx.scene.control.Slider;

/** A slider over a parameter's range, and a field that also takes numbers beyond it. */
final class NumberEditor implements SettingEditor {
  /** The largest whole number that a script's numbers hold exactly. */
  private static final int MAX_WHOLE = 1 << 24;

  private final Slider slider;
  private final NumberField field;
  private final Node node;
  private boolean showing;

  NumberEditor(Parameter parameter, Consumer<Setting> onEdit) {
    boolean whole = parameter.kind() == Parameter.Kind.INT;
    double lower = Math.min(parameter.lower(), parameter.upper());
    double upper = Math.max(parameter.lower(), parameter.upper());
    // A slider has at least a thousand stops, at round decimals.
    int decimals = whole || upper == lower ? 0 : 3 - (int) Math.floor(Math.log10(upper - lower));
    slider = Widgets.named(SettingEditor.id(parameter), new Slider(lower, upper, lower));
    slider.setSkin(new ProgressSliderSkin(slider));
    slider.setAccessibleText(parameter.name());
    slider.setBlockIncrement(whole ? Math.ceil((upper - lower) / 100) : (upper - lower) / 100);
    slider
        .valueProperty()
        .subscribe(
            (_, value) -> {
              if (!showing) {
                BigDecimal stop =
                    BigDecimal.valueOf(value.doubleValue())
                        .setScale(decimals, RoundingMode.HALF_UP);
                onEdit.accept(new Setting.Scalar(stop.floatValue()));
              }
            });
    field =
        new NumberField(
            slider.getId() + "-field",
            parameter.name(),
            number ->
                onEdit.accept(
                    new Setting.Scalar(
                        whole
                            ? (float) NumberField.whole(number, -MAX_WHOLE, MAX_WHOLE)
                            : NumberField.real(number))));
    node = Widgets.row(Widgets.growing(slider), field);
  }

  @Override
  public Node node() {
    return node;
  }

  @Override
  public void show(Setting value) {
    float number = ((Setting.Scalar) value).value();
    field.show(NumberField.format(number));
    showing = true;
    slider.setValue(Math.clamp(number, slider.getMin(), slider.getMax()));
    showing = false;
  }
}
