package dev.moire.internal.cli;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.check.Checker;
import dev.moire.internal.job.FilterRef;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.Scripts;
import dev.moire.internal.syntax.ScriptException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** {@code moire check}: the diagnostics of scripts, and nothing else. */
final class CheckCommand implements Command {
  private final LibraryOption library = new LibraryOption();

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire check FILE... [OPTION...]",
        "Reports the errors and warnings of scripts and compositions. Silence means all is well.");
    library.declare(syntax);
    syntax.examples("moire check mine.mm\nmoire check filters/*.mmc -L filters");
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
        terminal.diagnostics(Checker.checkFile(Scripts.source(filter, catalogue), catalogue));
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
}
