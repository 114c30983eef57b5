package dev.moire.internal.imaging.write;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Random;

/** A file that is written beside its target, and takes the target's place only on commit. */
public final class OutputFile implements AutoCloseable {
  private final Path target;
  private final Path temporary;
  private final FileChannel channel;

  private OutputFile(Path target) throws IOException {
    this.target = target;
    temporary =
        target.resolveSibling(".moire-" + Long.toHexString(new Random().nextLong()) + ".part");
    channel = FileChannel.open(temporary, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
  }

  public static OutputFile beside(Path target) throws IOException {
    return new OutputFile(target);
  }

  /** Whether a file's name is that of an unfinished output. */
  public static boolean isTemporary(String name) {
    return name.startsWith(".moire-") && name.endsWith(".part");
  }

  /** Deletes what killed processes left unfinished in one folder. */
  public static void sweep(Path folder) throws IOException {
    try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, ".moire-*.part")) {
      for (Path file : files) {
        Files.deleteIfExists(file);
      }
    }
  }

  /** An unbuffered stream into the file; it need not be closed. */
  public OutputStream stream() {
    return Channels.newOutputStream(channel);
  }

  public void commit() throws IOException {
    channel.close();
    Files.move(temporary, target, StandardCopyOption.ATOMIC_MOVE);
  }

  @Override
  public void close() throws IOException {
    channel.close();
    Files.deleteIfExists(temporary);
  }
}
