package dev.moire.internal.document;

import java.nio.file.Path;

/** Where the script of a step is. */
public sealed interface FilterRef {
  /** A filter of the catalogue. */
  record Named(String name) implements FilterRef {}

  /** A script or composition on disk. */
  record File(Path path) implements FilterRef {}

  /** A script, or a bare body such as {@code in(xy * 2)}. */
  record Inline(String source) implements FilterRef {}

  /** What a word on a command line stands for: a file if it has a dot or a folder, else a name. */
  static FilterRef of(String word) {
    return word.contains(".") || word.contains("/") || word.contains("\\")
        ? new File(Path.of(word))
        : new Named(word);
  }
}
