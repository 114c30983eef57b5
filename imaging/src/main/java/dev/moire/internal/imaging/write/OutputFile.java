package dev.moire.internal.imaging.write;

import static java.nio.file.StandardOpenOption.APPEND;
import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HexFormat;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/**
 * A file that is written beside its target, and takes the target's place only on {@link #commit}. A
 * link is followed, and a file that is replaced keeps its permissions. A device or a pipe is
 * written to directly. Any thread may close it at any time.
 */
public final class OutputFile implements AutoCloseable {
  private static final String PREFIX = ".moire-";
  private static final String SUFFIX = ".part";
  private static final int MOST_LINKS = 40;

  private final Path name;
  private final Path target;
  private final Path written;
  private final FileChannel channel;

  private OutputFile(Path name, Path target, Path written, FileChannel channel) {
    this.name = name;
    this.target = target;
    this.written = written;
    this.channel = channel;
  }

  public static OutputFile beside(Path name) throws IOException {
    Path target = followLinks(name);
    boolean exists = Files.exists(target);
    if (exists && Files.isDirectory(target)) {
      throw new FileSystemException(name.toString(), null, "it is a folder");
    } else if (exists && (isDescriptor(target) || !Files.isRegularFile(target))) {
      return new OutputFile(name, target, target, FileChannel.open(target, WRITE, APPEND));
    } else if (exists && !Files.isWritable(target)) {
      throw new AccessDeniedException(name.toString());
    }
    Path temporary =
        target.resolveSibling(
            PREFIX + HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong()) + SUFFIX);
    FileChannel channel;
    try {
      channel = FileChannel.open(temporary, CREATE_NEW, WRITE);
    } catch (NoSuchFileException e) {
      throw new IOException("its folder does not exist", e);
    }
    boolean _ = claim(channel);
    if (exists) {
      copyPermissions(target, temporary);
    }
    return new OutputFile(name, target, temporary, channel);
  }

  /** Where a chain of links ends, whether or not a file is there yet. */
  private static Path followLinks(Path name) throws IOException {
    Path path = name.toAbsolutePath();
    for (int links = 0; Files.isSymbolicLink(path) && !isDescriptor(path); links++) {
      if (links == MOST_LINKS) {
        throw new FileSystemException(name.toString(), null, "too many levels of symbolic links");
      }
      path = path.resolveSibling(Files.readSymbolicLink(path));
    }
    return path;
  }

  /** Whether this is where {@code /dev/stdout} leads: an open file, which must not be replaced. */
  private static boolean isDescriptor(Path path) {
    return path.startsWith("/dev/fd") || path.startsWith("/proc");
  }

  private static void copyPermissions(Path from, Path to) {
    try {
      Files.setPosixFilePermissions(to, Files.getPosixFilePermissions(from));
    } catch (IOException | UnsupportedOperationException none) {
      // Windows and memory cards have no such permissions.
    }
  }

  /**
   * Takes the lock that marks a file as being written, and tells whether nobody had it. The system
   * drops it when a process dies. It is on a byte that no file has, so it stops no writer.
   */
  private static boolean claim(FileChannel channel) {
    try {
      return channel.tryLock(Long.MAX_VALUE - 1, 1, false) != null;
    } catch (OverlappingFileLockException heldByThisProcess) {
      return false;
    } catch (IOException noLocksOnThisFileSystem) {
      return true;
    }
  }

  /** Whether a file's name is that of an unfinished output. */
  public static boolean isTemporary(String name) {
    return name.startsWith(PREFIX)
        && name.endsWith(SUFFIX)
        && name.length() == PREFIX.length() + 16 + SUFFIX.length();
  }

  /** Deletes what killed processes left unfinished in one folder; running ones keep their files. */
  public static void sweep(Path folder) throws IOException {
    try (DirectoryStream<Path> files =
        Files.newDirectoryStream(
            folder,
            file ->
                isTemporary(file.getFileName().toString())
                    && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS))) {
      for (Path file : files) {
        try (FileChannel channel = FileChannel.open(file, WRITE)) {
          if (claim(channel)) {
            Files.delete(file);
          }
        } catch (NoSuchFileException | AccessDeniedException finishedOrNotOurs) {
          // Nothing to tidy.
        }
      }
    }
  }

  /** An unbuffered stream into the file. Leave it open: {@link #commit} closes it. */
  public OutputStream stream() {
    return Channels.newOutputStream(channel);
  }

  /** The target as it was given, for messages. */
  String name() {
    return name.toString();
  }

  /** The absolute path for another program to write to. */
  Path path() {
    return written;
  }

  /** The file for writing at any position, unless it is a device or a pipe. */
  Optional<FileChannel> seekable() {
    return written.equals(target) ? Optional.empty() : Optional.of(channel);
  }

  /** Gives the file its name; fails if it was closed. */
  public synchronized void commit() throws IOException {
    channel.close();
    if (!written.equals(target)) {
      Files.move(written, target, StandardCopyOption.ATOMIC_MOVE);
    }
  }

  /** As {@link #commit}, but fails if the name is taken, even by another process at this moment. */
  public synchronized void commitAsNew() throws IOException {
    channel.close();
    if (written.equals(target)) {
      return;
    }
    try {
      // A rename would replace a file that has appeared; a link never does.
      Files.createLink(target, written);
    } catch (FileSystemException | UnsupportedOperationException takenOrNoLinks) {
      // This looks first and then renames, which is the best that a memory card allows.
      Files.move(written, target);
    }
    Files.deleteIfExists(written);
  }

  @Override
  public synchronized void close() throws IOException {
    try (channel) {
      if (!written.equals(target)) {
        Files.deleteIfExists(written);
      }
    }
  }
}
