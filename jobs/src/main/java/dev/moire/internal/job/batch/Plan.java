package dev.moire.internal.job.batch;

import dev.moire.internal.job.JobException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a batch will read and write. Making a plan changes nothing on disk. */
public record Plan(List<Task> tasks) {
  /** What to do about an output that is there already. */
  public enum Existing {
    REFUSE,
    OVERWRITE,
    SKIP
  }

  /** One image; it is {@code done} if an earlier run wrote it. */
  public record Task(Path input, Path output, boolean done) {}

  public Plan {
    tasks = List.copyOf(tasks);
  }

  /**
   * Plans a batch, or refuses it with a {@link JobException} if it would lose anything.
   *
   * @param alsoRead further files that must not be overwritten
   */
  public static Plan of(
      List<InputFinder.Input> found,
      Set<Path> alsoRead,
      Naming naming,
      Path folder,
      Existing existing) {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw JobException.failure(folder + ": not a folder");
    }
    List<InputFinder.Input> inputs =
        existing == Existing.SKIP ? withoutOutputs(found, naming, folder) : found;
    List<String> names =
        naming.outputs(
            inputs.stream().map(InputFinder.Input::name).toList(),
            i -> inputs.get(i).file().toString());
    Map<Object, Path> read = new HashMap<>();
    Stream.concat(inputs.stream().map(InputFinder.Input::file), alsoRead.stream())
        .forEach(file -> read.put(identity(file), file));
    List<Task> tasks = new ArrayList<>();
    List<Path> present = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      Path output = folder.resolve(names.get(i));
      Path victim = read.get(identity(output));
      if (victim != null) {
        throw JobException.failure(
            victim + " is an input and would be overwritten; choose another folder or a --name");
      }
      boolean exists = Files.exists(output);
      if (exists) {
        present.add(output);
      }
      tasks.add(new Task(inputs.get(i).file(), output, exists && existing == Existing.SKIP));
    }
    if (existing == Existing.REFUSE && !present.isEmpty()) {
      throw JobException.failure(
          present.getFirst()
              + (present.size() == 1 ? " exists" : " and " + (present.size() - 1) + " more exist")
              + " already; use --overwrite to replace or --resume to skip existing outputs");
    }
    return new Plan(tasks);
  }

  /** A batch that writes beside its inputs finds its own outputs when it is resumed. */
  private static List<InputFinder.Input> withoutOutputs(
      List<InputFinder.Input> inputs, Naming naming, Path folder) {
    Set<Object> outputs = new HashSet<>();
    for (int i = 0; i < inputs.size(); i++) {
      InputFinder.Input input = inputs.get(i);
      Object output = identity(folder.resolve(naming.output(input.name(), i + 1, inputs.size())));
      if (!output.equals(identity(input.file()))) {
        outputs.add(output);
      }
    }
    return inputs.stream().filter(input -> !outputs.contains(identity(input.file()))).toList();
  }

  /** Equal for all names of one file, links included. */
  private static Object identity(Path file) {
    try {
      Object key = Files.readAttributes(file, BasicFileAttributes.class).fileKey();
      return key == null ? file.toRealPath() : key;
    } catch (IOException _) {
      return file.toAbsolutePath().normalize();
    }
  }
}
