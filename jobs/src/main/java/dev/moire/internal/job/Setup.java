package dev.moire.internal.job;

import dev.moire.internal.scene.RenderSettings;
import java.util.Optional;

/**
 * How a chain is rendered.
 *
 * @param size the canvas, if it is not that of the first image
 * @param time the {@code t} of a still
 */
public record Setup(RenderSettings settings, Optional<Size> size, float time) {
  public static final Setup DEFAULT = new Setup(RenderSettings.DEFAULT, Optional.empty(), 0);

  public Setup withSettings(RenderSettings value) {
    return new Setup(value, size, time);
  }

  public Setup withSize(Size value) {
    return new Setup(settings, Optional.of(value), time);
  }

  public Setup withTime(float value) {
    return new Setup(settings, size, value);
  }
}
