package dev.moire.internal.gui.preview;

import dev.moire.internal.gui.model.EditorModel;
import javafx.animation.AnimationTimer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** Runs {@code t} from 0 to 1 again and again, in step with the clock. */
public final class Playback extends AnimationTimer {
  /** The length of an animation at the export's usual settings. */
  public static final double SECONDS = 4;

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
    float rounded = (float) (Math.rint(time * STOPS) / STOPS);
    model.setup().set(model.setup().get().withTime(rounded));
  }

  @Override
  public void handle(long now) {
    float time = model.setup().get().time();
    if (time != lastSet) {
      startNanos = now;
      startTime = time;
    }
    double elapsed = startTime + (now - startNanos) / 1e9 / SECONDS;
    seek(elapsed - Math.floor(elapsed));
    lastSet = model.setup().get().time();
  }
}
