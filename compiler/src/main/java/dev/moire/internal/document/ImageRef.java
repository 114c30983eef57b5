package dev.moire.internal.document;

import java.nio.file.Path;
import java.util.List;

/** Where an image parameter or a mask gets its image. */
public sealed interface ImageRef {
  ImageRef INPUT = new Input(0);

  /** One of the images that the document is applied to, counted from 0. */
  record Input(int index) implements ImageRef {
    public static final int MAX_COUNT = Document.MAX_STEPS;
  }

  /** The picture of the step that has this name. */
  record Result(String step) implements ImageRef {}

  /** A file that belongs to the document, such as a logo. */
  record File(Path path) implements ImageRef {}

  /** As a file, but handed over by a program for a parameter of a step, or else for its mask. */
  record Memory(int step, String parameter) implements ImageRef {}

  /** Some words, drawn in white on nothing. */
  record Text(String words) implements ImageRef {
    /** What tells such a value from the name of a file. */
    public static final String PREFIX = "text:";
  }

  /**
   * A mask that was painted with a brush.
   *
   * @param shape its width over its height
   */
  record Painted(float shape, List<BrushStroke> strokes) implements ImageRef {
    public Painted {
      if (!(shape > 0)) {
        throw new IllegalArgumentException("the shape of a painted mask must be more than 0");
      }
      strokes = List.copyOf(strokes);
    }
  }

  /** Whether an image stays the same whatever the document is applied to. */
  static boolean isFixed(ImageRef image) {
    return image instanceof File
        || image instanceof Text
        || image instanceof Memory
        || image instanceof Painted;
  }
}
