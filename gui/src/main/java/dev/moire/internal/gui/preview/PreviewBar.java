package dev.moire.internal.gui.preview;

import atlantafx.base.controls.ProgressSliderSkin;
import atlantafx.base.theme.Styles;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.widget.NumberField;
import dev.moire.internal.gui.widget.Widgets;
import java.util.Locale;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Separator;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The timeline and the zoom controls, under the picture. */
public final class PreviewBar extends HBox {
  private boolean showing;

  public PreviewBar(EditorModel model, PreviewPane preview, Playback playback) {
    getStyleClass().addAll("row", "bar");
    ToggleButton play =
        Widgets.iconToggle("play", Feather.PLAY, "Play or pause", playback.playing());
    playback
        .playing()
        .subscribe(on -> play.setGraphic(new FontIcon(on ? Feather.PAUSE : Feather.PLAY)));

    Slider slider = Widgets.named("time", new Slider(0, 1, 0));
    slider.setSkin(new ProgressSliderSkin(slider));
    slider.setBlockIncrement(0.01);
    slider.setAccessibleText("Time");
    slider.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> playback.playing().set(false));
    slider
        .valueProperty()
        .subscribe(
            (_, time) -> {
              if (!showing) {
                playback.seek(time.doubleValue());
              }
            });
    var field =
        new NumberField(
            "time-field",
            "Time",
            time -> model.setup().set(model.setup().get().withTime(NumberField.real(time))));
    model
        .setup()
        .subscribe(
            setup -> {
              field.show(NumberField.format(setup.time()));
              showing = true;
              slider.setValue(Math.clamp(setup.time(), 0, 1));
              showing = false;
            });

    Label zoom = Widgets.named("zoom", Widgets.label("", "zoom"));
    zoom.textProperty().bind(preview.zoom().map(factor -> percent(factor.doubleValue())));
    Button actual =
        Widgets.styled(
            Widgets.button("actual-size", "1:1", preview::actualSize), Styles.FLAT, "tool");
    actual.setTooltip(Widgets.tooltip("Zoom to 100%"));
    getChildren()
        .addAll(
            play,
            Widgets.label("t", "mono", Styles.TEXT_MUTED),
            Widgets.growing(slider),
            field,
            new Separator(Orientation.VERTICAL),
            Widgets.iconToggle("split", Feather.COLUMNS, "Before and after", preview.split()),
            Widgets.iconButton("zoom-out", Feather.ZOOM_OUT, "Zoom out", preview::zoomOut),
            zoom,
            Widgets.iconButton("zoom-in", Feather.ZOOM_IN, "Zoom in", preview::zoomIn),
            Widgets.iconButton("fit", Feather.MAXIMIZE, "Fit", preview::fit),
            actual);
  }

  private static String percent(double factor) {
    return String.format(Locale.ROOT, factor < 0.1 ? "%.1f%%" : "%.0f%%", factor * 100);
  }
}
