package dev.moire.internal.gui.preview;

import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.gui.model.ValueRef;
import dev.moire.internal.param.Setting;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;

/** Turns the view of a panorama with the pointer, so that the scene follows it. */
record LookAround(
    EditorModel model, ValueRef sideways, ValueRef upwards, Optional<ValueRef> fieldOfView) {
  /** For the selected step if it has a view to turn, or else for the last step that has. */
  static Optional<LookAround> of(EditorModel model) {
    return Stream.concat(Stream.of(model.selected().get()), model.stack().get().reversed().stream())
        .flatMap(
            script ->
                of(model, script, "yaw", "pitch")
                    .or(() -> of(model, script, "angle", "tilt"))
                    .stream())
        .filter(found -> model.project().step(found.sideways().step()).enabled())
        .findFirst();
  }

  private static Optional<LookAround> of(
      EditorModel model, StepScript script, String sideways, String upwards) {
    return angle(script, sideways)
        .flatMap(
            first ->
                angle(script, upwards)
                    .map(second -> new LookAround(model, first, second, angle(script, "fov"))));
  }

  private static Optional<ValueRef> angle(StepScript script, String name) {
    return script.parameters().stream()
        .filter(p -> p.name().equals(name) && Labels.isAngle(p))
        .findFirst()
        .map(p -> new ValueRef(script.name(), ValueRef.Owner.FILTER, p));
  }

  private float get(ValueRef value) {
    return ((Setting.Scalar) model.get(value)).value();
  }

  /** Turns by a drag that is given as shares of the picture's width. */
  void turn(Point2D drag) {
    double angle = fieldOfView.map(this::get).orElse((float) Math.PI * 1.5f);
    var yaw = new Setting.Scalar(CanvasMapping.rounded(get(sideways) - drag.getX() * angle));
    var pitch = within(upwards, get(upwards) + drag.getY() * angle);
    float time = model.time().get();
    model.adjust(
        "Look around",
        sideways,
        project -> upwards.set(sideways.set(project, time, yaw), time, pitch));
  }

  /** Narrows the field of view by a factor. Returns whether there is one. */
  boolean zoom(double factor) {
    fieldOfView.ifPresent(value -> model.set(value, within(value, get(value) / factor)));
    return fieldOfView.isPresent();
  }

  private static Setting within(ValueRef value, double wanted) {
    return new Setting.Scalar(
        CanvasMapping.rounded(
            Math.max(value.parameter().lower(), Math.min(wanted, value.parameter().upper()))));
  }
}
