package dev.moire.internal.spark;

import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.write.AnimationFormat;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.batch.FileStore;
import dev.moire.internal.job.batch.Input;
import dev.moire.internal.job.batch.InputFinder;
import dev.moire.internal.job.batch.LocalStorage;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FileAlreadyExistsException;
import org.apache.hadoop.fs.FileContext;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Options;
import org.apache.hadoop.fs.Path;

/** Hadoop's file systems. Every path that it gives names its file system. */
final class HadoopStorage implements FileStore<Path> {
  private final Configuration configuration;

  /** Makes the bytes of a file. */
  interface Content {
    void writeTo(OutputStream out) throws IOException;
  }

  HadoopStorage(Configuration configuration) {
    this.configuration = configuration;
  }

  @Override
  public Path path(String text) {
    try {
      var path = new Path(text);
      return system(path).makeQualified(path);
    } catch (IOException e) {
      throw JobException.about(text, e);
    } catch (IllegalArgumentException e) {
      throw JobException.failure("'" + text + "' is not a usable path: " + e.getMessage());
    }
  }

  @Override
  public Path resolve(Path folder, String name) {
    // Given as one string, a name with a colon would be read as a scheme.
    return new Path(folder, new Path(null, null, name));
  }

  @Override
  public List<Input<Path>> find(
      List<String> words, InputFinder.Depth depth, Path outputFolder, Consumer<Path> others) {
    return new HadoopFinder(this, depth, outputFolder, others).find(words);
  }

  @Override
  public boolean holdsImage(Path file) {
    try (InputStream in = open(file)) {
      return ImageDecoder.recognises(in);
    } catch (IOException | JobException unreadable) {
      return false;
    }
  }

  @Override
  public boolean holdsClip(Path file) {
    return local(file)
        .map(MediaDecoder::seemsClip)
        .orElseGet(
            () ->
                MediaDecoder.isVideoName(file.getName())
                    || AnimationFormat.ofFileName(file.getName())
                        .equals(Optional.of(AnimationFormat.GIF)));
  }

  @Override
  public boolean exists(Path path) {
    try {
      return system(path).exists(path);
    } catch (IOException e) {
      throw JobException.about(path, e);
    }
  }

  @Override
  public boolean isFolder(Path path) {
    try {
      return exists(path) && system(path).getFileStatus(path).isDirectory();
    } catch (IOException e) {
      throw JobException.about(path, e);
    }
  }

  @Override
  public Object identity(Path path) {
    return local(path).map(new LocalStorage()::identity).orElse(path);
  }

  boolean isLink(Path path) {
    return local(path).filter(Files::isSymbolicLink).isPresent();
  }

  /** Only local files have links, and Hadoop does not tell of them. */
  static Optional<java.nio.file.Path> local(Path path) {
    return "file".equals(path.toUri().getScheme())
        ? Optional.of(java.nio.file.Path.of(path.toUri().getPath()))
        : Optional.empty();
  }

  /** What is in a folder; nothing if it does not exist. */
  List<FileStatus> list(Path folder) {
    try {
      return exists(folder) ? List.of(system(folder).listStatus(folder)) : List.of();
    } catch (IOException e) {
      throw JobException.about(folder, e);
    }
  }

  InputStream open(Path file) {
    try {
      return system(file).open(file);
    } catch (IOException e) {
      boolean missing = e instanceof FileNotFoundException && !exists(file);
      throw JobException.about(file, missing ? new NoSuchFileException(file.toString()) : e);
    }
  }

  /**
   * Writes a file in the staging folder, under a name of its own, and renames it. So however often
   * this is tried, and wherever it is cut off, the target is never partial.
   */
  void write(Path target, Path staging, Content content) throws IOException {
    FileSystem system = system(target);
    var temporary = new Path(staging, UUID.randomUUID() + ".part");
    try (OutputStream out = system.create(temporary, false)) {
      content.writeTo(out);
    } catch (IOException | RuntimeException e) {
      var _ = system.delete(temporary, false);
      throw e;
    }
    // A rename would move the file into such a folder.
    if (isFolder(target)) {
      throw new IOException("it is a folder");
    }
    var _ = system.mkdirs(target.getParent());
    if (!renamed(system, temporary, target)) {
      FileContext.getFileContext(target.toUri(), configuration)
          .rename(temporary, target, Options.Rename.OVERWRITE);
    }
  }

  /** Without the layer that puts a hidden checksum file beside each local one. */
  FileSystem system(Path path) throws IOException {
    FileSystem system = path.getFileSystem(configuration);
    return system instanceof ChecksumFileSystem checked ? checked.getRawFileSystem() : system;
  }

  /** A local rename replaces its target; HDFS and object stores have to be asked to. */
  private static boolean renamed(FileSystem system, Path from, Path to) throws IOException {
    try {
      return system.rename(from, to);
    } catch (FileAlreadyExistsException _) {
      return false;
    }
  }
}
