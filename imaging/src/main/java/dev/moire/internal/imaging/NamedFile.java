package dev.moire.internal.imaging;

import java.io.IOException;
import java.lang.foreign.Arena;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file name for a library that takes nothing else. Closing deletes a temporary file. */
public final class NamedFile implements AutoCloseable {
  private final Path path;
  private final boolean temporary;

  private NamedFile(Path path, boolean temporary) {
    this.path = path.toAbsolutePath();
    this.temporary = temporary;
  }

  /** An empty temporary file. */
  public static NamedFile temporary() throws IOException {
    return new NamedFile(Files.createTempFile("moire", null), true);
  }

  /** The source's own file, or else a temporary copy. */
  public static NamedFile of(ByteSource source) throws IOException {
    if (source.path().isPresent()) {
      return new NamedFile(source.path().get(), false);
    }
    NamedFile copy = temporary();
    try {
      Files.write(copy.path, source.bytes(0, source.size()));
      return copy;
    } catch (IOException e) {
      copy.close();
      throw e;
    }
  }

  public Path path() {
    return path;
  }

  /** The address of the name as a C string. */
  public long name(Arena arena) {
    return arena.allocateFrom(path.toString()).address();
  }

  @Override
  public void close() throws IOException {
    if (temporary) {
      Files.deleteIfExists(path);
    }
  }
}
