package dev.moire.internal.job.batch;

import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.read.ImageDecoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.List;
import java.util.function.Consumer;

/** The files of this machine. */
public final class LocalStorage implements FileStore<Path> {
  @Override
  public Path path(String text) {
    return Path.of(text);
  }

  @Override
  public Path resolve(Path folder, String name) {
    return folder.resolve(name);
  }

  @Override
  public List<Input<Path>> find(
      List<String> words, InputFinder.Depth depth, Path outputFolder, Consumer<Path> others) {
    return new InputFinder(depth, outputFolder, others).find(words);
  }

  @Override
  public boolean holdsImage(Path file) {
    return ImageDecoder.recognises(file);
  }

  @Override
  public boolean holdsClip(Path file) {
    return MediaDecoder.seemsClip(file);
  }

  @Override
  public boolean exists(Path path) {
    return Files.exists(path);
  }

  @Override
  public boolean isFolder(Path path) {
    return Files.isDirectory(path);
  }

  /** Equal for all names of one file, links included. */
  @Override
  public Object identity(Path file) {
    try {
      Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
      return key == null ? file.toRealPath() : key;
    } catch (IOException _) {
      return file.toAbsolutePath().normalize();
    }
  }
}
