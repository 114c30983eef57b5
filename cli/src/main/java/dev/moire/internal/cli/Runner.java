package dev.moire.internal.cli;

import dev.moire.internal.document.DocumentException;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.job.JobException;
import dev.moire.internal.syntax.ScriptException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Runs a command, and turns whatever goes wrong into a message and an exit status. */
public final class Runner {
  private static final int INTERRUPTED = 130;

  /** What a shell reports of any program that wrote to a pipe with no reader. */
  private static final int PIPE_CLOSED = 141;

  private Runner() {}

  /** All that a process does, up to its exit status. */
  public interface Work {
    int run() throws ScriptException;
  }

  /** Does the work. Wrong usage points to the help of the command that is called {@code name}. */
  public static int run(Context context, String name, Work work) {
    Terminal terminal = context.terminal();
    terminal.onLoss(context.cancellation()::cancel);
    int status = attempt(context, name, work);
    return terminal.finish().map(loss -> report(loss, terminal)).orElse(status);
  }

  /** A reader that has had enough, such as {@code head}, is worth no message. */
  private static int report(IOException loss, Terminal terminal) {
    String cause = ImageException.describe(loss);
    if (cause.contains("pipe")) {
      return PIPE_CLOSED;
    }
    terminal.error("standard output: " + cause);
    return Command.FAILED;
  }

  /** Runs a command with its arguments, or shows its help if they ask for that. */
  public static int execute(Command command, List<String> words, Context context)
      throws ScriptException {
    var syntax = new Syntax("moire", command);
    Optional<List<String>> operands = syntax.parse(words);
    if (operands.isEmpty()) {
      context.terminal().result(syntax.help());
      return Command.DONE;
    }
    return command.run(operands.get(), context);
  }

  private static int attempt(Context context, String name, Work work) {
    Terminal terminal = context.terminal();
    try {
      return work.run();
    } catch (ScriptException e) {
      terminal.diagnostics(e.diagnostics());
      return Command.FAILED;
    } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError e) {
      if (context.cancellation().isCancelled()) {
        return INTERRUPTED;
      }
      terminal.failure(e);
      if (e instanceof DocumentException
          || (e instanceof JobException refusal && refusal.kind() == JobException.Kind.USAGE)) {
        terminal.note("See '" + name + " --help'.");
        return Command.WRONG_USAGE;
      }
      return Command.FAILED;
    }
  }
}
