package dev.moire.internal.spark;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.clip.FrameNames;
import dev.moire.internal.job.JobException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Function;
import org.apache.hadoop.fs.FileStatus;

/** Gives inputs as files of this machine, which ffmpeg needs. Closing deletes the copies. */
final class LocalFiles implements AutoCloseable {
  private final HadoopStorage storage;
  private final Deque<Path> made = new ArrayDeque<>();

  LocalFiles(HadoopStorage storage) {
    this.storage = storage;
  }

  /** Works on a file or on numbered images. A failure names the original, and not the copy. */
  <T> T use(org.apache.hadoop.fs.Path file, Function<Path, T> work) {
    Path local = HadoopStorage.local(file).orElseGet(() -> fetch(file));
    try {
      return work.apply(local);
    } catch (ImageException e) {
      String message = String.valueOf(e.getMessage());
      throw message.startsWith(local + ":")
          ? new ImageException(file + message.substring(local.toString().length()), e)
          : e;
    }
  }

  /** A file with some bytes, and with the last part of a name. */
  Path of(byte[] bytes, String name) {
    try {
      return copy(
          new ByteArrayInputStream(bytes), folder().resolve(name.replaceAll(".*[/\\\\]", "")));
    } catch (IOException e) {
      throw JobException.about(name, e);
    }
  }

  private Path fetch(org.apache.hadoop.fs.Path file) {
    FrameNames names = FrameNames.of(file.getName(), 1);
    List<org.apache.hadoop.fs.Path> originals =
        FrameNames.isPattern(file.getName()) && !storage.exists(file)
            ? storage.list(file.getParent()).stream()
                .map(FileStatus::getPath)
                .filter(path -> names.number(path.getName()).isPresent())
                .toList()
            : List.of(file);
    try {
      Path folder = folder();
      for (org.apache.hadoop.fs.Path original : originals) {
        try (InputStream in = storage.open(original)) {
          var _ = copy(in, folder.resolve(original.getName()));
        }
      }
      return folder.resolve(file.getName());
    } catch (IOException e) {
      throw JobException.about(file, e);
    }
  }

  private Path folder() throws IOException {
    return noted(Files.createTempDirectory("moire"));
  }

  private Path copy(InputStream in, Path target) throws IOException {
    Files.copy(in, noted(target));
    return target;
  }

  /** An executor keeps its last job's files until it ends. */
  private Path noted(Path path) {
    path.toFile().deleteOnExit();
    made.push(path);
    return path;
  }

  @Override
  public void close() {
    while (!made.isEmpty()) {
      var _ = made.pop().toFile().delete();
    }
  }
}
