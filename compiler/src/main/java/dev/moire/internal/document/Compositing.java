package dev.moire.internal.document;

import java.util.Map;
import java.util.Optional;

/**
 * How a step's result is combined with the picture that it worked on.
 *
 * @param opacity from 0 to 1, spelt as for {@code -D}, so it may have keys
 */
public record Compositing(String opacity, BlendMode mode, Optional<Mask> mask) {
  public static final Compositing NEUTRAL =
      new Compositing("1", BlendMode.NORMAL, Optional.empty());

  public Compositing withOpacity(String value) {
    return new Compositing(value, mode, mask);
  }

  public Compositing withMode(BlendMode value) {
    return new Compositing(opacity, value, mask);
  }

  public Compositing withMask(Optional<Mask> value) {
    return new Compositing(opacity, mode, value);
  }

  /** With an image as the mask. One that replaces another keeps its values. */
  public Compositing withMask(ImageRef value) {
    Map<String, String> values =
        mask.filter(old -> old.image().isPresent()).map(Mask::values).orElse(Map.of());
    return withMask(Optional.of(Mask.of(value).withValues(values)));
  }

  public Optional<ImageRef> maskImage() {
    return mask.flatMap(Mask::image);
  }

  /** Whether the result shows as it is. */
  public boolean isNeutral() {
    return opacity.matches("1(\\.0*)?") && mode == BlendMode.NORMAL && mask.isEmpty();
  }
}
