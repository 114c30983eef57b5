package dev.moire.internal.cli;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.job.CheckedStep;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.Exporter;
import dev.moire.internal.job.FilterRef;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.Recipe;
import dev.moire.internal.job.Setup;
import dev.moire.internal.job.SetupKey;
import dev.moire.internal.job.Shot;
import dev.moire.internal.job.Step;
import dev.moire.internal.job.Words;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.syntax.ScriptException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** MathMap's own command line, with its defaults. */
final class MathMapCommand implements Command {
  private static final Setup DEFAULTS =
      Setup.DEFAULT.withSettings(RenderSettings.DEFAULT.withSampling(Sampling.NEAREST));

  private final SetupOptions setup = new SetupOptions();
  private final LibraryOption library = new LibraryOption();
  private final OutputOptions output = new OutputOptions();
  private final List<Definition> definitions = new ArrayList<>();
  private @Nullable Path scriptFile;
  private int renderCount = 1;
  private boolean noOutput;
  private boolean versionWanted;

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire [OPTION...] (-f FILE | 'SOURCE') OUT",
        """
        Renders as MathMap does: images are given with -D, sampling is nearest unless -i is given, \
        and an unknown parameter is only a warning.\
        """);
    syntax.path("-f --script-file", "FILE", "A script or composition.", file -> scriptFile = file);
    syntax.option(
        "-D", "name=value", "Set a parameter.", text -> definitions.add(Definition.parse(text)));
    syntax.flag(
        "-i --intersampling",
        "MathMap's bilinear sampling.",
        () -> setup.set(SetupKey.SAMPLING, "mathmap"));
    syntax.flag(
        "-o --oversampling",
        "MathMap's oversampling.",
        () -> setup.set(SetupKey.SUPERSAMPLE, "mathmap"));
    syntax.option("-c --cache", "N", "Accepted and ignored.", _ -> {});
    library.declare(syntax);
    setup.declare(syntax);
    output.declare(syntax);
    syntax.flag("--bench-no-output", "Render, but write nothing.", () -> noOutput = true);
    syntax.option(
        "--bench-render-count",
        "N",
        "Render the whole frame afresh N times.",
        text -> renderCount = (int) Words.whole(text, 0, Integer.MAX_VALUE));
    syntax.flag("-V --version", "Show the version.", () -> versionWanted = true);
    syntax.examples(
        """
        moire -i -f twirl.mm -Din=photo.jpg out.png
        moire -s 512x512 'filter rings () grayColor(sin(r * 40)) end' out.png\
        """);
  }

  @Override
  public int run(List<String> operands, Context context) throws ScriptException {
    if (versionWanted) {
      context.terminal().result("moire " + Version.text());
      return DONE;
    }
    if (operands.size() != (scriptFile == null ? 2 : 1)) {
      throw JobException.usage("give a command, or a script (-f FILE or its text) and an output");
    }
    FilterRef filter =
        scriptFile == null
            ? new FilterRef.Inline(operands.getFirst())
            : new FilterRef.File(scriptFile);
    var destination = new Destination(Path.of(operands.getLast()), context.terminal());
    CheckedStep step = step(filter, context);
    try (var images = new Images(List.of(), output.limits(), context);
        var recipe = new Recipe(List.of(step), setup.over(DEFAULTS), images::read);
        var engine = new Engine()) {
      Shot shot = recipe.shot(List.of());
      if (!setup.has(SetupKey.SIZE) && shot.chain().firstImage(List.of()).isEmpty()) {
        throw JobException.usage("the filter takes no image, so it needs a size: -s WxH");
      }
      output
          .limits()
          .enforce(
              shot,
              output.control(context, destination.printer()),
              control -> render(engine, shot, destination, control));
    }
    return DONE;
  }

  private CheckedStep step(FilterRef filter, Context context) throws ScriptException {
    CheckedStep step = CheckedStep.of(Step.of(filter), library.catalogue(context));
    context.terminal().diagnostics(step.script().warningsButPitfalls());
    for (Definition definition : definitions) {
      if (step.parameter(definition.name()).isPresent()) {
        step = step.withValue(definition.name(), definition.value());
      } else {
        context.terminal().warning(step.noSuchParameter(definition.name()));
      }
    }
    return step;
  }

  /** The render that is written counts as the last one. */
  private void render(Engine engine, Shot shot, Destination destination, RenderControl control) {
    int unwritten = noOutput ? renderCount : renderCount - 1;
    if (unwritten > 0) {
      Frame frame = shot.still();
      PixelFormat depth = output.encoding().depth().orElse(shot.depth());
      try (PixelBuffer pixels = PixelBuffer.allocate(frame.width(), frame.height(), depth)) {
        for (int i = 0; i < unwritten; i++) {
          engine.render(frame, Viewport.ORIGIN, pixels, control);
          engine.forgetMaps();
        }
      }
    }
    if (!noOutput) {
      Encoding encoding = output.encodingOrPng(destination.file().toString());
      destination.write(new Exporter(engine, encoding, control), shot);
    }
  }
}
