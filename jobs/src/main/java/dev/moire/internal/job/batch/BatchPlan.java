package dev.moire.internal.job.batch;

import dev.moire.internal.job.JobException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** What a batch will read and write. Making a plan changes nothing on disk. */
public record BatchPlan<P>(List<Task<P>> tasks, Existing existing) {
  /** What to do about an output that is there already. */
  public enum Existing {
    REFUSE,
    OVERWRITE,
    SKIP
  }

  /** One image; it is {@code done} if an earlier run wrote it. */
  public record Task<P>(P input, P output, boolean done) {}

  public BatchPlan {
    tasks = List.copyOf(tasks);
  }

  /**
   * Plans a batch, or refuses it with a {@link JobException} if it would lose anything.
   *
   * @param alsoRead further files that must not be overwritten
   */
  public static <P> BatchPlan<P> of(
      FileStore<P> storage,
      List<Input<P>> found,
      Set<P> alsoRead,
      Naming naming,
      P folder,
      Existing existing) {
    if (storage.exists(folder) && !storage.isFolder(folder)) {
      throw JobException.failure(folder + ": not a folder");
    }
    List<Input<P>> inputs =
        existing == Existing.SKIP ? withoutOutputs(storage, found, naming, folder) : found;
    List<String> names =
        naming.outputs(
            inputs.stream().map(Input::name).toList(), i -> inputs.get(i).file().toString());
    Map<Object, P> read = new HashMap<>();
    Stream.concat(inputs.stream().map(Input::file), alsoRead.stream())
        .forEach(file -> read.put(storage.identity(file), file));
    List<Task<P>> tasks = new ArrayList<>();
    List<P> present = new ArrayList<>();
    for (int i = 0; i < inputs.size(); i++) {
      P output = storage.resolve(folder, names.get(i));
      P victim = read.get(storage.identity(output));
      if (victim != null) {
        throw JobException.failure(
            victim + " is an input and would be overwritten; choose another folder or a --name");
      }
      boolean exists = storage.exists(output);
      if (exists) {
        present.add(output);
      }
      tasks.add(new Task<>(inputs.get(i).file(), output, exists && existing == Existing.SKIP));
    }
    if (existing == Existing.REFUSE && !present.isEmpty()) {
      throw JobException.failure(
          present.getFirst()
              + (present.size() == 1 ? " exists" : " and " + (present.size() - 1) + " more exist")
              + " already; use --overwrite to replace or --resume to skip existing outputs");
    }
    return new BatchPlan<>(tasks, existing);
  }

  /** A batch that writes beside its inputs finds its own outputs when it is resumed. */
  private static <P> List<Input<P>> withoutOutputs(
      FileStore<P> storage, List<Input<P>> inputs, Naming naming, P folder) {
    Set<Object> outputs = new HashSet<>();
    for (int i = 0; i < inputs.size(); i++) {
      Input<P> input = inputs.get(i);
      Object output =
          storage.identity(
              storage.resolve(folder, naming.output(input.name(), i + 1, inputs.size())));
      if (!output.equals(storage.identity(input.file()))) {
        outputs.add(output);
      }
    }
    return inputs.stream()
        .filter(input -> !outputs.contains(storage.identity(input.file())))
        .toList();
  }
}
