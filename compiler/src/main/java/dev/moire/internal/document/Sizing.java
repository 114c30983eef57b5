package dev.moire.internal.document;

import dev.moire.internal.param.SettingText;
import dev.moire.internal.scene.Frame;
import java.util.Locale;

/** What {@code -s} asks for. Its {@code toString} is text that {@link #parse} reads. */
public sealed interface Sizing {
  /** The size, given the one that the picture would have by itself. */
  Size of(Size natural);

  /** Throws an {@link IllegalArgumentException} for the user if the text is no size. */
  static Sizing parse(String text) {
    String word = text.strip().toLowerCase(Locale.ROOT).replace('×', 'x');
    if (word.equals("auto")) {
      return new Auto();
    }
    if (word.endsWith("%")) {
      return new Percent((float) Words.number(word.substring(0, word.length() - 1)));
    }
    if (word.length() < 2 || word.chars().filter(c -> c == 'x').count() != 1) {
      throw new IllegalArgumentException(
          "'" + text + "' is not a size; write it like 1920x1080, 2048x, x1080, 50% or auto");
    }
    if (word.startsWith("x") || word.endsWith("x")) {
      int side = (int) Words.whole(word.replace("x", ""), 1, Frame.MAX_SIDE);
      return word.endsWith("x") ? new Width(side) : new Height(side);
    }
    return new Exact(Size.parse(word));
  }

  /** Both sides, whatever the picture's shape. */
  record Exact(Size size) implements Sizing {
    @Override
    public Size of(Size natural) {
      return size;
    }

    @Override
    public String toString() {
      return size.toString();
    }
  }

  /** The width, in the picture's shape. */
  record Width(int pixels) implements Sizing {
    @Override
    public Size of(Size natural) {
      return natural.times((double) pixels / natural.width());
    }

    @Override
    public String toString() {
      return pixels + "x";
    }
  }

  /** The height, in the picture's shape. */
  record Height(int pixels) implements Sizing {
    @Override
    public Size of(Size natural) {
      return natural.times((double) pixels / natural.height());
    }

    @Override
    public String toString() {
      return "x" + pixels;
    }
  }

  /** A share of each side. */
  record Percent(float percent) implements Sizing {
    public Percent {
      if (!(percent > 0)) {
        throw new IllegalArgumentException("a percentage must be more than 0");
      }
    }

    @Override
    public Size of(Size natural) {
      return natural.times(percent / 100.0);
    }

    @Override
    public String toString() {
      return SettingText.format(percent) + "%";
    }
  }

  /** The shape that the filters state, which is then part of the natural size. */
  record Auto() implements Sizing {
    @Override
    public Size of(Size natural) {
      return natural;
    }

    @Override
    public String toString() {
      return "auto";
    }
  }
}
