package dev.moire.internal.cli;

import dev.moire.internal.check.Script;
import dev.moire.internal.document.Binder;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.DocumentException;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.SetupKey;
import dev.moire.internal.document.Step;
import dev.moire.internal.document.Words;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.Exporter;
import dev.moire.internal.job.Footage;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.job.Scripts;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.tree.Filter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** MathMap's own command line, with its defaults. */
final class MathMapCommand implements Command {
  private static final Setup DEFAULTS =
      Setup.DEFAULT.withSettings(RenderSettings.DEFAULT.withSampling(Sampling.NEAREST));

  private final SetupOptions setup = new SetupOptions();
  private final LibraryOption library = new LibraryOption();
  private final DialectOption dialect = new DialectOption();
  private final OutputOptions output = new OutputOptions();
  private final List<Assignment> definitions = new ArrayList<>();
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
        "-D", "name=value", "Set a parameter.", text -> definitions.add(Assignment.parse(text)));
    syntax.flag(
        "-i --intersampling",
        "MathMap's bilinear sampling.",
        () -> setup.set(SetupKey.SAMPLING, "mathmap"));
    syntax.flag(
        "-o --oversampling",
        "MathMap's oversampling.",
        () -> setup.set(SetupKey.SUPERSAMPLE, "mathmap"));
    syntax.option("-c --cache", "N", "Accepted and ignored.", _ -> {});
    dialect.declare(syntax);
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
    BoundDocument document =
        bind(dialect.apply(filter, library.catalogue(context), context.terminal()), context);
    RenderControl control = output.control(context, destination.printer());
    try (var images = new InputImages(List.of(), output.limits(), context);
        var open = new OpenDocument(document, file -> images.readInTime(file, control));
        var engine = new Engine()) {
      Job job = open.job(List.of());
      if (!setup.has(SetupKey.SIZE) && job.firstImage().isEmpty()) {
        throw JobException.usage("the filter takes no image, so it needs a size: -s WxH");
      }
      output.limits().enforce(job, control, timed -> render(engine, job, destination, timed));
    }
    return DONE;
  }

  private BoundDocument bind(FilterRef reference, Context context) throws ScriptException {
    Script script = Scripts.check(reference, library.catalogue(context));
    context.terminal().diagnostics(script.warningsButPitfalls());
    Filter filter = script.main();
    Step step = Step.of(reference);
    for (Assignment definition : definitions) {
      try {
        step =
            step.withValue(Binder.parameter(filter, definition.name()).name(), definition.value());
      } catch (DocumentException e) {
        context.terminal().warning(String.valueOf(e.getMessage()));
      }
    }
    BoundDocument document =
        Binder.bind(Document.of(List.of(step), setup.over(DEFAULTS)), List.of(Optional.of(filter)));
    if (document.isAnimated() && !setup.has(SetupKey.TIME)) {
      context.terminal().warning("a still shows a sweep at time 0; --time T chooses another");
    }
    return document;
  }

  /** The render that is written counts as the last one. */
  private void render(Engine engine, Job job, Destination destination, RenderControl control) {
    Footage.lead(job)
        .ifPresent(
            clip ->
                destination
                    .terminal()
                    .warning(
                        clip.name() + ": only its first frame is read; 'moire render' takes all"));
    int unwritten = noOutput ? renderCount : renderCount - 1;
    if (unwritten > 0) {
      Frame frame = job.still();
      PixelFormat depth = output.encoding().depth().orElse(job.depth());
      try (PixelBuffer pixels = PixelBuffer.allocate(frame.width(), frame.height(), depth)) {
        for (int i = 0; i < unwritten; i++) {
          engine.render(frame, Viewport.ORIGIN, pixels, control);
          engine.forgetStages();
        }
      }
    }
    if (!noOutput) {
      Encoding encoding = output.encodingOrPng(destination.file().toString());
      new Exporter(engine, encoding, control).write(job, job.still(), destination.target());
    }
  }
}
