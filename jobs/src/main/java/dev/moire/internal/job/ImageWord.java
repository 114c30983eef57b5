package dev.moire.internal.job;

import dev.moire.internal.document.ImageRef;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** How a command line names an input or a step: {@code input}, {@code input2}, or a step's name. */
public final class ImageWord {
  private static final Pattern INPUT = Pattern.compile("input([1-9]\\d{0,2})?");

  private ImageWord() {}

  public static ImageRef parse(String word) {
    Matcher input = INPUT.matcher(word);
    if (!input.matches()) {
      return new ImageRef.Result(word);
    }
    return new ImageRef.Input(input.group(1) == null ? 0 : Integer.parseInt(input.group(1)) - 1);
  }

  static String of(ImageRef.Input input) {
    return input.index() == 0 ? "input" : "input" + (input.index() + 1);
  }
}
