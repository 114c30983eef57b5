package dev.moire.internal.cli;

import dev.moire.internal.job.Exporter;
import dev.moire.internal.job.Shot;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Where one image goes: a file or, for {@code -}, standard output. */
record Destination(Path file, Terminal terminal) {
  boolean isStream() {
    return file.toString().equals(Images.STANDARD_STREAM);
  }

  /** Where {@code print} goes, so as not to run into the image. */
  Consumer<String> printer() {
    return isStream() ? terminal::note : terminal::result;
  }

  void write(Exporter exporter, Shot shot) {
    if (isStream()) {
      exporter.write(shot, shot.still(), terminal.bytes(), "standard output");
    } else {
      exporter.still(shot, file);
    }
  }
}
