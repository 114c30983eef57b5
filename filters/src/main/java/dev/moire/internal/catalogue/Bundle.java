package dev.moire.internal.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moire.internal.check.Library;
import dev.moire.internal.syntax.Source;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The scripts and pictures that ship with Moire. A line of the index is a script's path without
 * {@code .mm}, followed by its functions if it is a file of helpers; so finding a name reads the
 * index and one script, from any class path.
 */
public final class Bundle {
  private static final String ROOT = "dev/moire/filters/";
  private static final String PREFIX = "moire:";

  /** The bundled scripts alone, which is all that they can call. */
  static final Library LIBRARY = Bundle::candidates;

  private Bundle() {}

  /** A landscape to try filters on, as a JPEG file. */
  public static byte[] sample() {
    return read("samples/sample.jpg");
  }

  /** An equirectangular panorama to try projections on, as a JPEG file. */
  public static byte[] panorama() {
    return read("samples/panorama.jpg");
  }

  /** Every filter, by category and then by name. */
  static List<Entry> entries() {
    return index().lines().filter(line -> !line.contains(" ")).map(Bundle::entry).toList();
  }

  static Optional<Entry> find(String name) {
    return filterPath(index(), name).map(Bundle::entry);
  }

  /** The names of the filters and of the helper functions. */
  static Stream<String> names() {
    return index()
        .lines()
        .flatMap(
            line ->
                line.contains(" ")
                    ? Arrays.stream(line.split(" ")).skip(1)
                    : Stream.of(line.substring(line.indexOf('/') + 1)));
  }

  static boolean holds(Source source) {
    return source.name().startsWith(PREFIX);
  }

  private static List<Source> candidates(String name) {
    String index = index();
    Optional<String> filter = filterPath(index, name);
    if (filter.isPresent()) {
      return List.of(source(filter.get()));
    }
    for (String line : index.split("\n", -1)) {
      List<String> words = List.of(line.split(" ", -1));
      if (words.lastIndexOf(name) > 0) {
        return List.of(source(words.getFirst()));
      }
    }
    return List.of();
  }

  private static Optional<String> filterPath(String index, String name) {
    int slash = index.indexOf("/" + name + "\n");
    if (slash < 0 || name.contains(" ") || name.contains("\n")) {
      return Optional.empty();
    }
    int start = index.lastIndexOf('\n', slash) + 1;
    return Optional.of(index.substring(start, slash + 1 + name.length()));
  }

  private static Entry entry(String path) {
    int slash = path.indexOf('/');
    return new Entry(
        path.substring(slash + 1), path.substring(0, slash), Entry.Origin.BUNDLED, source(path));
  }

  private static Source source(String path) {
    return new Source(PREFIX + path + ".mm", new String(read(path + ".mm"), UTF_8));
  }

  private static String index() {
    return new String(read("index.txt"), UTF_8);
  }

  private static byte[] read(String path) {
    // Unlike the class loader, the module does not search the whole JDK first.
    try (InputStream stream = Bundle.class.getModule().getResourceAsStream(ROOT + path)) {
      return Objects.requireNonNull(stream, path).readAllBytes();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
