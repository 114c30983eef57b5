package dev.moire.internal.document;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;

/**
 * Runs a filter that says {@code # @srgb} on a picture in linear light, such as an OpenEXR file.
 * The filter takes sRGB's curve off its samples, so they are given that curve first, and its result
 * loses it again.
 */
final class SrgbStep {
  private static final Pattern STATEMENT = Pattern.compile("(?m)^#\\h*@srgb\\h*$");
  private static final Filter ENCODE =
      Checker.checkOwn("to_srgb", "filter to_srgb (image in) toSRGB(in(xy)) end", Library.EMPTY);
  private static final Filter DECODE =
      Checker.checkOwn(
          "to_linear", "filter to_linear (image in) toLinear(in(xy)) end", Library.EMPTY);

  private SrgbStep() {}

  /** The step as it is, unless its filter has the statement. */
  static Picture.Closure inLinearLight(Picture.Closure step) {
    Filter filter = step.filter();
    if (!STATEMENT.matcher(filter.source().text()).find()) {
      return step;
    }
    List<Argument> arguments = new ArrayList<>(step.arguments());
    for (int i = 0; i < arguments.size(); i++) {
      Parameter parameter = filter.parameters().get(i);
      if (arguments.get(i) instanceof Picture image && !ImageUse.isData(parameter)) {
        arguments.set(
            i,
            image instanceof Picture.Sequence(List<Picture> images)
                ? new Picture.Sequence(images.stream().map(SrgbStep::encoded).toList())
                : encoded(image));
      }
    }
    return new Picture.Closure(
        DECODE, List.of(new Picture.Layer(new Picture.Closure(filter, arguments))));
  }

  private static Picture encoded(Picture image) {
    return new Picture.Layer(new Picture.Closure(ENCODE, List.of(image)));
  }
}
