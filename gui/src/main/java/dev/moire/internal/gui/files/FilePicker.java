package dev.moire.internal.gui.files;

import java.nio.file.Path;
import java.util.Optional;

/** Asks the user for files. */
public interface FilePicker {
  Optional<Path> open(String title, FileKind kind);

  /** A file to write. If it exists, the user has agreed to replace it. */
  Optional<Path> save(String title, FileKind kind, String name);

  Optional<Path> folder(String title);
}
