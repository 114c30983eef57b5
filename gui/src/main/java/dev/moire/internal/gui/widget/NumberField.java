package dev.moire.internal.gui.widget;

import dev.moire.internal.param.SettingText;
import java.math.BigDecimal;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import javafx.animation.PauseTransition;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** A text field for a number, which takes effect on Enter or when the focus leaves. */
public final class NumberField extends TextField {
  private static final PseudoClass REFUSED = PseudoClass.getPseudoClass("danger");

  private static final double TIP_SECONDS = 4;

  private final Consumer<BigDecimal> onEdit;
  private String shown = "";

  /** The listener refuses a number by throwing {@link IllegalArgumentException}. */
  public NumberField(String id, String name, Consumer<BigDecimal> onEdit) {
    this.onEdit = onEdit;
    setId(id);
    setAccessibleText(name);
    getStyleClass().add("number");
    // With nothing new to take, Enter is left for a dialog's default button.
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ENTER && !getText().equals(shown)) {
            commit();
            event.consume();
          }
        });
    textProperty().subscribe((_, _) -> forgive());
    sceneProperty().subscribe((_, _) -> forgive());
    focusedProperty()
        .subscribe(
            (_, focused) -> {
              if (!focused) {
                commit();
                setText(shown);
                forgive();
              }
            });
  }

  /** A field of its own for a whole number from 1 up. */
  public static NumberField whole(
      String id, String name, int initial, int most, IntConsumer onEdit) {
    var value = new SimpleIntegerProperty(initial);
    var field = new NumberField(id, name, number -> value.set((int) whole(number, 1, most)));
    value.subscribe(
        now -> {
          field.show(now.toString());
          onEdit.accept(now.intValue());
        });
    return field;
  }

  /** The shortest decimal that reads back as this number, whatever the locale. */
  public static String format(float value) {
    double size = Math.abs(value);
    boolean plain = size == 0 || (size >= 1e-6 && size < 1e9);
    return plain ? SettingText.format(value) : Float.toString(value);
  }

  /** The number as a whole one within bounds, or a refusal that states them. */
  public static long whole(BigDecimal number, long lower, long upper) {
    boolean fits =
        number.compareTo(BigDecimal.valueOf(lower)) >= 0
            && number.compareTo(BigDecimal.valueOf(upper)) <= 0
            && number.stripTrailingZeros().scale() <= 0;
    if (!fits) {
      throw new IllegalArgumentException("Type a whole number from " + lower + " to " + upper);
    }
    return number.longValue();
  }

  /** The number as a script holds it, or a refusal if it is too large for that. */
  public static float real(BigDecimal number) {
    if (!Float.isFinite(number.floatValue())) {
      throw new IllegalArgumentException("This number is too large");
    }
    return number.floatValue();
  }

  public void show(String text) {
    if (!text.equals(shown)) {
      shown = text;
      setText(text);
    }
  }

  /** Takes the number that has been typed. */
  public void commit() {
    if (getText().equals(shown)) {
      return;
    }
    try {
      onEdit.accept(
          new BigDecimal(
              getText().strip().replaceFirst(shown.endsWith("°") ? "\\s*(°|deg)$" : "$", "")));
      setText(shown);
    } catch (NumberFormatException _) {
      refuse("Type a number such as 0.25");
    } catch (IllegalArgumentException e) {
      refuse(String.valueOf(e.getMessage()));
    }
  }

  private void refuse(String reason) {
    forgive();
    pseudoClassStateChanged(REFUSED, true);
    Tooltip tooltip = Widgets.tooltip(reason);
    setTooltip(tooltip);
    if (isFocused()) {
      Point2D below = localToScreen(0, getHeight());
      tooltip.setAutoHide(true);
      tooltip.setConsumeAutoHidingEvents(false);
      tooltip.show(this, below.getX(), below.getY());
      var reading = new PauseTransition(javafx.util.Duration.seconds(TIP_SECONDS));
      reading.setOnFinished(_ -> tooltip.hide());
      reading.play();
    }
  }

  private void forgive() {
    pseudoClassStateChanged(REFUSED, false);
    if (getTooltip() != null) {
      getTooltip().hide();
      setTooltip(null);
    }
  }
}
