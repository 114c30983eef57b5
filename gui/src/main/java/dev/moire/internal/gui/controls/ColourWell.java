package dev.moire.internal.gui.controls;

import dev.moire.internal.gui.widget.FxColours;
import dev.moire.internal.imaging.Rgba;
import java.util.function.Consumer;
import javafx.scene.control.ColorPicker;

/** A colour picker that reports only the user's choices, as they are being made. */
final class ColourWell extends ColorPicker {
  private Rgba shown = Rgba.WHITE;

  ColourWell(String id, Consumer<Rgba> onChoice) {
    setId(id);
    setMaxWidth(Double.MAX_VALUE);
    valueProperty()
        .subscribe(
            (_, chosen) -> {
              if (chosen != null && !FxColours.fromFx(chosen).equals(shown)) {
                shown = FxColours.fromFx(chosen);
                onChoice.accept(shown);
              }
            });
  }

  void display(Rgba colour) {
    Rgba level = FxColours.fromFx(FxColours.toFx(colour));
    if (!level.equals(shown)) {
      shown = level;
      setValue(FxColours.toFx(level));
    }
  }
}
