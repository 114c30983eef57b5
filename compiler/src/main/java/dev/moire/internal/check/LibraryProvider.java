package dev.moire.internal.check;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.ServiceLoader;

/** The service through which the public API finds the filter library, a layer above it. */
public interface LibraryProvider {
  /** The filters of some folders, and then the bundled ones. */
  Library open(List<Path> folders);

  /** The provider, if {@code moire-filters} is on the class path. */
  static Optional<LibraryProvider> find() {
    return ServiceLoader.load(LibraryProvider.class, LibraryProvider.class.getClassLoader())
        .findFirst();
  }

  static LibraryProvider required() {
    return find()
        .orElseThrow(
            () ->
                new IllegalStateException("this needs dev.moire:moire-filters on the class path"));
  }
}
