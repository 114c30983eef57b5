package dev.moire.internal.cli;

import dev.moire.internal.job.JobException;
import java.lang.reflect.InvocationTargetException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/** {@code moire gui}: starts the editor, which the launcher has put on the class path. */
final class GuiCommand implements Command {
  private static final String EDITOR = "dev.moire.internal.gui.EditorMain";

  private final LibraryOption library = new LibraryOption();

  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire gui [FILTER] [INPUT] [OPTION...]",
        "Opens the live editor, on a sample image if no input is given.");
    library.declare(syntax);
    syntax.examples("moire gui\nmoire gui twirl photo.jpg");
  }

  @Override
  public int run(List<String> operands, Context context) {
    if (operands.size() > 2) {
      throw JobException.usage("the editor opens one filter and one image");
    }
    List<String> arguments = new ArrayList<>();
    library.folders().forEach(folder -> Collections.addAll(arguments, "-L", folder.toString()));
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
