package dev.moire.internal.check;

import dev.moire.internal.syntax.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Where a script finds the filters and functions that it names but does not define. */
@FunctionalInterface
public interface Library {
  Library EMPTY = _ -> List.of();

  /**
   * The files that may give this name, best first: scripts whose main filter has it, compositions
   * that have it, and files of functions alone that define it. The first that compiles is used.
   */
  List<Source> candidates(String name);

  /** The names on offer, from which to guess at a misspelt one. */
  default Collection<String> names() {
    return List.of();
  }

  /** The library in which a given file looks up its names. */
  default Library seenFrom(Source asker) {
    return this;
  }

  /** The file that has a source's path but another extension, such as a shader's vertex shader. */
  default Optional<Source> companion(Source source, String extension) throws IOException {
    if (source.name().startsWith("<")) {
      return Optional.empty();
    }
    Path file = Path.of(companionName(source, extension));
    return Files.isRegularFile(file) ? Optional.of(Source.read(file)) : Optional.empty();
  }

  static String companionName(Source source, String extension) {
    return source.name().replaceFirst("\\.\\w+$", "") + "." + extension;
  }
}
