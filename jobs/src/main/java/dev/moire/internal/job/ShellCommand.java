package dev.moire.internal.job;

import dev.moire.internal.document.BlendMode;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Compositing;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.SetupKey;
import dev.moire.internal.document.Step;
import dev.moire.internal.document.Words;
import dev.moire.internal.tree.Filter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Writes a document as the command that does the same, for a POSIX shell. */
public final class ShellCommand {
  private static final Pattern PLAIN = Pattern.compile("[A-Za-z0-9_@%+:,./-][\\w@%+=:,./-]*");

  private static final Step IDENTITY = Step.of(new FilterRef.Inline("in(xy)"));

  private final List<String> words = new ArrayList<>(List.of("moire", "batch"));
  private final Set<String> readNames = new HashSet<>();
  private boolean started;

  private ShellCommand() {}

  /** The {@code moire batch} command that takes the inputs into the folder. */
  public static String batch(
      BoundDocument bound, List<Path> libraries, List<Path> inputs, Path folder) {
    var command = new ShellCommand();
    List<String> words = command.words;
    command.addSteps(bound);
    words.addAll(flags(bound.setup()));
    if (bound.isAnimated() && bound.setup().time() == 0) {
      Collections.addAll(words, "--time", "0");
    }
    return command.finish(libraries, inputs, folder);
  }

  /** The same for a document that is in a preset. */
  public static String batch(Path preset, List<Path> libraries, List<Path> inputs, Path folder) {
    var command = new ShellCommand();
    Collections.addAll(command.words, "--preset", word(preset));
    return command.finish(libraries, inputs, folder);
  }

  /** Whether flags can say all that a document holds. They have no words for most masks. */
  public static boolean canSpell(Document document) {
    return document.steps().stream()
        .flatMap(step -> step.compositing().flatMap(Compositing::mask).stream())
        .allMatch(
            mask ->
                mask.isPlainImage() && !(mask.image().orElseThrow() instanceof ImageRef.Painted));
  }

  private String finish(List<Path> libraries, List<Path> inputs, Path folder) {
    libraries.forEach(library -> Collections.addAll(words, "-L", word(library)));
    inputs.forEach(input -> words.add(word(input)));
    Collections.addAll(words, "-o", word(folder));
    return words.stream().map(ShellCommand::quote).collect(Collectors.joining(" "));
  }

  /** The words that give a setup, unquoted. */
  public static List<String> flags(Setup setup) {
    List<String> flags = new ArrayList<>();
    SetupKey.changes(setup)
        .forEach(
            (key, text) -> {
              flags.add("--" + key.word());
              if (!key.isSwitch()) {
                flags.add(text);
              }
            });
    return flags;
  }

  private void addSteps(BoundDocument bound) {
    Document document = bound.document();
    document.output().ifPresent(readNames::add);
    for (Step step : document.steps()) {
      for (ImageRef wire : step.wires()) {
        if (wire instanceof ImageRef.Result(String name)) {
          readNames.add(name);
        }
      }
    }
    for (int i = 0; i < document.steps().size(); i++) {
      Step step = document.steps().get(i);
      Optional<Filter> filter = bound.filters().get(i);
      if (step.enabled() && filter.isPresent()) {
        add(step);
      } else {
        addBypass(step, filter.flatMap(step::mainWire));
      }
    }
    document.output().ifPresent(name -> add(IDENTITY.withImage("in", new ImageRef.Result(name))));
    if (!started) {
      add(IDENTITY);
    }
  }

  /** A step that is off needs a stand-in only if it is wired into the graph. */
  private void addBypass(Step step, Optional<ImageRef> wire) {
    Optional<String> name = step.name().filter(readNames::contains);
    if (name.isPresent() || wire.isPresent()) {
      Step wired = wire.map(source -> IDENTITY.withImage("in", source)).orElse(IDENTITY);
      add(name.map(wired::withName).orElse(wired));
    }
  }

  private void add(Step step) {
    if (started) {
      words.add("--then");
    }
    started = true;
    switch (step.filter()) {
      case FilterRef.Named(String name) -> words.add(name);
      case FilterRef.File(Path path) -> words.add(word(path.toAbsolutePath()));
      case FilterRef.Inline(String source) -> Collections.addAll(words, "-e", source);
    }
    step.name()
        .filter(readNames::contains)
        .ifPresent(name -> Collections.addAll(words, "--as", source(new ImageRef.Result(name))));
    step.images()
        .forEach(
            (name, image) -> {
              if (image instanceof ImageRef.File(Path path)) {
                words.add("-D" + name + "=" + word(path));
              } else if (image instanceof ImageRef.Text(String text)) {
                words.add("-D" + name + "=" + ImageRef.Text.PREFIX + text);
              } else {
                Collections.addAll(words, "--wire", name + "=" + source(image));
              }
            });
    step.values().forEach((name, text) -> words.add("-D" + name + "=" + text));
    step.compositing().ifPresent(this::add);
  }

  private void add(Compositing compositing) {
    Collections.addAll(words, "--opacity", compositing.opacity());
    if (compositing.mode() != BlendMode.NORMAL) {
      Collections.addAll(words, "--blend", Words.of(compositing.mode()));
    }
    compositing
        .maskImage()
        .ifPresent(
            mask -> {
              if (mask instanceof ImageRef.File(Path path)) {
                Collections.addAll(words, "--mask", word(path));
              } else {
                Collections.addAll(words, "--mask-from", source(mask));
              }
            });
  }

  /**
   * A name that could be taken for an input or a flag gets an underscore, as does one that has one.
   */
  private static String source(ImageRef image) {
    String name = image instanceof ImageRef.Result(String step) ? step : "";
    return image instanceof ImageRef.Input input
        ? ImageWord.of(input)
        : name.matches("(?s)(input|-|_).*") ? "_" + name : name;
  }

  /** A path that cannot be taken for a flag. */
  private static String word(Path path) {
    return path.toString().startsWith("-") ? "./" + path : path.toString();
  }

  private static String quote(String word) {
    return PLAIN.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
  }
}
