package dev.moire.internal.gui.files;

import dev.moire.internal.document.Box;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Size;
import dev.moire.internal.document.Sizing;
import dev.moire.internal.gui.widget.NumberField;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.scene.Frame;
import java.math.BigDecimal;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The width and height of an export, with a lock that keeps their ratio. */
final class SizeFields extends HBox {
  private final NumberField width =
      new NumberField("export-width", "Width", n -> type(new Sizing.Width(side(n))));
  private final NumberField height =
      new NumberField("export-height", "Height", n -> type(new Sizing.Height(side(n))));
  private final BooleanProperty locked = new SimpleBooleanProperty(true);
  private Size start = Size.DEFAULT;
  private Size size = Size.DEFAULT;

  /** The side that was typed last. */
  private Sizing typed = new Sizing.Auto();

  SizeFields() {
    getStyleClass().add("row");
    ToggleButton lock = Widgets.iconToggle("export-lock", Feather.LOCK, "Keep the shape", locked);
    locked.subscribe(
        on -> {
          lock.setGraphic(new FontIcon(on ? Feather.LOCK : Feather.UNLOCK));
          if (on) {
            show(typed.of(start));
          }
        });
    getChildren().addAll(Widgets.growing(width), Widgets.label("×"), Widgets.growing(height), lock);
  }

  private static int side(BigDecimal number) {
    return (int) NumberField.whole(number, 1, Frame.MAX_SIDE);
  }

  void reset(Size canvas) {
    start = canvas;
    typed = new Sizing.Auto();
    show(canvas);
  }

  private void type(Sizing side) {
    show(
        locked.get()
            ? side.of(start)
            : side instanceof Sizing.Width(int pixels)
                ? new Size(pixels, size.height())
                : new Size(size.width(), ((Sizing.Height) side).pixels()));
    typed = side;
  }

  private void show(Size next) {
    size = next;
    width.show(Integer.toString(size.width()));
    height.show(Integer.toString(size.height()));
  }

  /** A setup that gives the size which is shown. */
  Setup applyTo(Setup setup) {
    width.commit();
    height.commit();
    if (size.equals(start)) {
      return setup;
    }
    if (locked.get() && setup.size().isEmpty() && setup.box().isEmpty()) {
      return setup.withSize(Optional.of(typed));
    }
    return locked.get()
        ? setup.withBox(Optional.of(new Box(Box.Mode.FILL, size)))
        : setup.withSize(size).withBox(Optional.empty());
  }
}
