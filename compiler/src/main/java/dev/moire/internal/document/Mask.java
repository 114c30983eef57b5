package dev.moire.internal.document;

import dev.moire.internal.param.Parameter;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where a step's result shows.
 *
 * @param values for the kind's {@link Kind#parameters}, spelt as for {@code -D}
 * @param image present for the kind {@code IMAGE} alone
 */
public record Mask(Kind kind, Map<String, String> values, Optional<ImageRef> image) {
  /** What decides how much shows. */
  public enum Kind {
    /** The result shows where an image is bright and opaque. */
    IMAGE,
    LINEAR,
    RADIAL,
    /** A range of the brightness of the picture that the step works on. */
    BRIGHTNESS,
    COLOUR;

    /** What can be set for such a mask. */
    public List<Parameter> parameters() {
      return Compositor.maskParameters(this);
    }
  }

  public Mask {
    if (image.isPresent() != (kind == Kind.IMAGE)) {
      throw new IllegalArgumentException("a mask needs either an image or a shape");
    }
    values = Collections.unmodifiableMap(new LinkedHashMap<>(values));
  }

  public static Mask of(ImageRef image) {
    return new Mask(Kind.IMAGE, Map.of(), Optional.of(image));
  }

  /** A mask that needs no image, at its defaults. */
  public static Mask of(Kind kind) {
    return new Mask(kind, Map.of(), Optional.empty());
  }

  public Mask withValues(Map<String, String> next) {
    return new Mask(kind, next, image);
  }

  /** Whether its image says all about it. */
  public boolean isPlainImage() {
    return kind == Kind.IMAGE && values.isEmpty();
  }
}
