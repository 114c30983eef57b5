package dev.moire.internal.spark;

import dev.moire.internal.cli.BatchOptions;
import dev.moire.internal.cli.Context;
import dev.moire.internal.cli.Syntax;
import dev.moire.internal.job.ExportTarget;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.job.batch.BatchPlan;
import dev.moire.internal.job.batch.Converter;
import dev.moire.internal.job.batch.Outcome;
import dev.moire.internal.syntax.ScriptException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.apache.hadoop.fs.Path;

/** {@code batch}: each image or clip is decoded, rendered and encoded by one task. */
final class ClusterBatch extends ClusterCommand {
  private final BatchOptions batch = new BatchOptions();

  ClusterBatch(Cluster cluster) {
    super(cluster);
  }

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        SparkMain.NAME + " batch --preset FILE INPUT... -o DIR [OPTION...]",
        """
        Filters files, folders or globs into a folder, as 'moire batch' does. INPUT and DIR are \
        Hadoop paths; all other files are the driver's.\
        """);
    batch.declare(syntax);
    document.declare(syntax);
    output.declare(syntax);
    syntax.examples(
        SparkMain.NAME + " batch --preset look.json hdfs:///photos -o hdfs:///out --resume");
  }

  @Override
  public int run(List<String> operands, Context context) throws ScriptException {
    List<String> inputs = document.inputs(operands);
    batch.require(inputs);
    var packing = new Packing(this, operands, context);
    packing.document().checkInputs(1);

    HadoopStorage storage = cluster.storage();
    Set<Path> alsoRead =
        OpenDocument.files(packing.document()).stream()
            .map(file -> new Path(file.toUri()))
            .collect(Collectors.toSet());
    BatchPlan<Path> plan =
        batch.plan(
            storage,
            inputs,
            alsoRead,
            output.encoding(),
            batch.request(document),
            context.terminal());
    document.checkBatch(
        packing.document(),
        () -> batch.writesStill(storage, plan, output.encoding(), document),
        context.terminal());
    if (!batch.isDryRun()) {
      document.save(packing.document());
    }
    return batch.run(storage, plan, context.terminal(), listener -> run(plan, packing, listener));
  }

  private List<Outcome> run(BatchPlan<Path> plan, Packing packing, Consumer<Outcome> listener) {
    Path folder = cluster.storage().path(batch.folder());
    if (batch.existing() == BatchPlan.Existing.SKIP) {
      Staging.sweep(cluster.storage(), folder);
    }
    List<Piece> pieces =
        plan.tasks().stream().filter(task -> !task.done()).map(ClusterBatch::piece).toList();
    Map<Piece, String> errors;
    try (var staging = Staging.in(cluster.storage(), folder)) {
      errors =
          cluster.run(
              packing.ship(List.of()),
              staging,
              pieces,
              painter(ShippedRequest.of(batch.request(document))));
    }
    List<Outcome> outcomes = new ArrayList<>();
    for (BatchPlan.Task<Path> task : plan.tasks()) {
      Piece piece = piece(task);
      String error = errors.get(piece);
      outcomes.add(
          error != null
              ? new Outcome(piece.source(), piece.target(), Outcome.Status.FAILED, error)
              : Outcome.of(task, task.done() ? Outcome.Status.SKIPPED : Outcome.Status.WRITTEN));
      listener.accept(outcomes.getLast());
    }
    return outcomes;
  }

  private static Piece piece(BatchPlan.Task<Path> task) {
    return new Piece(task.input().toString(), task.output().toString());
  }

  private static Task.Painter painter(ShippedRequest request) {
    return (state, piece, out, control) -> {
      var converter =
          new Converter(
              state.engine(),
              state.document(),
              state.output().encoding(),
              state.output().limits(),
              request.request());
      var target = new ExportTarget.ToStream(out, piece.target());
      try (var files = new LocalFiles(state.storage())) {
        var _ =
            files.use(
                new Path(piece.source()),
                input -> converter.convert(input, target, BatchPlan.Existing.OVERWRITE, control));
      }
    };
  }
}
