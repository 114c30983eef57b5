package dev.moire.internal.gui.timeline;

import dev.moire.internal.document.Keys;
import dev.moire.internal.gui.model.EditorModel;
import java.util.Comparator;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** Runs {@code t} from 0 to 1 again and again, in step with the clock. */
public final class Playback extends AnimationTimer {
  private static final double STOPS = 10_000;

  private final EditorModel model;
  private final BooleanProperty playing = new SimpleBooleanProperty();
  private long startNanos;
  private double startTime;
  private float lastSet = Float.NaN;

  public Playback(EditorModel model) {
    this.model = model;
    playing.subscribe(
        (_, on) -> {
          lastSet = Float.NaN;
          if (on) {
            start();
          } else {
            stop();
          }
        });
  }

  public BooleanProperty playing() {
    return playing;
  }

  /** Sets the time, rounded so that it reads well in a preset. */
  void seek(double time) {
    model.time().set((float) (Math.rint(time * STOPS) / STOPS));
  }

  /** Goes to the nearest key of any value, later if the direction is positive. */
  public void seekKey(int direction) {
    float now = model.time().get();
    KeyTrack.keyed(model).stream()
        .flatMap(value -> value.keys(model.project()).stream())
        .map(Keys.Key::time)
        .filter(time -> (time - now) * direction > 0)
        .min(Comparator.comparingDouble(time -> time * direction))
        .ifPresent(model.time()::set);
  }

  @Override
  public void handle(long now) {
    float time = model.time().get();
    if (time != lastSet) {
      startNanos = now;
      startTime = time;
    }
    double elapsed = startTime + (now - startNanos) / 1e9 / model.seconds();
    seek(elapsed - Math.floor(elapsed));
    lastSet = model.time().get();
  }
}
