package dev.moire.internal.check;

import java.nio.file.Path;
import java.util.List;

/** The service through which the public API finds the filter library, a layer above it. */
public interface LibraryProvider {
  /** The filters of some folders, and then the bundled ones. */
  Library open(List<Path> folders);
}
