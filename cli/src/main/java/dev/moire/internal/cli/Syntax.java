package dev.moire.internal.cli;

import dev.moire.internal.job.JobException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;

/**
 * The options of one command, on picocli's programmatic API, which starts much faster than its
 * annotations. Each option's action runs as the option is met, so their order can matter.
 */
public final class Syntax {
  private final CommandSpec spec = CommandSpec.create();
  private final List<String> operands = new ArrayList<>();
  private boolean helpWanted;

  /** The syntax of a command, which is called {@code name} in its help. */
  public Syntax(String name, Command command) {
    spec.name(name).interpolateVariables(false);
    spec.parser().expandAtFiles(false).overwrittenOptionsAllowed(true);
    spec.usageMessage().width(100).sortOptions(false).synopsisHeading("");
    spec.usageMessage().descriptionHeading("%n").optionListHeading("%nOptions:%n");
    spec.addPositional(
        PositionalParamSpec.builder()
            .arity("0..*")
            .index("0..*")
            .hidden(true)
            .type(List.class)
            .auxiliaryTypes(Path.class)
            .parameterConsumer((words, _, _) -> operands.add(words.pop()))
            .build());
    command.declare(this);
    flag("-h --help", "Show this help.", () -> helpWanted = true);
  }

  /** Sets the lines that show how the command is called, and what it does. */
  public void usage(String synopsis, String description) {
    spec.usageMessage()
        .customSynopsis(literal("Usage: " + synopsis.replace("\n", "\n       ")))
        .description(literal(description));
  }

  public void examples(String lines) {
    spec.usageMessage().footerHeading("%nExamples:%n").footer(literal(lines.indent(2)));
  }

  /** Adds an option that takes no value; its names are separated by spaces. */
  void flag(String names, String help, Runnable action) {
    spec.addOption(
        builder(names, help).arity("0").parameterConsumer((_, _, _) -> action.run()).build());
  }

  /** Adds an option. Its action refuses a value with an {@link IllegalArgumentException}. */
  void option(String names, String label, String help, Consumer<String> action) {
    add(
        builder(names, help).paramLabel(label).type(String.class),
        next -> action.accept(next.get()));
  }

  /** Adds an option whose value completes as a file name. */
  void path(String names, String label, String help, Consumer<Path> action) {
    location(names, label, help, text -> action.accept(Path.of(text)));
  }

  /** As {@link #path}, for a file that need not be on this machine. */
  public void location(String names, String label, String help, Consumer<String> action) {
    add(builder(names, help).paramLabel(label).type(Path.class), next -> action.accept(next.get()));
  }

  /** Adds an option whose value completes to one of some words. */
  void choice(
      String names, String label, List<String> words, String help, Consumer<String> action) {
    String listed = help.replace("{}", String.join(", ", words));
    add(
        builder(names, listed).paramLabel(label).type(String.class).completionCandidates(words),
        next -> action.accept(next.get()));
  }

  /** Adds an option whose action takes as many of the words after it as it needs. */
  void phrase(String names, String label, String help, Consumer<Supplier<String>> action) {
    add(builder(names, help).paramLabel(label).type(String.class), action);
  }

  /** Runs the actions of the options, and gives the other words unless help was asked for. */
  public Optional<List<String>> parse(List<String> words) {
    try {
      commandLine().parseArgs(words.toArray(new String[0]));
    } catch (CommandLine.UnmatchedArgumentException e) {
      List<String> similar = e.getSuggestions();
      throw JobException.usage(
          "unknown option '"
              + e.getUnmatched().getFirst()
              + (similar.isEmpty()
                  ? "'"
                  : "'; did you mean " + String.join(" or ", similar) + "?"));
    } catch (CommandLine.ParameterException e) {
      throw e.getCause() instanceof JobException refusal
          ? refusal
          : JobException.usage(String.valueOf(e.getMessage()));
    }
    operands.forEach(Syntax::checkOperand);
    return helpWanted ? Optional.empty() : Optional.of(List.copyOf(operands));
  }

  String help() {
    return commandLine()
        .setSeparator(" ")
        .getUsageMessage(CommandLine.Help.Ansi.OFF)
        .stripTrailing();
  }

  CommandLine commandLine() {
    return new CommandLine(spec);
  }

  private static OptionSpec.Builder builder(String names, String help) {
    return OptionSpec.builder(names.split(" ")).description(help);
  }

  private void add(OptionSpec.Builder builder, Consumer<Supplier<String>> action) {
    String name = builder.names()[builder.names().length - 1];
    CommandLine.IParameterConsumer consumer =
        (words, option, _) -> {
          try {
            action.accept(
                () -> {
                  if (words.isEmpty() || isLongOption(words.peek())) {
                    throw JobException.usage(name + " needs a value: " + option.paramLabel());
                  }
                  return words.pop();
                });
          } catch (IllegalArgumentException e) {
            throw JobException.usage(name + ": " + e.getMessage());
          }
        };
    spec.addOption(builder.arity("1").parameterConsumer(consumer).build());
  }

  /** Web pages and word processors turn an option's hyphens into a dash. */
  private static void checkOperand(String word) {
    if (word.startsWith("–") || word.startsWith("—")) {
      throw JobException.usage(
          "'"
              + word
              + "' starts with a typographic dash; write - for an option, or ./ before a file");
    }
  }

  private boolean isLongOption(String word) {
    return word.startsWith("--") && spec.optionsMap().containsKey(word);
  }

  /** Picocli takes help as format strings, one a line. */
  private static String[] literal(String text) {
    return text.replace("%", "%%").split("\n");
  }
}
