package dev.moire.internal.catalogue;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every filter that can be called by name. Folders are read once, when first needed, so make a new
 * catalogue to see changes on disk. Threads may share one.
 */
public final class Catalogue implements Library {
  private final List<Path> given;
  private final Optional<Path> own;
  private @Nullable List<Folder> folders;

  Catalogue(List<Path> given, Optional<Path> own) {
    this.given = List.copyOf(given);
    this.own = own;
  }

  /** The filters that ship with Moire. */
  public static Catalogue bundled() {
    return new Catalogue(List.of(), Optional.empty());
  }

  /** The given folders in order, then the bundled filters: the same for every user. */
  public static Catalogue shared(List<Path> folders) {
    return new Catalogue(folders, Optional.empty());
  }

  /** The given folders in order, then the user's own, then the bundled filters. */
  public static Catalogue standard(List<Path> folders) {
    return of(folders, ConfigFolder.filters());
  }

  /** As {@link #standard}, with another folder as the user's own; that one need not exist. */
  public static Catalogue of(List<Path> folders, Path own) {
    return new Catalogue(folders, Optional.of(own));
  }

  @Override
  public List<Source> candidates(String name) {
    List<Source> found = new ArrayList<>();
    for (Folder folder : folders()) {
      folder.candidates(name).forEachOrdered(found::add);
    }
    found.addAll(Bundle.LIBRARY.candidates(name));
    return found;
  }

  /** The names of all filters and shared functions. */
  @Override
  public Collection<String> names() {
    return Stream.concat(folders().stream().flatMap(Folder::names), Bundle.names())
        .distinct()
        .toList();
  }

  /** A bundled script calls bundled code, whatever the folders hold. */
  @Override
  public Library seenFrom(Source asker) {
    return Bundle.holds(asker) ? Bundle.LIBRARY : this;
  }

  /**
   * The filter of this name: the first that compiles or, if none does, the first, so that checking
   * it shows what is wrong.
   */
  public Optional<Entry> find(String name) {
    Optional<Entry> bundled = Bundle.find(name);
    if (folders().isEmpty()) {
      return bundled;
    }
    List<Entry> named = folderEntries().filter(entry -> entry.name().equals(name)).toList();
    return named.stream()
        .filter(this::compiles)
        .findFirst()
        .or(() -> bundled)
        .or(() -> named.stream().findFirst());
  }

  /** The filters that compile and are not hidden by another, by category and then by name. */
  public List<Entry> entries() {
    Map<String, Entry> byName = new HashMap<>();
    Stream.concat(folderEntries().filter(this::compiles), Bundle.entries().stream())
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
            folders().stream().flatMap(Folder::unreadable),
            folders().stream().flatMap(Folder::sources).flatMap(file -> fault(file).stream()))
        .distinct()
        .sorted(Comparator.comparing(Problem::file))
        .toList();
  }

  private synchronized List<Folder> folders() {
    if (folders == null) {
      List<Folder> all = new ArrayList<>();
      for (Path folder : given) {
        all.add(Folder.read(folder, Entry.Origin.FOLDER));
      }
      if (own.isPresent() && Files.exists(own.get())) {
        all.add(Folder.read(own.get(), Entry.Origin.USER));
      }
      folders = all;
    }
    return folders;
  }

  private Stream<Entry> folderEntries() {
    return folders().stream().flatMap(Folder::entries);
  }

  private boolean compiles(Entry entry) {
    return fault(entry.source()).isEmpty();
  }

  private Optional<Problem> fault(Source source) {
    try {
      Checker.checkFile(source, this);
      return Optional.empty();
    } catch (ScriptException e) {
      return Optional.of(Problem.of(source, e));
    }
  }
}
