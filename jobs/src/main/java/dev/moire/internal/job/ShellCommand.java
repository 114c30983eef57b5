package dev.moire.internal.job;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a preset as the command that does the same, for a POSIX shell. */
public final class ShellCommand {
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9_@%+:,./-][\\w@%+=:,./-]*");

  private ShellCommand() {}

  /** The {@code moire batch} command that takes the inputs into the folder. */
  public static String batch(Preset preset, List<Path> libraries, List<Path> inputs, Path folder) {
    List<String> words = new ArrayList<>(List.of("moire", "batch"));
    List<Step> steps = preset.enabledSteps();
    if (steps.isEmpty()) {
      addStep(Step.of(new FilterRef.Inline("in(xy)")), words);
    }
    for (int i = 0; i < steps.size(); i++) {
      if (i > 0) {
        words.add("--then");
      }
      addStep(steps.get(i), words);
    }
    SetupKey.changes(preset.setup())
        .forEach((key, text) -> Collections.addAll(words, "--" + key.word(), text));
    libraries.forEach(library -> Collections.addAll(words, "-L", word(library)));
    inputs.forEach(input -> words.add(word(input)));
    Collections.addAll(words, "-o", word(folder));
    return words.stream().map(ShellCommand::quote).collect(Collectors.joining(" "));
  }

  private static void addStep(Step step, List<String> words) {
    switch (step.filter()) {
      case FilterRef.Named(String name) -> words.add(name);
      case FilterRef.File(Path path) -> words.add(word(path.toAbsolutePath()));
      case FilterRef.Inline(String source) -> Collections.addAll(words, "-e", source);
    }
    step.images().forEach((name, path) -> words.add("-D" + name + "=" + word(path)));
    step.values().forEach((name, text) -> words.add("-D" + name + "=" + text));
  }

  /** A path that cannot be taken for a flag. */
  private static String word(Path path) {
    return path.toString().startsWith("-") ? "./" + path : path.toString();
  }

  private static String quote(String word) {
    return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
