package dev.moire.internal.document;

import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.scene.Alignment;
import dev.moire.internal.scene.RenderSettings;
import java.util.Optional;

/**
 * How a document is rendered.
 *
 * @param size the canvas, if it is not that of the first image
 * @param box what the picture is then fitted into
 * @param time the {@code t} of a still
 * @param easing of the keys that name none
 * @param unconverted whether further images stay in their own colour spaces, as data
 */
public record Setup(
    RenderSettings settings,
    Optional<Sizing> size,
    Optional<Box> box,
    float time,
    Easing easing,
    boolean unconverted) {
  public static final Setup DEFAULT =
      new Setup(
          RenderSettings.DEFAULT.withSampling(Sampling.AUTO),
          Optional.empty(),
          Optional.empty(),
          0,
          Easing.LINEAR,
          false);

  public Setup withSettings(RenderSettings value) {
    return new Setup(value, size, box, time, easing, unconverted);
  }

  public Setup withSize(Size value) {
    return withSize(Optional.of(new Sizing.Exact(value)));
  }

  public Setup withSize(Optional<Sizing> value) {
    return new Setup(settings, value, box, time, easing, unconverted);
  }

  public Setup withBox(Optional<Box> value) {
    return new Setup(settings, size, value, time, easing, unconverted);
  }

  public Setup withTime(float value) {
    return new Setup(settings, size, box, value, easing, unconverted);
  }

  public Setup withEasing(Easing value) {
    return new Setup(settings, size, box, time, value, unconverted);
  }

  public Setup withUnconverted(boolean value) {
    return new Setup(settings, size, box, time, easing, value);
  }

  /** The settings of a frame. Only {@code -s WxH} aligns images as MathMap does. */
  public RenderSettings frameSettings() {
    boolean edges =
        box.isPresent() || size.filter(sizing -> !(sizing instanceof Sizing.Exact)).isPresent();
    return settings.withAlignment(edges ? Alignment.EDGES : Alignment.CENTRES);
  }
}
