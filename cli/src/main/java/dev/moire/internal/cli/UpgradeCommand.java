package dev.moire.internal.cli;

import dev.moire.internal.document.FilterRef;
import dev.moire.internal.imaging.write.OutputFile;
import dev.moire.internal.job.JobException;
import dev.moire.internal.job.batch.InputFinder;
import dev.moire.internal.syntax.ScriptException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code moire upgrade}: an old script in today's language. */
final class UpgradeCommand implements Command {
  private final LibraryOption library = new LibraryOption();
  private final DialectOption dialect = new DialectOption();
  private @Nullable Path output;

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire upgrade FILE [OPTION...]",
        "Rewrites a script for an older MathMap in today's language, with its comments. The result"
            + " gives the picture that the old script gives with the same --dialect.");
    syntax.path(
        "-o --output",
        "FILE",
        "Write it here, and not to standard output. It may be FILE itself.",
        file -> output = file);
    dialect.declare(syntax);
    library.declare(syntax);
    syntax.examples("moire upgrade pond.mm\nmoire upgrade droste.mm --dialect 1.2 -o droste.mm");
  }

  @Override
  public int run(List<String> operands, Context context) throws ScriptException {
    if (operands.size() != 1) {
      throw JobException.usage("one script file is needed");
    }
    var file = new FilterRef.File(Path.of(operands.getFirst()));
    String text = dialect.upgrade(file, library.catalogue(context), context.terminal()).text();
    if (output == null || output.toString().equals(InputImages.STANDARD_STREAM)) {
      context.terminal().result(text.stripTrailing());
      return DONE;
    }
    if (InputFinder.isImageName(output.toString())) {
      throw JobException.usage(output + " names an image, but the result is a script");
    }
    try (OutputFile out = OutputFile.beside(output)) {
      out.stream().write(text.getBytes(StandardCharsets.UTF_8));
      out.commit();
    } catch (IOException e) {
      throw JobException.about(output, e);
    }
    return DONE;
  }
}
