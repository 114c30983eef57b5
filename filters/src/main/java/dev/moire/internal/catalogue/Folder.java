package dev.moire.internal.catalogue;

import dev.moire.internal.syntax.Source;
import java.nio.file.Path;
import java.util.List;

/** The scripts and compositions under one folder, read on first use. */
final class Folder {
  Folder(Path root, Entry.Origin origin) {}

  List<Entry> entries() {
    throw new UnsupportedOperationException();
  }

  List<Source> candidates(String name) {
    throw new UnsupportedOperationException();
  }

  List<Problem> problems() {
    throw new UnsupportedOperationException();
  }
}
