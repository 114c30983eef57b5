package dev.moire.internal.gui.timeline;

import atlantafx.base.controls.ProgressSliderSkin;
import atlantafx.base.theme.Styles;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.model.ValueRef;
import dev.moire.internal.gui.widget.NumberField;
import dev.moire.internal.gui.widget.Widgets;
import java.util.List;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Slider;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The bar that plays and scrubs, over a track for each value that has keys. */
public final class TimelinePane extends VBox {
  static final double TRACK_HEIGHT = 26;
  private static final int MAX_TRACKS_SHOWN = 4;

  private final EditorModel model;
  private final Slider slider = Widgets.named("time", new Slider(0, 1, 0));
  private final NumberField time;
  private final NumberField seconds;
  private final VBox tracks = new VBox();
  private final ScrollPane scrolling = Widgets.named("tracks", Widgets.scrolling(tracks));
  private final BooleanProperty hasKeys = new SimpleBooleanProperty();
  private List<ValueRef> keyed = List.of();
  private boolean showing;

  public TimelinePane(EditorModel model, Playback playback) {
    this.model = model;
    setId("timeline");
    ToggleButton play =
        Widgets.iconToggle("play", Feather.PLAY, "Play or pause", playback.playing());
    playback
        .playing()
        .subscribe(on -> play.setGraphic(new FontIcon(on ? Feather.PAUSE : Feather.PLAY)));
    slider.setSkin(new ProgressSliderSkin(slider));
    slider.setBlockIncrement(0.01);
    slider.setAccessibleText("Time");
    slider.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> playback.playing().set(false));
    slider
        .valueProperty()
        .subscribe(
            (_, wanted) -> {
              if (!showing) {
                playback.seek(wanted.doubleValue());
              }
            });
    time =
        new NumberField("time-field", "Time", wanted -> model.time().set(NumberField.real(wanted)));
    seconds =
        new NumberField(
            "duration",
            "Duration in seconds",
            wanted -> {
              Project next = model.project().withSeconds(NumberField.real(wanted));
              model.edit("Duration", _ -> next);
            });
    HBox head =
        Widgets.row(
            play,
            Widgets.shownWhile(
                hasKeys,
                Widgets.iconButton(
                    "previous-key", Feather.SKIP_BACK, "Previous key", () -> playback.seekKey(-1))),
            Widgets.shownWhile(
                hasKeys,
                Widgets.iconButton(
                    "next-key", Feather.SKIP_FORWARD, "Next key", () -> playback.seekKey(1))));
    hasKeys.subscribe(
        any -> head.getStyleClass().setAll(any ? List.of("row", "track-head") : List.of("row")));
    Label unit = Widgets.label("s", Styles.TEXT_MUTED);
    Label symbol = Widgets.label("t", "mono", Styles.TEXT_MUTED);
    Label length = Widgets.label("Length", Styles.TEXT_MUTED);
    Stream.of(unit, symbol, length).forEach(label -> label.setMinWidth(USE_PREF_SIZE));
    symbol.setTooltip(Widgets.tooltip("The time, from 0 to 1"));
    scrolling.setMinHeight(USE_PREF_SIZE);
    getChildren()
        .addAll(
            Widgets.styled(
                Widgets.row(head, Widgets.growing(slider), symbol, time, length, seconds, unit),
                "bar"),
            Widgets.shownWhile(hasKeys, scrolling));
    model.onChange(this::refresh);
  }

  private void refresh() {
    time.show(NumberField.format(model.time().get()));
    seconds.show(NumberField.format((float) (Math.rint(model.seconds() * 100) / 100)));
    seconds.setDisable(model.clipTimeline().isPresent());
    showing = true;
    slider.setValue(Math.clamp(model.time().get(), 0, 1));
    showing = false;
    List<ValueRef> now = KeyTrack.keyed(model);
    if (!now.equals(keyed)) {
      keyed = now;
      tracks
          .getChildren()
          .setAll(now.stream().map(value -> new KeyTrack(model, value, slider)).toList());
      scrolling.setPrefHeight(Math.min(now.size(), MAX_TRACKS_SHOWN) * TRACK_HEIGHT + 4);
      hasKeys.set(!now.isEmpty());
    }
    tracks.getChildren().forEach(track -> ((KeyTrack) track).refresh());
  }
}
