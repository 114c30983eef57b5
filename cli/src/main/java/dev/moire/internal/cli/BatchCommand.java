package dev.moire.internal.cli;

import com.google.gson.JsonArray;
import com.google.gson.JsonObject;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.Recipe;
import dev.moire.internal.job.Words;
import dev.moire.internal.job.batch.Batch;
import dev.moire.internal.job.batch.Converter;
import dev.moire.internal.job.batch.InputFinder;
import dev.moire.internal.job.batch.Naming;
import dev.moire.internal.job.batch.Outcome;
import dev.moire.internal.job.batch.Outcome.Status;
import dev.moire.internal.job.batch.Plan;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.syntax.ScriptException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code moire batch}: many images into a folder. */
final class BatchCommand implements Command {
  private final ChainOptions chain = new ChainOptions();
  private final OutputOptions output = new OutputOptions();
  private @Nullable Path folder;
  private String template = Naming.DEFAULT_TEMPLATE;
  private InputFinder.Depth depth = InputFinder.Depth.TOP;
  private Plan.Existing existing = Plan.Existing.REFUSE;
  private boolean dryRun;
  private boolean json;

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire batch FILTER INPUT... -o DIR [OPTION...]",
        """
        Filters files, folders or globs into a folder. It never overwrites an input. A bad file is \
        reported and the rest go on.\
        """);
    syntax.path("-o --output", "DIR", "The folder, made if need be.", path -> folder = path);
    syntax.flag(
        "-r --recursive",
        "Take subfolders too, and keep their tree.",
        () -> depth = InputFinder.Depth.RECURSIVE);
    syntax.option(
        "--name",
        "TEMPLATE",
        "Name outputs from {name}, {ext} and {index}. Default: {name}.",
        text -> template = text);
    syntax.flag("--overwrite", "Replace existing outputs.", () -> choose(Plan.Existing.OVERWRITE));
    syntax.flag("--resume", "Skip existing outputs.", () -> choose(Plan.Existing.SKIP));
    syntax.flag("--dry-run", "Show what would be written, and write nothing.", () -> dryRun = true);
    syntax.flag("--json", "Report on every file as JSON.", () -> json = true);
    chain.declare(syntax);
    output.declare(syntax);
    syntax.examples(
        """
        moire batch invert scans -o negatives
        moire batch twirl 'photos/**/*.jpg' -o out --recursive --format png --resume
        moire batch --preset look.json photos -o photos --name '{name}-look' --dry-run\
        """);
  }

  private void choose(Plan.Existing choice) {
    if (existing != Plan.Existing.REFUSE && existing != choice) {
      throw JobException.usage("--overwrite and --resume exclude each other");
    }
    existing = choice;
  }

  @Override
  public int run(List<String> operands, Context context) throws ScriptException {
    List<String> inputs = chain.inputs(operands);
    if (inputs.isEmpty() || inputs.contains(Images.STANDARD_STREAM)) {
      throw JobException.usage("a batch needs files, folders or globs as its inputs");
    }
    if (folder == null || folder.toString().equals(Images.STANDARD_STREAM)) {
      throw JobException.usage("an output folder is needed: -o DIR");
    }
    Terminal terminal = context.terminal();
    try (var images = new Images(List.of(), output.limits(), context);
        Recipe recipe = chain.recipe(operands, context, images::read);
        var engine = new Engine()) {
      var converter = new Converter(engine, recipe, output.encoding(), output.limits());
      Plan plan = plan(inputs, recipe, folder);
      RenderControl control = output.control(context, json ? terminal::note : terminal::result);
      List<Outcome> outcomes =
          dryRun
              ? preview(plan, terminal)
              : new Batch(plan, converter, control, outcome -> complain(outcome, terminal)).run();
      if (json) {
        terminal.result(Json.text(report(outcomes)));
      }
      terminal.note(summary(outcomes));
      return count(outcomes, Status.FAILED) == 0 ? DONE : FAILED;
    }
  }

  private Plan plan(List<String> inputs, Recipe recipe, Path target) {
    var naming = new Naming(template, output.encoding().format());
    List<InputFinder.Input> found = new InputFinder(depth, target).find(inputs);
    if (found.isEmpty()) {
      throw JobException.failure(
          "no images in "
              + String.join(", ", inputs)
              + (depth == InputFinder.Depth.TOP ? "; --recursive takes subfolders too" : ""));
    }
    Plan plan = Plan.of(found, recipe.imageFiles(), naming, target, existing);
    for (Plan.Task task : plan.tasks()) {
      var _ = output.encoding().formatOf(task.output().toString());
    }
    return plan;
  }

  private List<Outcome> preview(Plan plan, Terminal terminal) {
    List<Outcome> outcomes = new ArrayList<>();
    for (Plan.Task task : plan.tasks()) {
      Outcome outcome = Outcome.of(task, task.done() ? Status.SKIPPED : Status.PLANNED);
      if (!Files.exists(task.input())) {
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
        + " failed";
  }

  private static JsonObject report(List<Outcome> outcomes) {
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
      files.add(file);
    }
    report.add("files", files);
    return report;
  }

  private static long count(List<Outcome> outcomes, Status status) {
    return outcomes.stream().filter(outcome -> outcome.status() == status).count();
  }
}
