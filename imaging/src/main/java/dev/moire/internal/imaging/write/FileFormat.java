package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelFormat;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** The formats that still images are written in. */
public enum FileFormat {
  PNG(PixelFormat.U16, Integer.MAX_VALUE, "png"),
  JPEG(PixelFormat.U8, 65500, "jpg", "jpeg", "jpe", "jfif"),
  TIFF(PixelFormat.F32, Integer.MAX_VALUE, "tif", "tiff"),
  GIF(PixelFormat.U8, 65535, "gif"),
  BMP(PixelFormat.U8, Integer.MAX_VALUE, "bmp");

  private final PixelFormat deepest;
  private final int longestSide;
  private final String extension;

  @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
  private final List<String> aliases;

  FileFormat(PixelFormat deepest, int longestSide, String extension, String... aliases) {
    this.deepest = deepest;
    this.longestSide = longestSide;
    this.extension = extension;
    this.aliases = List.of(aliases);
  }

  /** The format of an extension without its dot, in either case. */
  public static Optional<FileFormat> ofExtension(String extension) {
    String lower = extension.toLowerCase(Locale.ROOT);
    for (FileFormat format : values()) {
      if (format.extension.equals(lower) || format.aliases.contains(lower)) {
        return Optional.of(format);
      }
    }
    return Optional.empty();
  }

  public static Optional<FileFormat> ofFileName(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? Optional.empty() : ofExtension(name.substring(dot + 1));
  }

  /** The usual extension, without its dot. */
  public String extension() {
    return extension;
  }

  /** The wanted depth if this format can store it, or else the deepest that it can. */
  public PixelFormat depthFor(PixelFormat wanted) {
    return wanted.bytesPerPixel() <= deepest.bytesPerPixel() ? wanted : deepest;
  }

  /** Throws an {@link ImageException} if this format cannot store an image of the size. */
  public void checkSize(int width, int height) {
    if (Math.max(width, height) > longestSide) {
      throw new ImageException(
          name() + " allows " + longestSide + " pixels a side, not " + width + "x" + height);
    }
  }
}
