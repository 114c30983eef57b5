package dev.moire.internal.cli;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.SetupKey;
import dev.moire.internal.document.Step;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.job.StepChecker;
import dev.moire.internal.job.batch.InputFinder;
import dev.moire.internal.syntax.ScriptException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** The part of a command line that says which filters run, with which values and settings. */
public final class DocumentOptions {
  private final StepOptions steps = new StepOptions();
  private final SetupOptions setup = new SetupOptions();
  private final LibraryOption library = new LibraryOption();
  private final DialectOption dialect = new DialectOption();
  private @Nullable String script;
  private @Nullable Path presetFile;
  private @Nullable Path savedFile;

  public void declare(Syntax syntax) {
    syntax.option("-e", "SCRIPT", "A script or a bare body, in place of FILTER.", this::inline);
    syntax.path(
        "--preset",
        "FILE",
        "Filters, values and settings from a file, in place of FILTER.",
        file -> presetFile = file);
    steps.declare(syntax);
    syntax.path(
        "--save-preset",
        "FILE",
        "Write the filters, values and settings as a preset.",
        this::saveTo);
    dialect.declare(syntax);
    library.declare(syntax);
    setup.declare(syntax);
  }

  boolean has(SetupKey key) {
    return setup.has(key);
  }

  boolean savesPreset() {
    return savedFile != null;
  }

  /** The operands that are inputs: all but FILTER. */
  public List<String> inputs(List<String> operands) {
    if (script != null && presetFile != null) {
      throw JobException.usage("-e and --preset exclude each other; --then -e adds a step");
    }
    if (script != null || presetFile != null) {
      return operands;
    }
    if (operands.isEmpty()) {
      throw JobException.usage(
          "a filter is needed: its name, its file, -e SCRIPT or --preset FILE");
    }
    return operands.subList(1, operands.size());
  }

  public Catalogue catalogue(Context context) {
    return library.catalogue(context);
  }

  /** Checks the scripts and the values, and shows the warnings. */
  public BoundDocument bind(List<String> operands, Context context) throws ScriptException {
    return bind(operands, StepChecker.of(catalogue(context)), context);
  }

  /** The same with a checker of the caller's. */
  public BoundDocument bind(List<String> operands, StepChecker checker, Context context)
      throws ScriptException {
    Terminal terminal = context.terminal();
    Document base = base(operands);
    if (dialect.isGiven()) {
      if (presetFile != null || (script == null && PresetFile.isPresetName(operands.getFirst()))) {
        throw JobException.usage(
            "--dialect is for scripts, not presets; rewrite a preset's scripts with 'moire"
                + " upgrade'");
      }
      Catalogue catalogue = catalogue(context);
      base = single(dialect.apply(base.steps().getFirst().filter(), catalogue, terminal));
      steps.upgrade(dialect, catalogue, terminal);
    }
    Document document = steps.applyTo(base, checker);
    var _ = checker.filters(document);
    terminal.diagnostics(checker.warnings());
    BoundDocument bound = checker.bind(document.withSetup(setup.over(document.setup())));
    bound.warnings().forEach(terminal::warning);
    if (setup.has(SetupKey.EASE) && !bound.isAnimated()) {
      terminal.warning("--ease has no effect, since no value has keys such as 0..1");
    }
    return bound;
  }

  /** Warns of keys in a still for which nobody has chosen a time. */
  void checkStill(BoundDocument document, Terminal terminal) {
    if (ignoresKeys(document)) {
      terminal.warning(
          "a still shows a sweep at time 0; --time T chooses another, and 'render --frames N' shows"
              + " all");
    }
  }

  /** As {@link #checkStill}, but a sweep that was typed for a batch with stills is refused. */
  public void checkBatch(BoundDocument document, BooleanSupplier writesStill, Terminal terminal) {
    if (!document.isAnimated() || !writesStill.getAsBoolean()) {
      return;
    }
    if (ignoresKeys(document) && steps.hasKeys()) {
      throw JobException.usage(
          "a sweep cannot apply to a batch of stills; give one value, or choose a moment with"
              + " --time T");
    }
    checkStill(document, terminal);
  }

  private boolean ignoresKeys(BoundDocument document) {
    return document.isAnimated() && !setup.has(SetupKey.TIME) && document.setup().time() == 0;
  }

  /** Writes the preset, if one was asked for. */
  public void save(BoundDocument document) {
    if (savedFile == null) {
      return;
    }
    if (document.fixedImages().contains(new ImageRef.File(Path.of(InputImages.STANDARD_STREAM)))) {
      throw JobException.usage("a preset cannot hold an image from standard input");
    }
    PresetFile.write(document.document(), savedFile);
  }

  private Document base(List<String> operands) {
    if (presetFile != null) {
      return PresetFile.read(presetFile);
    }
    if (script != null) {
      return single(new FilterRef.Inline(script));
    }
    String word = operands.getFirst();
    if (InputFinder.isImageName(word)) {
      throw JobException.usage(word + " is an image; a filter must come before it");
    }
    return PresetFile.isPresetName(word)
        ? PresetFile.read(Path.of(word))
        : single(FilterRef.of(word));
  }

  private static Document single(FilterRef filter) {
    return Document.of(List.of(Step.of(filter)), Setup.DEFAULT);
  }

  private void inline(String text) {
    if (script != null) {
      throw new IllegalArgumentException("given twice; write --then -e SCRIPT for a further step");
    }
    script = text;
  }

  /** If the preset's name is forgotten, the next word is a photo or a script. */
  private void saveTo(Path file) {
    if (!PresetFile.isPresetName(file.toString())) {
      throw new IllegalArgumentException(
          "the name of a preset ends in .json, and '" + file + "' does not");
    }
    savedFile = file;
  }
}
