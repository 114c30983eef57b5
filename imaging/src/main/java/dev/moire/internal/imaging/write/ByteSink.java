package dev.moire.internal.imaging.write;

import static java.nio.file.StandardOpenOption.DELETE_ON_CLOSE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Optional;

/** Where an encoder's bytes go: a stream, and the empty file behind it if there is one. */
record ByteSink(OutputStream stream, Optional<FileChannel> file) {
  interface FileWriter {
    void write(FileChannel file) throws IOException;
  }

  /** Runs a writer that seeks, through a temporary file if there is only a stream. */
  void seeking(FileWriter writer) throws IOException {
    if (file.isPresent()) {
      writer.write(file.get());
      return;
    }
    try (FileChannel spool =
        FileChannel.open(Files.createTempFile("moire", null), READ, WRITE, DELETE_ON_CLOSE)) {
      writer.write(spool);
      Channels.newInputStream(spool.position(0)).transferTo(stream);
    }
  }
}
