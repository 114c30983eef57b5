package dev.moire.internal.catalogue;

import dev.moire.internal.check.Library;
import dev.moire.internal.check.LibraryProvider;
import java.nio.file.Path;
import java.util.List;

/** Gives the catalogue to the public API, without the user's own folder. */
public final class CatalogueProvider implements LibraryProvider {
  @Override
  public Library open(List<Path> folders) {
    return Catalogue.shared(folders);
  }
}
