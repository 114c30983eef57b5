package dev.moire.internal.document;

import java.util.Optional;

/**
 * How a step's result is combined with the picture that it worked on.
 *
 * @param opacity from 0 to 1, spelt as for {@code -D}, so it may have keys
 * @param mask the result shows where this is bright and opaque
 */
public record Compositing(String opacity, BlendMode mode, Optional<ImageRef> mask) {
  public static final Compositing NEUTRAL =
      new Compositing("1", BlendMode.NORMAL, Optional.empty());

  public Compositing withOpacity(String value) {
    return new Compositing(value, mode, mask);
  }

  public Compositing withMode(BlendMode value) {
    return new Compositing(opacity, value, mask);
  }

  public Compositing withMask(ImageRef value) {
    return new Compositing(opacity, mode, Optional.of(value));
  }

  /** Whether the result shows as it is. */
  public boolean isNeutral() {
    return opacity.matches("1(\\.0*)?") && mode == BlendMode.NORMAL && mask.isEmpty();
  }
}
