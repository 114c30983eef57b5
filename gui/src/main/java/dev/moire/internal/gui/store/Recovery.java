package dev.moire.internal.gui.store;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.job.JobException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.UUID;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a copy of unsaved work on disk, as a preset. Each editor has a file of its own and holds a
 * lock beside it, which the system frees when the process dies: a file whose lock is free was left
 * by a crash.
 */
public final class Recovery implements AutoCloseable {
  private static final String SUFFIX = ".json";

  private final Path folder;
  private Path file;
  private @Nullable FileChannel lock;

  public Recovery(Path configFolder) {
    folder = configFolder.resolve("recovery");
    file = freshFile();
  }

  /**
   * Finds the work that a crashed editor left, and takes over its file, so that a second crash
   * loses nothing either. Files that cannot be read are left as they are.
   */
  public synchronized Optional<ProjectFile> adopt() {
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(folder, "*{" + SUFFIX + "," + Version1Copy.SUFFIX + "}")) {
      for (Path candidate : files) {
        boolean old = candidate.toString().endsWith(Version1Copy.SUFFIX);
        Optional<ProjectFile> copy = old ? Version1Copy.read(candidate) : read(candidate);
        if (copy.isPresent() && tryLock(candidate)) {
          return copy;
        }
      }
    } catch (IOException _) {
      // With no folder to read there is nothing to recover.
    }
    return Optional.empty();
  }

  /** Empty if the file cannot be read or is no copy of an editor's. */
  private static Optional<ProjectFile> read(Path file) {
    try {
      return Optional.of(
          ProjectFile.read(
              file,
              document -> {
                if (document.steps().isEmpty()
                    || document.steps().stream()
                            .flatMap(step -> step.name().stream())
                            .distinct()
                            .count()
                        < document.steps().size()) {
                  throw new IllegalArgumentException("each step needs a name of its own");
                }
                return document;
              }));
    } catch (JobException _) {
      return Optional.empty();
    }
  }

  private static void write(ProjectFile copy, Path file) {
    copy.write(file, path -> path.toAbsolutePath().toString());
  }

  private boolean tryLock(Path candidate) throws IOException {
    var channel =
        FileChannel.open(lockOf(candidate), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
    try {
      if (channel.tryLock() != null) {
        lock = channel;
        file = candidate;
        return true;
      }
    } catch (OverlappingFileLockException _) {
      // Another window of this process has it.
    }
    channel.close();
    return false;
  }

  private static Path lockOf(Path file) {
    return file.resolveSibling(file.getFileName() + ".lock");
  }

  public synchronized void write(ProjectFile copy) throws IOException {
    Files.createDirectories(folder);
    if (file.toString().endsWith(Version1Copy.SUFFIX)) {
      migrate(copy);
    } else if (lock != null || tryLock(file)) {
      write(copy, file);
    }
  }

  /** An adopted copy of version 1 goes only once its successor is on disk. */
  private void migrate(ProjectFile copy) throws IOException {
    Path old = file;
    FileChannel oldLock = requireNonNull(lock);
    Path successor = freshFile();
    write(copy, successor);
    if (tryLock(successor)) {
      try (oldLock) {
        Files.deleteIfExists(old);
      }
      Files.deleteIfExists(lockOf(old));
    }
  }

  private Path freshFile() {
    return folder.resolve(UUID.randomUUID() + SUFFIX);
  }

  /** Forgets the copy, when all is saved or the user has let it go. */
  public synchronized void discard() throws IOException {
    if (lock != null) {
      Files.deleteIfExists(file);
      close();
      Files.deleteIfExists(lockOf(file));
      file = freshFile();
    }
  }

  /** Gives up the lock; a copy that was not discarded is offered at the next start. */
  @Override
  public synchronized void close() throws IOException {
    if (lock != null) {
      lock.close();
      lock = null;
    }
  }
}
