package dev.moire.internal.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.moire.internal.document.Words;
import dev.moire.internal.imaging.clip.MediaDecoder;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.TimelineRequest;
import dev.moire.internal.job.batch.BatchPlan;
import dev.moire.internal.job.batch.FileStore;
import dev.moire.internal.job.batch.Input;
import dev.moire.internal.job.batch.InputFinder;
import dev.moire.internal.job.batch.Naming;
import dev.moire.internal.job.batch.Outcome;
import dev.moire.internal.job.batch.Outcome.Status;
import dev.moire.internal.job.batch.PassedOver;
import java.nio.file.NoSuchFileException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The flags that say which files a batch reads and writes, and how it reports on them. */
public final class BatchOptions {
  private final AnimationOptions animation = new AnimationOptions();
  private @Nullable String folder;
  private String template = Naming.DEFAULT_TEMPLATE;
  private InputFinder.Depth depth = InputFinder.Depth.TOP;
  private BatchPlan.Existing existing = BatchPlan.Existing.REFUSE;
  private boolean dryRun;
  private boolean json;

  /** The pictures in the input folders that are not taken, each with the reason. */
  private final Map<String, String> passedOver = new TreeMap<>();

  /** The inputs that failed as they were found. */
  private final List<Outcome> refused = new ArrayList<>();

  public void declare(Syntax syntax) {
    syntax.location("-o --output", "DIR", "The folder, made if need be.", text -> folder = text);
    syntax.flag(
        "-r --recursive",
        "Take subfolders too, and keep their tree.",
        () -> depth = InputFinder.Depth.RECURSIVE);
    syntax.option(
        "--name",
        "TEMPLATE",
        "Name outputs from {name}, {ext} and {index}. Default: {name}.",
        text -> template = text);
    syntax.flag(
        "--overwrite", "Replace existing outputs.", () -> choose(BatchPlan.Existing.OVERWRITE));
    syntax.flag("--resume", "Skip existing outputs.", () -> choose(BatchPlan.Existing.SKIP));
    syntax.flag("--dry-run", "Show what would be written, and write nothing.", () -> dryRun = true);
    syntax.flag("--json", "Report on every file as JSON.", () -> json = true);
    animation.declareForClips(syntax);
  }

  /** What to take of each clip. */
  public TimelineRequest request(DocumentOptions document) {
    return animation.request(document);
  }

  private void choose(BatchPlan.Existing choice) {
    if (existing != BatchPlan.Existing.REFUSE && existing != choice) {
      throw JobException.usage("--overwrite and --resume exclude each other");
    }
    existing = choice;
  }

  /** Refuses a batch that has no inputs or no output folder. */
  public void require(List<String> inputs) {
    if (inputs.isEmpty() || inputs.contains(InputImages.STANDARD_STREAM)) {
      throw JobException.usage("a batch needs files, folders or globs as its inputs");
    }
    var _ = folder();
  }

  /** The output folder, as it was written. */
  public String folder() {
    if (folder == null || folder.equals(InputImages.STANDARD_STREAM)) {
      throw JobException.usage("an output folder is needed: -o DIR");
    }
    return folder;
  }

  public BatchPlan.Existing existing() {
    return existing;
  }

  public boolean isDryRun() {
    return dryRun;
  }

  /** Where {@code print} goes, so as not to run into the report. */
  Consumer<String> printer(Terminal terminal) {
    return json ? terminal::note : terminal::result;
  }

  public <P> BatchPlan<P> plan(
      FileStore<P> storage,
      List<String> inputs,
      Set<P> alsoRead,
      Encoding encoding,
      TimelineRequest request,
      Terminal terminal) {
    P target = storage.path(folder());
    List<Input<P>> found =
        new ArrayList<>(
            storage.find(
                inputs,
                depth,
                target,
                file ->
                    PassedOver.reason(storage, file)
                        .ifPresent(why -> passedOver.put(file.toString(), why))));
    found.forEach(input -> passedOver.remove(input.file().toString()));

    if (encoding.format().isPresent() && template.equals(Naming.DEFAULT_TEMPLATE)) {
      List<Input<P>> motions = PassedOver.ofLivePhotos(found);
      motions.forEach(
          video ->
              passedOver.put(
                  video.file().toString(),
                  "it is the video of a photo with the same name; {ext} in --name takes both"));
      found.removeAll(Set.copyOf(motions));
    }
    if (!request.moment()
        && request.start().isEmpty()
        && new Naming(template, encoding.format()).givesStills()) {
      List<Input<P>> videos =
          found.stream().filter(input -> MediaDecoder.isVideoName(input.name())).toList();
      videos.forEach(
          video ->
              passedOver.put(
                  video.file().toString(),
                  "it is a video, and the outputs are stills; --start T takes one frame"));
      found.removeAll(Set.copyOf(videos));
    }
    passedOver.forEach((file, why) -> terminal.warning(file + " is passed over: " + why));
    if (found.isEmpty()) {
      throw JobException.failure(
          "no images in "
              + String.join(", ", inputs)
              + (depth == InputFinder.Depth.TOP ? "; --recursive takes subfolders too" : ""));
    }
    List<Input<P>> taken = new ArrayList<>();
    for (Input<P> input : found) {
      String file = input.file().toString();
      input
          .fault()
          .ifPresentOrElse(
              fault -> refused.add(new Outcome(file, "", Status.FAILED, file + ": " + fault)),
              () -> taken.add(input));
    }
    Set<String> animated =
        taken.stream()
            .filter(
                input ->
                    FileFormat.ofFileName(input.name()).equals(Optional.of(FileFormat.WEBP))
                        && storage.holdsClip(input.file()))
            .map(Input::name)
            .collect(Collectors.toSet());
    var naming = new Naming(template, encoding.format(), encoding.container(), animated);
    BatchPlan<P> plan = BatchPlan.of(storage, taken, alsoRead, naming, target, existing);
    for (BatchPlan.Task<P> task : plan.tasks()) {
      encoding.check(task.output().toString());
    }
    if (request.picksFrames()
        && encoding.container().isEmpty()
        && taken.stream().noneMatch(input -> storage.holdsClip(input.file()))) {
      throw JobException.usage(
          "--start, --duration, --fps and --periodic are for clips, and no input is one");
    }
    return plan;
  }

  /** Whether an output of a plan has only one frame, so that no value can sweep in it. */
  public <P> boolean writesStill(
      FileStore<P> storage, BatchPlan<P> plan, Encoding encoding, DocumentOptions document) {
    return plan.tasks().stream()
        .anyMatch(
            task -> {
              String name = task.output().toString();
              boolean made = !encoding.holdsStill(name) && request(document).hasLength();
              boolean holdsFrames =
                  encoding.containerOf(name).isPresent()
                      || FileFormat.ofFileName(name)
                          .equals(FileFormat.ofFileName(task.input().toString()));
              return !made && !(holdsFrames && storage.holdsClip(task.input()));
            });
  }

  /**
   * Carries out a plan, or only shows it, and gives the exit status.
   *
   * @param work tells its listener of each image that it tried, and gives all the outcomes
   */
  public <P> int run(
      FileStore<P> storage,
      BatchPlan<P> plan,
      Terminal terminal,
      Function<Consumer<Outcome>, List<Outcome>> work) {
    refused.forEach(outcome -> complain(outcome, terminal));
    List<Outcome> outcomes = new ArrayList<>(refused);
    outcomes.addAll(
        dryRun
            ? preview(storage, plan, terminal)
            : work.apply(outcome -> complain(outcome, terminal)));
    if (json) {
      terminal.result(Json.text(report(outcomes)));
    }
    terminal.note(summary(outcomes));
    return count(outcomes, Status.FAILED) == 0 ? Command.DONE : Command.FAILED;
  }

  private <P> List<Outcome> preview(FileStore<P> storage, BatchPlan<P> plan, Terminal terminal) {
    List<Outcome> outcomes = new ArrayList<>();
    for (BatchPlan.Task<P> task : plan.tasks()) {
      Outcome outcome = Outcome.of(task, task.done() ? Status.SKIPPED : Status.PLANNED);
      if (!storage.exists(task.input())) {
        var missing = new NoSuchFileException(outcome.input());
        outcome =
            Outcome.failed(
                outcome.input(), outcome.output(), JobException.about(task.input(), missing));
        complain(outcome, terminal);
      } else if (!json && !task.done()) {
        terminal.result(outcome.input() + " -> " + outcome.output());
      }
      outcomes.add(outcome);
    }
    return outcomes;
  }

  private static void complain(Outcome outcome, Terminal terminal) {
    outcome.warnings().forEach(terminal::warning);
    if (outcome.status() == Status.FAILED) {
      terminal.error(outcome.error());
    }
  }

  private String summary(List<Outcome> outcomes) {
    return (dryRun
            ? count(outcomes, Status.PLANNED) + " to write, "
            : count(outcomes, Status.WRITTEN) + " written, ")
        + count(outcomes, Status.SKIPPED)
        + " skipped, "
        + count(outcomes, Status.FAILED)
        + " failed"
        + (passedOver.isEmpty() ? "" : ", " + passedOver.size() + " passed over");
  }

  private JsonObject report(List<Outcome> outcomes) {
    var report = new JsonObject();
    for (Status status : Status.values()) {
      report.addProperty(Words.of(status), count(outcomes, status));
    }
    var files = new JsonArray();
    for (Outcome outcome : outcomes) {
      var file = new JsonObject();
      file.addProperty("input", outcome.input());
      file.addProperty("output", outcome.output());
      file.addProperty("status", Words.of(outcome.status()));
      if (outcome.status() == Status.FAILED) {
        file.addProperty("error", outcome.error());
      }
      if (!outcome.warnings().isEmpty()) {
        file.add("warnings", Json.list(outcome.warnings()));
      }
      files.add(file);
    }
    report.add("files", files);
    if (!passedOver.isEmpty()) {
      report.add("passed_over", Json.list(passedOver.keySet()));
    }
    return report;
  }

  private static long count(List<Outcome> outcomes, Status status) {
    return outcomes.stream().filter(outcome -> outcome.status() == status).count();
  }
}
