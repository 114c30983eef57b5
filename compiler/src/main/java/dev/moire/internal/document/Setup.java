package dev.moire.internal.document;

import dev.moire.internal.scene.RenderSettings;
import java.util.Optional;

/**
 * How a document is rendered.
 *
 * @param size the canvas, if it is not that of the first image
 * @param time the {@code t} of a still
 * @param easing of the keys that name none
 */
public record Setup(RenderSettings settings, Optional<Size> size, float time, Easing easing) {
  public static final Setup DEFAULT =
      new Setup(RenderSettings.DEFAULT, Optional.empty(), 0, Easing.LINEAR);

  public Setup withSettings(RenderSettings value) {
    return new Setup(value, size, time, easing);
  }

  public Setup withSize(Size value) {
    return withSize(Optional.of(value));
  }

  public Setup withSize(Optional<Size> value) {
    return new Setup(settings, value, time, easing);
  }

  public Setup withTime(float value) {
    return new Setup(settings, size, value, easing);
  }

  public Setup withEasing(Easing value) {
    return new Setup(settings, size, time, value);
  }
}
