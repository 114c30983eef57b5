package dev.moire.internal.document;

/** What {@code --fit} or {@code --fill} asks for. It applies after any {@link Sizing}. */
public record Box(Mode mode, Size size) {
  /** How a picture gets into the box. */
  public enum Mode {
    /** It shrinks until it lies within, and never grows. */
    FIT,
    /** It is scaled until it covers the box, and what is left over is cut off on both sides. */
    FILL
  }

  /** The size to which a picture is scaled. */
  Size scaled(Size picture) {
    double across = (double) size.width() / picture.width();
    double down = (double) size.height() / picture.height();
    return picture.times(
        mode == Mode.FIT ? Math.min(1, Math.min(across, down)) : Math.max(across, down));
  }
}
