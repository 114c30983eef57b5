package dev.moire.internal.cli;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.check.Checker;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.DocumentException;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.job.Failures;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.JobLimits;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.job.PresetFile;
import dev.moire.internal.job.Scripts;
import dev.moire.internal.job.StepChecker;
import dev.moire.internal.syntax.ScriptException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code moire check}: the diagnostics of scripts, and nothing else. */
final class CheckCommand implements Command {
  private final LibraryOption library = new LibraryOption();
  private final DialectOption dialect = new DialectOption();

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire check FILE... [OPTION...]",
        "Reports the errors and warnings of scripts, compositions and presets. Silence means all is"
            + " well.");
    dialect.declare(syntax);
    library.declare(syntax);
    syntax.examples("moire check mine.mm look.json\nmoire check filters/*.mmc -L filters");
  }

  @Override
  public int run(List<String> operands, Context context) {
    if (operands.isEmpty()) {
      throw JobException.usage("a file to check is needed");
    }
    Terminal terminal = context.terminal();
    Catalogue catalogue = library.catalogue(context);
    int status = DONE;
    for (String word : operands) {
      Path file = Path.of(word);
      FilterRef filter = Files.isRegularFile(file) ? new FilterRef.File(file) : FilterRef.of(word);
      try {
        if (PresetFile.isPresetName(word)) {
          checkPreset(file, catalogue, terminal);
        } else if (dialect.isGiven()) {
          var _ = dialect.upgrade(filter, catalogue, terminal);
        } else {
          terminal.diagnostics(Checker.checkFile(Scripts.source(filter, catalogue), catalogue));
        }
      } catch (ScriptException e) {
        terminal.diagnostics(e.diagnostics());
        status = FAILED;
      } catch (JobException e) {
        terminal.failure(e);
        status = FAILED;
      }
    }
    return status;
  }

  private static void checkPreset(Path file, Catalogue catalogue, Terminal terminal)
      throws ScriptException {
    for (Path image : OpenDocument.files(bind(file, catalogue, terminal))) {
      try {
        var _ = JobLimits.DEFAULT.decoder().probe(image);
      } catch (ImageException e) {
        throw JobException.failure(file + ": " + e.getMessage());
      }
    }
  }

  /** Reads and binds a preset, and shows its warnings. Each failure names the file. */
  static BoundDocument bind(Path preset, Catalogue catalogue, Terminal terminal)
      throws ScriptException {
    Document document = PresetFile.read(preset);
    try {
      var checker = StepChecker.of(catalogue);
      BoundDocument bound = checker.bind(document);
      terminal.diagnostics(checker.warnings());
      bound.warnings().forEach(warning -> terminal.warning(preset + ": " + warning));
      return bound;
    } catch (DocumentException | JobException e) {
      throw JobException.failure(preset + ": " + Failures.describe(e));
    }
  }
}
