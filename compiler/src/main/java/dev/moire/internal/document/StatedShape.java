package dev.moire.internal.document;

import dev.moire.internal.param.Parameter;
import dev.moire.internal.tree.Filter;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * What a script says about its canvas, in a comment on a line of its own:
 *
 * <pre>
 * # &#64;shape 2:1
 * # &#64;shape layout 3:2 6:1 4:3      one for each choice of that parameter
 * # &#64;crop left top width height    parameters that are shares of the first image
 * </pre>
 */
sealed interface StatedShape {
  /** The canvas that suits an image, given the value of each parameter that is a number. */
  Size of(Size image, ToDoubleFunction<String> values);

  /** The statement that holds under a setup; a {@link DocumentException} if it is malformed. */
  static Optional<StatedShape> of(Filter filter, Setup setup) {
    String text = filter.source().text();
    boolean auto = setup.size().equals(Optional.of(new Sizing.Auto()));
    if (!auto && !text.contains("@crop")) {
      return Optional.empty();
    }
    Matcher line =
        Pattern.compile("(?m)^#\\h*@(" + (auto ? "shape|" : "") + "crop)\\h+(\\S.*)$")
            .matcher(text);
    if (!line.find()) {
      return Optional.empty();
    }
    List<String> words = List.of(line.group(2).strip().split("\\h+", -1));
    try {
      return Optional.of(
          line.group(1).equals("crop") ? Crop.parse(words, filter) : Ratios.parse(words, filter));
    } catch (IllegalArgumentException e) {
      throw new DocumentException(
          filter.name() + " has a bad line '" + line.group().strip() + "': " + e.getMessage());
    }
  }

  /** A shape with about as many pixels as the image has. Its sides are multiples of the terms. */
  record Ratios(Optional<String> choice, List<Size> ratios) implements StatedShape {
    static Ratios parse(List<String> words, Filter filter) {
      Optional<String> choice = Optional.of(words.getFirst()).filter(word -> !word.contains(":"));
      int count = choice.map(name -> Binder.parameter(filter, name).choices().size()).orElse(1);
      List<String> ratios = words.subList(choice.isPresent() ? 1 : 0, words.size());
      if (count == 0
          || ratios.size() != count
          || !ratios.stream().allMatch(r -> r.matches("\\d+:\\d+"))) {
        throw new IllegalArgumentException(
            "it needs a ratio such as 2:1, or a choice and a ratio for each of its words");
      }
      return new Ratios(choice, ratios.stream().map(r -> Size.parse(r.replace(':', 'x'))).toList());
    }

    @Override
    public Size of(Size image, ToDoubleFunction<String> values) {
      Size ratio = ratios.get(choice.map(name -> (int) values.applyAsDouble(name)).orElse(0));
      return ratio.times(
          Math.max(1, Math.rint(Math.sqrt((double) image.pixels() / ratio.pixels()))));
    }
  }

  /** A part of the image in whole pixels, rounded as the library's {@code crop} rounds it. */
  record Crop(String left, String top, String width, String height) implements StatedShape {
    static Crop parse(List<String> words, Filter filter) {
      if (words.size() != 4
          || words.stream()
              .anyMatch(name -> Binder.parameter(filter, name).kind() != Parameter.Kind.FLOAT)) {
        throw new IllegalArgumentException("it needs four floats: the left, top, width and height");
      }
      return new Crop(words.get(0), words.get(1), words.get(2), words.get(3));
    }

    @Override
    public Size of(Size image, ToDoubleFunction<String> values) {
      return new Size(
          length(values.applyAsDouble(left), values.applyAsDouble(width), image.width()),
          length(values.applyAsDouble(top), values.applyAsDouble(height), image.height()));
    }

    private static int length(double start, double share, int side) {
      int first = Math.clamp(pixels(start, side), 0, side - 1);
      return Math.clamp(pixels(share, side), 1, side - first);
    }

    private static long pixels(double share, int side) {
      return (long) Math.floor((float) share * side + 0.5f);
    }
  }
}
