package dev.moire.internal.spark;

import dev.moire.internal.job.batch.Glob;
import dev.moire.internal.job.batch.Input;
import dev.moire.internal.job.batch.InputFinder;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;

/** Finds a batch's inputs by {@link InputFinder}'s rules, in Hadoop's listings. */
record HadoopFinder(
    HadoopStorage storage, InputFinder.Depth depth, Path outputFolder, Consumer<Path> others) {
  List<Input<Path>> find(List<String> words) {
    Map<Path, Input<Path>> found = new LinkedHashMap<>();
    for (String word : words) {
      expand(storage.path(word)).stream()
          .sorted(Comparator.comparing(Input::file))
          .forEachOrdered(input -> found.putIfAbsent(input.file(), input));
    }
    return List.copyOf(found.values());
  }

  private List<Input<Path>> expand(Path path) {
    if (storage.isFolder(path)) {
      int levels = depth == InputFinder.Depth.RECURSIVE ? Integer.MAX_VALUE : 1;
      return walk(
          path,
          "",
          levels,
          name -> {
            boolean taken = InputFinder.isImageName(name.substring(name.lastIndexOf('/') + 1));
            if (!taken) {
              others.accept(storage.resolve(path, name));
            }
            return taken;
          });
    }
    List<Input<Path>> matches =
        Glob.parse(path.toUri().getPath())
            .filter(_ -> !storage.exists(path))
            .map(glob -> matches(glob, storage.resolve(path, glob.base())))
            .orElse(List.of());
    return matches.isEmpty() ? List.of(new Input<>(path, path.getName())) : matches;
  }

  private List<Input<Path>> matches(Glob glob, Path base) {
    return walk(
        base, "", glob.levels(), name -> glob.matcher().matches(java.nio.file.Path.of(name)));
  }

  /** The wanted files in a folder, whose relative names start with the prefix. */
  private List<Input<Path>> walk(Path folder, String prefix, int levels, Predicate<String> wanted) {
    List<Input<Path>> inputs = new ArrayList<>();
    for (FileStatus entry : storage.list(folder)) {
      Path path = entry.getPath();
      String name = prefix + path.getName();
      if (path.getName().startsWith(".")) {
        continue;
      }
      if (!entry.isDirectory() && wanted.test(name)) {
        inputs.add(new Input<>(path, depth == InputFinder.Depth.RECURSIVE ? name : path.getName()));
      } else if (entry.isDirectory() && levels > 1 && isEntered(path)) {
        inputs.addAll(walk(path, name + "/", levels - 1, wanted));
      }
    }
    return inputs;
  }

  private boolean isEntered(Path folder) {
    return !storage.isLink(folder)
        && !storage.identity(folder).equals(storage.identity(outputFolder));
  }
}
