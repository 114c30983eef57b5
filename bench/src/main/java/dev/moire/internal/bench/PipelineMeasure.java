package dev.moire.internal.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What stored steps cost in a whole command: their memory, and the time of a chain. */
final class PipelineMeasure {
  private static final Goal MEMORY = new Goal("Peak memory on a 24-megapixel JPEG", "under 350 MB");
  private static final Goal CHAIN = new Goal("A chain against the sum of its steps", "within 1.3x");

  private static final List<String> BLURS = List.of("blur", "unsharp_mask", "soft_focus");

  /** Many samples of many samples, two stored blurs, and a blur of a warp. */
  private static final List<List<String>> CHAINS =
      List.of(
          List.of("surface_blur", "lens_blur", "vignette"),
          List.of("blur", "unsharp_mask"),
          List.of("twirl", "surface_blur"));

  private static final Repetition RUNS = new Repetition(2, 1, 3);

  private final Workspace workspace;

  PipelineMeasure(Workspace workspace) {
    this.workspace = workspace;
  }

  Verdict memory() {
    return MEMORY.judge(
        () -> {
          List<String> results = new ArrayList<>();
          boolean reached = true;
          for (String filter : BLURS) {
            double megabytes = megabytes(render(List.of(filter)));
            results.add(filter + " " + Figures.of(megabytes) + " MB");
            reached &= megabytes < 350;
          }
          return new Goal.Finding(String.join(", ", results), reached);
        });
  }

  Verdict chain() {
    return CHAIN.judge(
        () -> {
          Map<String, Double> alone = new HashMap<>();
          List<String> results = new ArrayList<>();
          boolean reached = true;
          for (List<String> steps : CHAINS) {
            double sum =
                steps.stream()
                    .mapToDouble(step -> alone.computeIfAbsent(step, _ -> seconds(List.of(step))))
                    .sum();
            double chained = seconds(steps);
            results.add(
                String.join(", ", steps) + ": " + Figures.comparison(chained / sum, chained, sum));
            reached &= chained <= 1.3 * sum;
          }
          return new Goal.Finding(String.join("; ", results), reached);
        });
  }

  private double seconds(List<String> steps) {
    return Statistics.median(RUNS.repeat(render(steps)::time));
  }

  /** GNU time gives the largest resident size in kibibytes. */
  private double megabytes(Invocation command) {
    command.run();
    workspace
        .command("time", "--format=%M", "--output=memory.txt")
        .with(command.words().toArray())
        .run();
    try {
      return Long.parseLong(Files.readString(workspace.file("memory.txt")).strip()) * 1024 / 1e6;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Invocation render(List<String> steps) {
    Invocation moire = workspace.command(workspace.source("moire"));
    // The first run may build Moire and its start-up cache.
    moire.with("--version").run();
    Invocation command =
        moire.with(
            "render",
            steps.getFirst(),
            workspace.photo(ProcessMeasure.WIDTH, ProcessMeasure.HEIGHT));
    for (String step : steps.subList(1, steps.size())) {
      command = command.with("--then", step);
    }
    return command.with("-o", "ours.jpg");
  }
}
