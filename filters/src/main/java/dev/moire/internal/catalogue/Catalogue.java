package dev.moire.internal.catalogue;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Every filter that can be called by name. Folders are read once, when first needed, so make a new
 * catalogue to see changes on disk. Threads may share one.
 */
public final class Catalogue implements Library {
  private final List<Folder> folders;

  private Catalogue(List<Folder> folders) {
    this.folders = List.copyOf(folders);
  }

  /** The filters that ship with Moire. */
  public static Catalogue bundled() {
    return new Catalogue(List.of());
  }

  /** The given folders in order, then the user's own, then the bundled filters. */
  public static Catalogue standard(List<Path> folders) {
    return of(folders, ConfigFolder.filters());
  }

  /** As {@link #standard}, with another folder as the user's own; that one need not exist. */
  public static Catalogue of(List<Path> folders, Path own) {
    List<Folder> all = new ArrayList<>();
    for (Path folder : folders) {
      all.add(new Folder(folder, Entry.Origin.FOLDER));
    }
    if (Files.exists(own)) {
      all.add(new Folder(own, Entry.Origin.USER));
    }
    return new Catalogue(all);
  }

  @Override
  public List<Source> candidates(String name) {
    List<Source> found = new ArrayList<>();
    for (Folder folder : folders) {
      found.addAll(folder.candidates(name));
    }
    found.addAll(Bundle.LIBRARY.candidates(name));
    return found;
  }

  /** A bundled script calls bundled code, whatever the folders hold. */
  public Library seenFrom(Source asker) {
    return Bundle.holds(asker) ? Bundle.LIBRARY : this;
  }

  /**
   * The filter of this name: the first that compiles or, if none does, the first, so that checking
   * it shows what is wrong.
   */
  public Optional<Entry> find(String name) {
    Optional<Entry> broken = Optional.empty();
    for (Folder folder : folders) {
      for (Entry entry : folder.entries()) {
        if (entry.name().equals(name)) {
          if (fault(entry).isEmpty()) {
            return Optional.of(entry);
          }
          broken = broken.isPresent() ? broken : Optional.of(entry);
        }
      }
    }
    Optional<Entry> bundled = Bundle.find(name);
    return bundled.isPresent() ? bundled : broken;
  }

  /** The filters that compile and are not hidden by another, by category and then by name. */
  public List<Entry> entries() {
    Map<String, Entry> byName = new HashMap<>();
    Stream.concat(ownEntries().filter(e -> fault(e).isEmpty()), Bundle.entries().stream())
        .forEachOrdered(entry -> byName.putIfAbsent(entry.name(), entry));
    return byName.values().stream()
        .sorted(Comparator.comparing(Entry::category).thenComparing(Entry::name))
        .toList();
  }

  /** The entries that {@linkplain Entry#matches match} a query; all of them for a blank one. */
  public List<Entry> search(String query) {
    return entries().stream().filter(entry -> entry.matches(query)).toList();
  }

  /** The files and folders that cannot be read or do not compile. */
  public List<Problem> problems() {
    return Stream.concat(
            folders.stream().flatMap(folder -> folder.problems().stream()),
            ownEntries().flatMap(entry -> fault(entry).stream()))
        .sorted(Comparator.comparing(Problem::file))
        .toList();
  }

  private Stream<Entry> ownEntries() {
    return folders.stream().flatMap(folder -> folder.entries().stream());
  }

  private Optional<Problem> fault(Entry entry) {
    try {
      Checker.check(entry.source(), this);
      return Optional.empty();
    } catch (ScriptException e) {
      return Optional.of(Problem.of(entry.source().name(), e));
    }
  }
}
