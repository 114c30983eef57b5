package dev.moire.internal.imaging;

/** How a bitmap is read between its pixels. */
public enum Sampling {
  /** {@link #BILINEAR}, but an image that is reduced is filtered first. */
  AUTO,
  NEAREST,
  /** Unrounded, with colours weighted by alpha. */
  BILINEAR,
  /** Catmull-Rom, with colours weighted by alpha. */
  BICUBIC,
  /** MathMap's bilinear: channels blended alone and rounded to a whole level. */
  MATHMAP;

  /** How one sample is taken. */
  public Sampling interpolation() {
    return this == AUTO ? BILINEAR : this;
  }
}
