package dev.moire.internal.cli;

import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.job.batch.Batch;
import dev.moire.internal.job.batch.BatchPlan;
import dev.moire.internal.job.batch.Converter;
import dev.moire.internal.job.batch.LocalStorage;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.syntax.ScriptException;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;

/** {@code moire batch}: many images or clips into a folder. */
final class BatchCommand implements Command {
  private final DocumentOptions document = new DocumentOptions();
  private final BatchOptions batch = new BatchOptions();
  private final OutputOptions output = new OutputOptions();

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire batch FILTER INPUT... -o DIR [OPTION...]",
        """
        Filters files, folders or globs into a folder. It never overwrites an input. A bad file is \
        reported and the rest go on.\
        """);
    batch.declare(syntax);
    document.declare(syntax);
    output.declare(syntax);
    syntax.examples(
        """
        moire batch invert scans -o negatives
        moire batch twirl 'photos/**/*.jpg' -o out --recursive --format png --resume
        moire batch --preset look.json photos -o photos --name '{name}-look' --dry-run\
        """);
  }

  @Override
  public int run(List<String> operands, Context context) throws ScriptException {
    List<String> inputs = document.inputs(operands);
    batch.require(inputs);
    Terminal terminal = context.terminal();
    BoundDocument bound = document.bind(operands, context);

    RenderControl control = output.control(context, batch.printer(terminal));
    try (var images = new InputImages(List.of(), output.limits(), context);
        var open = new OpenDocument(bound, file -> images.readInTime(file, control));
        var engine = new Engine()) {
      var converter =
          new Converter(engine, open, output.encoding(), output.limits(), batch.request(document));
      var storage = new LocalStorage();
      BatchPlan<Path> plan =
          batch.plan(
              storage,
              inputs,
              Set.copyOf(OpenDocument.files(bound)),
              output.encoding(),
              batch.request(document),
              terminal);
      document.checkBatch(
          bound, () -> batch.writesStill(storage, plan, output.encoding(), document), terminal);
      if (!batch.isDryRun()) {
        document.save(bound);
      }
      return batch.run(
          storage, plan, terminal, listener -> new Batch(plan, converter, control, listener).run());
    }
  }
}
