package dev.moire.internal.document;

/** What a parameter has been bound to. */
sealed interface Operand {
  /** Anything but an image. */
  record Value(Keys keys) implements Operand {}

  /** An input or a fixed image; never an {@link ImageRef.Result}. */
  record Image(ImageRef source) implements Operand {}

  /** The picture of a {@link BoundStep}, by its index. */
  record Result(int node) implements Operand {}

  /** An image that is not read. */
  record Nothing() implements Operand {}
}
