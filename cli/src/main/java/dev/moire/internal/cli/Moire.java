package dev.moire.internal.cli;

import dev.moire.internal.document.Words;
import dev.moire.internal.job.JobException;
import dev.moire.internal.syntax.ScriptException;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;

/** Picks the command and runs it. */
public final class Moire {
  private static final String HELP = "help";
  private static final String MATHMAP = "mathmap";

  private Moire() {}

  /** Whether a command line is likely to need LLVM. */
  static boolean compiles(String... arguments) {
    if (arguments.length < 2 || arguments[0].equals(HELP) || arguments[1].equals("--help")) {
      return false;
    }
    return switch (Verb.of(arguments[0]).orElse(Verb.RENDER)) {
      case RENDER, BATCH, EXPLAIN -> true;
      case LIST, DESCRIBE, INFO, CHECK, UPGRADE, GUI, GIMP, COMPLETION -> false;
    };
  }

  public static int run(Context context, String... arguments) {
    List<String> words = List.of(arguments);
    String verb = words.isEmpty() || Verb.of(words.getFirst()).isEmpty() ? "" : words.getFirst();
    return Runner.run(context, "moire ".concat(verb).strip(), () -> dispatch(context, words));
  }

  private static int dispatch(Context context, List<String> words) throws ScriptException {
    ArgumentBytes.check(words);
    if (words.isEmpty()) {
      context.terminal().note(overview());
      return Command.WRONG_USAGE;
    }
    String first = words.getFirst();
    List<String> rest = words.subList(1, words.size());
    if (first.equals(HELP) || first.equals("--help") || first.equals("-h")) {
      context.terminal().result(rest.isEmpty() ? overview() : helpOn(rest.getFirst()));
      return Command.DONE;
    }
    // No script is a single word, so a word is meant as a command.
    boolean named = !first.isEmpty() && isWord(first);
    Command command = named ? verb(first).create() : new MathMapCommand();
    return Runner.execute(command, named ? rest : words, context);
  }

  private static boolean isWord(String text) {
    return text.chars().allMatch(c -> Character.isLetter(c) || c == '_');
  }

  private static Verb verb(String word) {
    return Verb.of(word)
        .orElseThrow(
            () ->
                JobException.usage(
                    "unknown command '"
                        + word
                        + "'"
                        + Words.suggestion(word, Words.of(Verb.values()))
                            .orElse("; a filter is run by 'moire render FILTER INPUT -o OUT'")));
  }

  private static String helpOn(String topic) {
    return new Syntax("moire", topic.equals(MATHMAP) ? new MathMapCommand() : verb(topic).create())
        .help();
  }

  private static String overview() {
    var commands = new StringJoiner("\n");
    for (Verb verb : Verb.values()) {
      commands.add(String.format(Locale.ROOT, "  %-12s%s", Words.of(verb), verb.summary()));
    }
    return """
    Moire compiles image filters, written in MathMap's language, to vector machine code.

    Usage: moire COMMAND [ARGUMENT...]
           moire [-i] [-o] [-s WxH] [-Dname=value]... (-f FILE | 'SOURCE') OUT
           moire --version

    Commands:
    %s

    Examples:
      moire render twirl photo.jpg -o out.png
      moire render -e 'in(xy * 2)' photo.jpg -o small.jpg
      moire batch invert photos -o negatives
      moire list blur

    'moire help COMMAND' shows a command's options, and 'moire help mathmap' those of the second
    form, which is MathMap's. Exit status: 0 done, 1 something failed, 2 wrong usage.\
    """
        .formatted(commands);
  }
}
