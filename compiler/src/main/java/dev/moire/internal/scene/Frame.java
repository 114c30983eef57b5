package dev.moire.internal.scene;

import dev.moire.internal.imaging.PixelBuffer;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;

/**
 * Everything that decides the pixels of one image.
 *
 * @param width of the canvas, in pixels
 * @param time the script's {@code t}
 * @param number the script's {@code frame}
 * @param previous what the script's {@code previous} reads
 */
public record Frame(
    Picture picture,
    int width,
    int height,
    float time,
    int number,
    RenderSettings settings,
    Optional<Picture.Bitmap> previous) {
  /** The longest side of a canvas or bitmap; positions are float32. */
  public static final int MAX_SIDE = 1 << 22;

  public Frame {
    if (width < 1 || height < 1 || width > MAX_SIDE || height > MAX_SIDE) {
      throw new IllegalArgumentException("each side of the canvas must be from 1 to " + MAX_SIDE);
    }
  }

  /** A frame that follows no other. */
  public Frame(
      Picture picture, int width, int height, float time, int number, RenderSettings settings) {
    this(picture, width, height, time, number, settings, Optional.empty());
  }

  public static Frame still(Picture picture, int width, int height, RenderSettings settings) {
    return new Frame(picture, width, height, 0, 0, settings);
  }

  public Canvas canvas() {
    return new Canvas(width, height);
  }

  public Frame withPicture(Picture value) {
    return new Frame(value, width, height, time, number, settings, previous);
  }

  public Frame withPrevious(Optional<Picture.Bitmap> value) {
    return new Frame(picture, width, height, time, number, settings, value);
  }

  /** The stages that the picture names. */
  public Set<Stage> stages() {
    Set<Stage> stages = new LinkedHashSet<>();
    for (Picture part : picture.walk()) {
      if (part instanceof Picture.Stored stored) {
        stages.add(stored.stage());
      } else if (part instanceof Picture.FloatMap map) {
        stages.add(map.stage());
      }
    }
    return stages;
  }

  /** The bitmaps that the picture is made from, through any number of stages. */
  public Set<PixelBuffer> sources() {
    Set<PixelBuffer> sources = new HashSet<>();
    for (Picture part : picture.walk()) {
      if (part instanceof Picture.Bitmap bitmap) {
        sources.add(bitmap.pixels());
      }
    }
    previous.ifPresent(bitmap -> sources.add(bitmap.pixels()));
    stages().forEach(stage -> sources.addAll(stage.sources()));
    return sources;
  }

  public Frame withSettings(RenderSettings value) {
    return new Frame(picture, width, height, time, number, value, previous);
  }
}
