package dev.moire.internal.gui.timeline;

import atlantafx.base.theme.Styles;
import dev.moire.internal.document.Easing;
import dev.moire.internal.document.Keys;
import dev.moire.internal.document.Step;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.model.ValueRef;
import dev.moire.internal.gui.widget.Chooser;
import dev.moire.internal.gui.widget.Handle;
import dev.moire.internal.gui.widget.Widgets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Line;

/**
 * The keys of one value, to be dragged in time and removed, and the easing of the way to the key on
 * show.
 */
final class KeyTrack extends HBox {
  /** As far as the middle of the slider's thumb stays from its ends. */
  private static final double INSET = 7;

  private static final double KEY_SIDE = 13;
  private static final float GRID = 1000;

  private final EditorModel model;
  private final ValueRef value;
  private final List<Handle> handles = new ArrayList<>();
  private final Pane lane = Widgets.styled(new Pane(), "lane");
  private final Line playhead =
      Widgets.styled(new Line(0, 0, 0, TimelinePane.TRACK_HEIGHT), "playhead");
  private final Chooser<Optional<Easing>> easing;

  /** The lane is as wide as the slider above it. */
  KeyTrack(EditorModel model, ValueRef value, Region slider) {
    this.model = model;
    this.value = value;
    getStyleClass().addAll("row", "track-row");
    Label name = Widgets.label(value.title(), "track-head", Styles.TEXT_SMALL);
    name.setTooltip(Widgets.tooltip(value.title()));
    name.setOnMouseClicked(_ -> model.selected().set(model.script(value.step())));
    List<Optional<Easing>> easings = new ArrayList<>(List.of(Optional.empty()));
    Stream.of(Easing.values()).map(Optional::of).forEach(easings::add);
    easing =
        new Chooser<>(
            "easing-" + value.id(),
            easings,
            chosen -> chosen.map(Labels::of).orElse("Usual easing"),
            this::ease);
    easing.setTooltip(Widgets.tooltip("How the value moves to the key at this time"));
    lane.setId("track-" + value.id());
    lane.minWidthProperty().bind(slider.widthProperty());
    lane.maxWidthProperty().bind(slider.widthProperty());
    lane.widthProperty().subscribe((_, _) -> refresh());
    lane.setOnMousePressed(
        event -> {
          model.time().set(timeAt(event.getX()));
          if (event.getClickCount() == 2) {
            model.edit(
                value.title() + " key", project -> value.toggleKey(project, model.time().get()));
          }
        });
    playhead.setManaged(false);
    lane.getChildren().add(playhead);
    getChildren().addAll(name, lane, Widgets.styled(easing, "track-easing"));
  }

  /** The values of the project that have keys. */
  static List<ValueRef> keyed(EditorModel model) {
    Project project = model.project();
    List<ValueRef> values = new ArrayList<>();
    for (Step step : project.steps()) {
      String name = Project.nameOf(step);
      if (step.values().values().stream().anyMatch(text -> text.contains(".."))) {
        values.addAll(ValueRef.ofFilter(name, model.script(name).parameters()));
      }
      step.compositing().ifPresent(_ -> values.add(ValueRef.opacityOf(name)));
      values.addAll(ValueRef.ofMask(step));
    }
    return values.stream().filter(value -> !value.keys(project).isEmpty()).toList();
  }

  private void ease(Optional<Easing> chosen) {
    value
        .keyAt(model.project(), model.time().get())
        .ifPresent(
            key ->
                model.edit(
                    value.title() + " easing",
                    project ->
                        value.replace(
                            project, key, new Keys.Key(key.value(), key.time(), chosen))));
  }

  private float timeAt(double x) {
    return Math.round(
            Math.clamp((x - INSET) / Math.max(1, lane.getWidth() - 2 * INSET), 0, 1) * GRID)
        / GRID;
  }

  private double placeOf(float time) {
    return INSET + Math.clamp(time, 0, 1) * (lane.getWidth() - 2 * INSET);
  }

  private List<Keys.Key> keys() {
    return value.keys(model.project());
  }

  void refresh() {
    List<Keys.Key> keys = keys();
    while (handles.size() < keys.size()) {
      addHandle(handles.size());
    }
    while (handles.size() > keys.size()) {
      lane.getChildren().remove(handles.removeLast());
    }
    Optional<Keys.Key> present = value.keyAt(model.project(), model.time().get());
    for (int i = 0; i < keys.size(); i++) {
      handles
          .get(i)
          .place(new Point2D(placeOf(keys.get(i).time()), TimelinePane.TRACK_HEIGHT / 2), KEY_SIDE);
      handles
          .get(i)
          .pseudoClassStateChanged(
              PseudoClass.getPseudoClass("selected"), present.equals(Optional.of(keys.get(i))));
    }
    playhead.setTranslateX(placeOf(model.time().get()));
    easing.setVisible(present.filter(key -> !key.equals(keys.getFirst())).isPresent());
    easing.display(present.flatMap(Keys.Key::easing));
  }

  private void addHandle(int index) {
    Handle handle =
        Widgets.styled(
            new Handle(
                value.title() + " key " + (index + 1), place -> move(index, timeAt(place.getX()))),
            "keyframe");
    handle.setId("keyframe-" + value.id() + "-" + (index + 1));
    handle.addEventHandler(
        MouseEvent.MOUSE_PRESSED, _ -> model.time().set(keys().get(index).time()));
    handle.setOnRemove(
        () ->
            model.edit(
                value.title() + " key", project -> value.without(project, keys().get(index))));
    handles.add(handle);
    lane.getChildren().add(handle);
  }

  /** A key cannot pass its neighbours. */
  private void move(int index, float wanted) {
    List<Keys.Key> keys = keys();
    Keys.Key key = keys.get(index);
    float earliest = index == 0 ? 0 : Math.round(keys.get(index - 1).time() * GRID + 2) / GRID;
    float latest =
        index == keys.size() - 1 ? 1 : Math.round(keys.get(index + 1).time() * GRID - 2) / GRID;
    if (earliest <= latest) {
      float time = Math.clamp(wanted, earliest, latest);
      model.adjust(
          value.title() + " key",
          List.of(value, index),
          project -> value.replace(project, key, new Keys.Key(key.value(), time, key.easing())));
      model.time().set(time);
    }
  }
}
