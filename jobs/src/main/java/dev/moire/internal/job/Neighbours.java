package dev.moire.internal.job;

import dev.moire.internal.check.Library;
import dev.moire.internal.syntax.Header;
import dev.moire.internal.syntax.Source;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The scripts around a composition: in its own folder, in the folder above, and in the folders
 * beside its own. MathMap's collection is laid out like that. Another library supplies what they
 * lack.
 */
public final class Neighbours implements Library {
  /** The most entries that are looked at in one folder. */
  private static final int MAX_ENTRIES = 1000;

  private final Map<String, List<Source>> byName = new HashMap<>();
  private final Library rest;

  public Neighbours(Path composition, Library rest) {
    this.rest = rest;
    Path own = composition.toAbsolutePath().normalize().resolveSibling("");
    Set<Path> folders = new LinkedHashSet<>(List.of(own));
    Path above = own.getParent();
    if (above != null) {
      folders.add(above);
      entries(above).stream().filter(Files::isDirectory).forEach(folders::add);
    }
    List<Path> files = folders.stream().flatMap(folder -> entries(folder).stream()).toList();
    for (String ending : List.of(".mm", ".mmc")) {
      files.stream()
          .filter(
              file ->
                  file.toString().toLowerCase(Locale.ROOT).endsWith(ending)
                      && Files.isRegularFile(file))
          .forEach(this::add);
    }
  }

  private static List<Path> entries(Path folder) {
    try (Stream<Path> entries = Files.list(folder)) {
      return entries
          .limit(MAX_ENTRIES)
          .filter(path -> !String.valueOf(path.getFileName()).startsWith("."))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException _) {
      // Nobody asked for this folder. A filter that is not found is reported by its name.
      return List.of();
    }
  }

  private void add(Path file) {
    try {
      Source source = Source.read(file);
      Header.of(source)
          .names()
          .forEach(name -> byName.computeIfAbsent(name, _ -> new ArrayList<>()).add(source));
    } catch (IOException _) {
      // As for a folder.
    }
  }

  /** The neighbours that give a name, nearest first. Each is named by its path. */
  public List<Source> own(String name) {
    return byName.getOrDefault(name, List.of());
  }

  @Override
  public List<Source> candidates(String name) {
    return Stream.concat(own(name).stream(), rest.candidates(name).stream()).toList();
  }

  @Override
  public Collection<String> names() {
    return Stream.concat(byName.keySet().stream().sorted(), rest.names().stream())
        .distinct()
        .toList();
  }

  @Override
  public Library seenFrom(Source asker) {
    Library usual = rest.seenFrom(asker);
    return usual.equals(rest) ? this : usual;
  }
}
