package dev.moire.internal.job.batch;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.job.JobException;
import java.io.IOException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.PathMatcher;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Turns files, folders and globs into the inputs of a batch. */
public final class InputFinder {
  /** How much of a folder is taken. */
  public enum Depth {
    TOP,
    /** Its subfolders too, which the outputs repeat. */
    RECURSIVE
  }

  private final Depth depth;
  private final Path outputFolder;
  private final Consumer<Path> others;

  /**
   * A finder that does not descend into the output folder.
   *
   * @param others hears of each file of a folder that has no image's name
   */
  public InputFinder(Depth depth, Path outputFolder, Consumer<Path> others) {
    this.others = others;
    this.depth = depth;
    this.outputFolder = outputFolder;
  }

  /**
   * Whether a folder's file of this name is taken: it is an image's or a video's, and not hidden.
   */
  public static boolean isImageName(String name) {
    String extension = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
    return !name.startsWith(".")
        && name.contains(".")
        && (ImageDecoder.EXTENSIONS.contains(extension) || MediaDecoder.isVideoName(name));
  }

  /**
   * The inputs in the order given, each once, with those of a folder or glob sorted. What is
   * missing or unreadable stays in the list, to fail in its turn.
   */
  public List<Input<Path>> find(List<String> words) {
    Map<Path, Input<Path>> found = new LinkedHashMap<>();
    for (String word : words) {
      for (Input<Path> input : expand(word)) {
        found.putIfAbsent(input.file().toAbsolutePath().normalize(), input);
      }
    }
    return List.copyOf(found.values());
  }

  private List<Input<Path>> expand(String word) {
    Optional<Glob> glob = Glob.parse(word.replace(java.io.File.separatorChar, '/'));
    if (glob.isPresent() && !new java.io.File(word).exists()) {
      Path base = Path.of(glob.get().base());
      List<Input<Path>> matches =
          Files.isDirectory(base)
              ? walk(base, glob.get().levels(), glob.get().matcher())
              : List.of();
      if (!matches.isEmpty()) {
        return matches;
      }
    }
    Path path = Path.of(word);
    if (Files.isDirectory(path)) {
      int levels = depth == Depth.RECURSIVE ? Integer.MAX_VALUE : 1;
      return walk(
          path,
          levels,
          file -> {
            boolean taken = isImageName(String.valueOf(file.getFileName()));
            if (!taken) {
              others.accept(path.resolve(file));
            }
            return taken;
          });
    }
    return List.of(new Input<>(path, String.valueOf(path.getFileName())));
  }

  private List<Input<Path>> walk(Path base, int levels, PathMatcher wanted) {
    List<Input<Path>> inputs = new ArrayList<>();
    var visitor =
        new SimpleFileVisitor<Path>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes)
              throws IOException {
            boolean skipped =
                isHidden(folder)
                    || Files.isSymbolicLink(folder)
                    || (Files.exists(outputFolder) && Files.isSameFile(folder, outputFolder));
            return skipped && !folder.equals(base)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            boolean isFile = !attributes.isDirectory() && !attributes.isOther();
            if (isFile && !isHidden(file) && wanted.matches(base.relativize(file))) {
              inputs.add(input(base, file));
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            if (!isHidden(file) && !Files.isSymbolicLink(file)) {
              inputs.add(new Input<>(file, "", Optional.of(ImageException.describe(e))));
            }
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      Files.walkFileTree(base, Set.of(FileVisitOption.FOLLOW_LINKS), levels, visitor);
    } catch (IOException e) {
      throw JobException.about(base, e);
    }
    inputs.sort(Comparator.comparing(Input::file));
    return inputs;
  }

  private Input<Path> input(Path base, Path file) {
    String name =
        depth == Depth.RECURSIVE
            ? base.relativize(file).toString().replace(java.io.File.separatorChar, '/')
            : String.valueOf(file.getFileName());
    return hasTextName(file)
        ? new Input<>(file, name)
        : new Input<>(file, name, Optional.of("its name is not valid UTF-8; rename it"));
  }

  /** An output is named from text, and bytes that are no text would be replaced on the way. */
  private static boolean hasTextName(Path file) {
    try {
      return Path.of(file.toString()).equals(file);
    } catch (InvalidPathException _) {
      return false;
    }
  }

  private static boolean isHidden(Path file) {
    return String.valueOf(file.getFileName()).startsWith(".");
  }
}
