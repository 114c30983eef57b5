package dev.moire.internal.cli;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.job.JobException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** {@code -L}: the folders that join the catalogue. */
final class LibraryOption {
  private final List<Path> folders = new ArrayList<>();

  void declare(Syntax syntax) {
    syntax.path("-L", "DIR", "Look for filters in this folder too. May be repeated.", folders::add);
  }

  List<Path> folders() {
    for (Path folder : folders) {
      if (!Files.isDirectory(folder)) {
        throw JobException.failure(folder + ": no such folder");
      }
    }
    return folders;
  }

  Catalogue catalogue(Context context) {
    return Catalogue.of(folders(), context.ownFilters());
  }
}
