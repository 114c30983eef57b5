package dev.moire.internal.imaging;

import java.util.HexFormat;

/** A colour with straight alpha; the nominal range of a channel is 0..1. */
public record Rgba(float red, float green, float blue, float alpha) {
  public static final Rgba TRANSPARENT = new Rgba(0, 0, 0, 0);
  public static final Rgba BLACK = new Rgba(0, 0, 0, 1);
  public static final Rgba WHITE = new Rgba(1, 1, 1, 1);

  /**
   * Reads {@code #rgb}, {@code #rrggbb} or {@code #rrggbbaa}, in either case.
   *
   * @throws IllegalArgumentException with a message for the user
   */
  public static Rgba parse(String text) {
    int digits = text.length() - 1;
    boolean valid = text.startsWith("#") && (digits == 3 || digits == 6 || digits == 8);
    for (int i = 1; valid && i <= digits; i++) {
      valid = HexFormat.isHexDigit(text.charAt(i));
    }
    if (!valid) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a colour; write #rgb, #rrggbb or #rrggbbaa");
    }
    int step = digits == 3 ? 1 : 2;
    float full = digits == 3 ? 15 : 255;
    float[] channels = {0, 0, 0, 1};
    for (int c = 0; c < digits / step; c++) {
      channels[c] = HexFormat.fromHexDigits(text, 1 + c * step, 1 + (c + 1) * step) / full;
    }
    return new Rgba(channels[0], channels[1], channels[2], channels[3]);
  }

  /** The nearest {@code #rrggbb}, or {@code #rrggbbaa} if that is not opaque. */
  public String hex() {
    String digits =
        HexFormat.of().toHexDigits(level(0) << 24 | level(1) << 16 | level(2) << 8 | level(3));
    return "#" + (level(3) == 255 ? digits.substring(0, 6) : digits);
  }

  /** A channel as the nearest whole level in 0..255. */
  public int level(int index) {
    return (int) Math.rint(Math.clamp(channel(index), 0f, 1f) * 255);
  }

  /** Red, green, blue or alpha, by an index in 0..3. */
  public float channel(int index) {
    return switch (index) {
      case 0 -> red;
      case 1 -> green;
      case 2 -> blue;
      case 3 -> alpha;
      default -> throw new IndexOutOfBoundsException(index);
    };
  }
}
