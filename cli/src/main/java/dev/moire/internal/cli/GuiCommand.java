package dev.moire.internal.cli;

import dev.moire.internal.job.JobException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** {@code moire gui}: starts the editor, which the launcher has put on the class path. */
final class GuiCommand implements Command {
  private static final String EDITOR = "dev.moire.internal.gui.EditorMain";

  private final LibraryOption library = new LibraryOption();
  private @Nullable Path answer;

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire gui [FILTER] [INPUT] [OPTION...]",
        "Opens the live editor, on a sample image if no input is given.");
    syntax.path(
        "--apply",
        "FILE",
        "For plug-ins: take several inputs, and show Apply buttons, which write a preset here.",
        file -> answer = file);
    library.declare(syntax);
    syntax.examples("moire gui\nmoire gui twirl photo.jpg");
  }

  @Override
  public int run(List<String> operands, Context context) {
    if (answer != null && operands.isEmpty()) {
      throw JobException.usage("--apply needs an image");
    }
    if (answer == null && operands.size() > 2) {
      throw JobException.usage("the editor opens one filter and one image");
    }
    List<String> arguments = new ArrayList<>();
    library.folders().forEach(folder -> Collections.addAll(arguments, "-L", folder.toString()));
    if (answer != null) {
      Collections.addAll(arguments, "--apply", answer.toString());
    }
    arguments.addAll(operands);
    try {
      Class.forName(EDITOR)
          .getMethod("main", String[].class)
          .invoke(null, (Object) arguments.toArray(new String[0]));
      return DONE;
    } catch (InvocationTargetException e) {
      context.terminal().failure(Objects.requireNonNullElse(e.getCause(), e));
      return FAILED;
    } catch (ReflectiveOperationException _) {
      throw JobException.failure("this installation of Moire has no editor");
    }
  }
}
