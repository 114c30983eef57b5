package dev.moire.internal.cli;

import dev.moire.internal.document.Job;
import dev.moire.internal.job.Exporter;
import java.nio.file.Path;
import java.util.function.Consumer;

/** Where one image goes: a file or, for {@code -}, standard output. */
record Destination(Path file, Terminal terminal) {
  boolean isStream() {
    return file.toString().equals(InputImages.STANDARD_STREAM);
  }

  /** Where {@code print} goes, so as not to run into the image. */
  Consumer<String> printer() {
    return isStream() ? terminal::note : terminal::result;
  }

  void write(Exporter exporter, Job job) {
    if (isStream()) {
      exporter.write(job, job.still(), terminal.bytes(), "standard output");
    } else {
      exporter.still(job, file);
    }
  }
}
