package dev.moire.internal.cli;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.job.Recipe;
import dev.moire.internal.job.batch.Batch;
import dev.moire.internal.job.batch.Converter;
import dev.moire.internal.job.batch.LocalStorage;
import dev.moire.internal.job.batch.Plan;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.syntax.ScriptException;
import java.nio.file.Path;
import java.util.List;

/** {@code moire batch}: many images into a folder. */
final class BatchCommand implements Command {
  private final ChainOptions chain = new ChainOptions();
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
    chain.declare(syntax);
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
    List<String> inputs = chain.inputs(operands);
    batch.require(inputs);
    Terminal terminal = context.terminal();
    try (var images = new Images(List.of(), output.limits(), context);
        Recipe recipe = chain.recipe(operands, context, images::read);
        var engine = new Engine()) {
      var converter = new Converter(engine, recipe, output.encoding(), output.limits());
      var storage = new LocalStorage();
      Plan<Path> plan = batch.plan(storage, inputs, recipe.imageFiles(), output.encoding());
      RenderControl control = output.control(context, batch.printer(terminal));
      return batch.run(
          storage, plan, terminal, listener -> new Batch(plan, converter, control, listener).run());
    }
  }
}
