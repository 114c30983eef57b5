package dev.moire.internal.cli;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.document.Words;
import dev.moire.internal.job.JobException;
import java.util.List;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/** {@code moire completion}: a script that completes commands, options and filter names. */
final class CompletionCommand implements Command {
  @Override
  public void declare(Syntax syntax) {
    syntax.usage(
        "moire completion",
        "Prints a script for bash or zsh that completes commands, options and filter names.");
    syntax.examples("source <(moire completion)");
  }

  @Override
  public int run(List<String> operands, Context context) {
    if (!operands.isEmpty()) {
      throw JobException.usage("completion takes no arguments; its script suits bash and zsh");
    }
    // The names become shell code, so only the bundled ones are trusted.
    List<String> filters = Catalogue.bundled().entries().stream().map(Entry::name).toList();
    var root = new CommandLine(CommandSpec.create().name("moire"));
    for (Verb verb : Verb.values()) {
      CommandLine command = new Syntax(Words.of(verb), verb.create()).commandLine();
      if (!List.of(Verb.LIST, Verb.CHECK, Verb.GIMP, Verb.COMPLETION).contains(verb)) {
        command
            .getCommandSpec()
            .addPositional(
                PositionalParamSpec.builder()
                    .index("0")
                    .paramLabel("FILTER")
                    .completionCandidates(filters)
                    .build());
      }
      root.addSubcommand(command);
    }
    context.terminal().result(AutoComplete.bash("moire", root).stripTrailing());
    return DONE;
  }
}
