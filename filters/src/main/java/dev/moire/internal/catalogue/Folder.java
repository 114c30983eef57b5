package dev.moire.internal.catalogue;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.syntax.Header;
import dev.moire.internal.syntax.ShaderText;
import dev.moire.internal.syntax.Source;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The scripts, shaders and compositions under one folder. It is walked depth first in byte order of
 * names, past names that start with a dot; scripts come before compositions, and those before
 * functions.
 */
final class Folder {
  private static final Comparator<Path> BYTE_ORDER =
      Comparator.comparing(path -> path.toString().getBytes(UTF_8), Arrays::compareUnsigned);

  private static final List<Header.Kind> PRECEDENCE =
      List.of(Header.Kind.SCRIPT, Header.Kind.COMPOSITION, Header.Kind.FUNCTIONS);

  private static final List<String> EXTENSIONS =
      Stream.concat(Stream.of("mm", "mmc", "json"), ShaderText.EXTENSIONS.stream()).toList();

  private final Path root;
  private final Entry.Origin origin;
  private final List<Item> items = new ArrayList<>();
  private final List<Problem> unreadable = new ArrayList<>();

  private Folder(Path root, Entry.Origin origin) {
    this.root = root;
    this.origin = origin;
  }

  static Folder read(Path root, Entry.Origin origin) {
    Folder folder = new Folder(root, origin);
    folder.walk(root, new HashSet<>());
    folder.items.sort(Comparator.comparingInt(item -> PRECEDENCE.indexOf(item.header().kind())));
    return folder;
  }

  /** The files that seem to hold a filter, whether or not they compile. */
  Stream<Entry> entries() {
    return items.stream()
        .filter(item -> item.header().kind() != Header.Kind.FUNCTIONS)
        .flatMap(
            item ->
                item.header().names().stream()
                    .map(name -> new Entry(name, item.category(), origin, item.source())));
  }

  Stream<Source> candidates(String name) {
    return items.stream().filter(item -> item.header().names().contains(name)).map(Item::source);
  }

  Stream<String> names() {
    return items.stream().flatMap(item -> item.header().names().stream());
  }

  Stream<Source> sources() {
    return items.stream().map(Item::source);
  }

  Stream<Problem> unreadable() {
    return unreadable.stream();
  }

  private void walk(Path folder, Set<Path> visited) {
    for (Path path : children(folder, visited)) {
      String name = path.getFileName().toString().toLowerCase(Locale.ROOT);
      if (name.startsWith(".")) {
        continue;
      }
      if (Files.isDirectory(path)) {
        walk(path, visited);
      } else if (EXTENSIONS.contains(ShaderText.extension(name))) {
        add(path);
      }
    }
  }

  /** None for a folder that was visited before, so that a loop of links ends. */
  private List<Path> children(Path folder, Set<Path> visited) {
    List<Path> children = new ArrayList<>();
    try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder)) {
      if (visited.add(folder.toRealPath())) {
        listing.forEach(children::add);
      }
    } catch (IOException | DirectoryIteratorException e) {
      unreadable.add(Problem.of(folder, ImageException.describe(e)));
    }
    children.sort(BYTE_ORDER);
    return children;
  }

  private void add(Path file) {
    // Opening a pipe would wait for ever.
    if (Files.exists(file) && !Files.isRegularFile(file)) {
      unreadable.add(Problem.of(file, "not an ordinary file"));
      return;
    }
    try {
      // Most JSON files are presets or data, and only Shadertoy's exports are filters.
      boolean json = ShaderText.extension(file.toString()).equals("json");
      if (json && Files.size(file) > Source.MAX_SIZE) {
        return;
      }
      Source source = Source.read(file);
      if (!json || ShaderText.isExport(source)) {
        items.add(new Item(source, Header.of(source), category(file)));
      }
    } catch (IOException e) {
      unreadable.add(Problem.of(file, ImageException.describe(e)));
    }
  }

  private String category(Path file) {
    Path inside = root.relativize(file);
    return inside.getNameCount() > 1 ? inside.getName(0).toString() : "user";
  }

  private record Item(Source source, Header header, String category) {}
}
