package dev.moire.internal.builtin;

/** The builtins that sum a whole image up in one colour. */
public enum Statistic implements Meaning {
  MEAN,
  MINIMUM,
  MAXIMUM,
  PERCENTILE;

  static void declare(Section s) {
    s.newcomer(
        "mean(img: image) -> rgba",
        "The mean of each channel; colours are weighted by their alpha.",
        MEAN);
    s.newcomer("minimum(img: image) -> rgba", "The least value of each channel.", MINIMUM);
    s.newcomer("maximum(img: image) -> rgba", "The greatest value of each channel.", MAXIMUM);
    s.newcomer(
        "percentile(img: image, share: _) -> rgba",
        "For each channel, the least value that a share (0..1) of the pixels do not exceed; 0.5"
            + " gives the median.",
        PERCENTILE);
  }
}
