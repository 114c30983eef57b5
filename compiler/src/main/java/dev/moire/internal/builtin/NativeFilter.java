package dev.moire.internal.builtin;

import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The filters that work on a whole image at once and give a float map. */
public enum NativeFilter {
  GAUSSIAN_BLUR(
      "Gaussian blur; a deviation of 1 is half the canvas.",
      "image in, float horizontal, float vertical"),
  CONVOLVE(
      "Cyclic convolution with a kernel centred on the canvas.",
      "image in, image kernel, bool normalize, bool copy_alpha"),
  HALF_CONVOLVE(
      "Multiplies the spectrum by a mask whose centre is frequency 0.",
      "image in, image mask, bool copy_alpha"),
  VISUALIZE_FFT(
      "The magnitude of the spectrum, frequency 0 at the centre.", "image in, bool ignore_alpha");

  private final String doc;
  private final String declaration;

  NativeFilter(String doc, String declaration) {
    this.doc = doc;
    this.declaration = declaration;
  }

  /** The name that scripts call it by. */
  public String spelling() {
    return name().toLowerCase(Locale.ROOT);
  }

  public String doc() {
    return doc;
  }

  /** The parameter list as a script would declare it. */
  public String declaration() {
    return declaration;
  }

  public List<Parameter> parameters() {
    return Arrays.stream(declaration.split(", ", -1)).map(NativeFilter::parameter).toList();
  }

  private static Parameter parameter(String declared) {
    String[] words = declared.split(" ", -1);
    var kind = Parameter.Kind.valueOf(words[0].toUpperCase(Locale.ROOT));
    // No number is a useful default, but each flag is off.
    Optional<Setting> initial =
        kind == Parameter.Kind.BOOL ? Optional.of(new Setting.Scalar(0)) : Optional.empty();
    return new Parameter(words[1], kind, CoordinateSystem.DEFAULT, 0, 1, List.of(), initial, "");
  }
}
