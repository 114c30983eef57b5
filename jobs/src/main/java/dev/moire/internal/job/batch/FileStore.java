package dev.moire.internal.job.batch;

import java.util.List;
import java.util.function.Consumer;

/** What planning a batch needs to know of a file system whose paths are {@code P}s. */
public interface FileStore<P> {
  /** The path that a user wrote. */
  P path(String text);

  /** A file in a folder, by a relative name with {@code /} between folders. */
  P resolve(P folder, String name);

  /**
   * The inputs that files, folders and globs stand for, as {@link InputFinder#find} has it.
   *
   * @param others hears of the files in those folders that are not taken
   */
  List<Input<P>> find(
      List<String> words, InputFinder.Depth depth, P outputFolder, Consumer<P> others);

  /** Whether a file starts as an image that can be read. */
  boolean holdsImage(P file);

  /** Whether a file seems to have several frames, as far as that is quick to tell. */
  boolean holdsClip(P file);

  boolean exists(P path);

  boolean isFolder(P path);

  /** Equal for all names of one file. */
  Object identity(P path);
}
