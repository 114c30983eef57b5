package dev.moire.internal.cli;

import dev.moire.internal.syntax.ScriptException;
import java.util.List;

/** A command of {@code moire}. An object serves one run: its syntax fills in its fields. */
public interface Command {
  int DONE = 0;
  int FAILED = 1;
  int WRONG_USAGE = 2;

  /** Declares the options and the help. */
  void declare(Syntax syntax);

  /** Runs with the arguments that are not options, and gives the exit status. */
  int run(List<String> operands, Context context) throws ScriptException;
}
