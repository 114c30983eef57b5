package dev.moire.internal.builtin;

/** The static type of a tuple, written {@code tag:length}. */
public record Type(String tag, int length) {
  public static final Type NUMBER = new Type("nil", 1);
  public static final Type XY = new Type("xy", 2);
  public static final Type RA = new Type("ra", 2);
  public static final Type RI = new Type("ri", 2);
  public static final Type RGBA = new Type("rgba", 4);
  public static final Type IMAGE = new Type("image", 1);
  public static final Type CURVE = new Type("curve", 1);
  public static final Type GRADIENT = new Type("gradient", 1);

  /** Whether this is an image, curve or gradient, which hold no numbers. */
  public boolean isOpaque() {
    return equals(IMAGE) || equals(CURVE) || equals(GRADIENT);
  }

  /** Whether this is one number, of any tag. */
  public boolean isScalar() {
    return length == 1 && !isOpaque();
  }

  @Override
  public String toString() {
    return tag + ":" + length;
  }
}
