package dev.moire.internal.spark;

import dev.moire.internal.job.JobException;
import java.io.IOException;
import java.util.UUID;
import java.util.regex.Pattern;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/**
 * A job's hidden folder for unfinished files. Closing removes it, and with it whatever a lost
 * executor was writing.
 */
record Staging(HadoopStorage storage, Path folder) implements AutoCloseable {
  private static final String PREFIX = ".moire-";
  private static final Pattern NAME = Pattern.compile(Pattern.quote(PREFIX) + "[0-9a-f-]{36}");

  /** Makes one in an output folder, and that too if need be. */
  static Staging in(HadoopStorage storage, Path output) {
    var folder = new Path(output, PREFIX + UUID.randomUUID());
    try {
      if (!storage.system(folder).mkdirs(folder)) {
        throw JobException.failure(output + ": the folder cannot be written to");
      }
    } catch (IOException e) {
      throw JobException.about(output, e);
    }
    return new Staging(storage, folder);
  }

  /** Removes those of jobs whose driver was killed. */
  static void sweep(HadoopStorage storage, Path output) {
    for (FileStatus entry : storage.list(output)) {
      if (entry.isDirectory() && NAME.matcher(entry.getPath().getName()).matches()) {
        new Staging(storage, entry.getPath()).close();
      }
    }
  }

  @Override
  public void close() {
    try {
      var _ = storage.system(folder).delete(folder, true);
    } catch (IOException e) {
      throw JobException.about(folder, e);
    }
  }
}
