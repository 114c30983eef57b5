package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rows;
import java.util.Locale;
import java.util.Optional;

/** The formats that still images are written in. */
public enum FileFormat {
  PNG(PixelFormat.U16, Rows.LONGEST, "png"),
  JPEG(PixelFormat.U8, 65500, "jpg"),
  TIFF(PixelFormat.F32, Rows.LONGEST, "tif"),
  GIF(PixelFormat.U8, 65535, "gif"),
  BMP(PixelFormat.U8, Rows.LONGEST, "bmp"),
  WEBP(PixelFormat.U8, 16383, "webp"),
  AVIF(PixelFormat.U16, 16384, "avif"),
  JXL(PixelFormat.F32, Rows.LONGEST, "jxl"),
  EXR(PixelFormat.F32, Rows.LONGEST, "exr");

  /** A BMP or GIF image is one array while it is written. */
  private static final long MOST_UNSTREAMED_PIXELS = 500_000_000;

  private final PixelFormat deepest;
  private final int longestSide;
  private final String extension;

  FileFormat(PixelFormat deepest, int longestSide, String extension) {
    this.deepest = deepest;
    this.longestSide = longestSide;
    this.extension = extension;
  }

  /** The format of an extension without its dot, in either case. */
  public static Optional<FileFormat> ofExtension(String extension) {
    return switch (extension.toLowerCase(Locale.ROOT)) {
      case "png" -> Optional.of(PNG);
      case "jpg", "jpeg", "jpe", "jfif" -> Optional.of(JPEG);
      case "tif", "tiff" -> Optional.of(TIFF);
      case "gif" -> Optional.of(GIF);
      case "bmp" -> Optional.of(BMP);
      case "webp" -> Optional.of(WEBP);
      case "avif" -> Optional.of(AVIF);
      case "jxl" -> Optional.of(JXL);
      case "exr" -> Optional.of(EXR);
      default -> Optional.empty();
    };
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

  /** Whether a quality applies. */
  public boolean isLossy() {
    return this == JPEG || this == WEBP || this == AVIF || this == JXL;
  }

  /** Whether a file can say what colour space it is in. */
  public boolean holdsColourSpace() {
    return this != GIF && this != BMP;
  }

  /** Whether a file can say that it is PQ or HLG. */
  boolean holdsHighRange() {
    return this == PNG || this == AVIF || this == JXL;
  }

  boolean holdsGrey() {
    return this == PNG || this == JPEG || this == TIFF || this == JXL || this == EXR;
  }

  /** Throws an {@link ImageException} that names the package, if a library is missing. */
  public void checkInstalled() {
    switch (this) {
      case WEBP -> NativeLibrary.WEBP.require();
      case AVIF -> NativeLibrary.HEIF.require();
      case JXL -> NativeLibrary.JXL.require();
      case EXR -> NativeLibrary.OPENEXR_CORE.require();
      case PNG, JPEG, TIFF, GIF, BMP -> {}
    }
  }

  /** Throws an {@link ImageException} if this format cannot store an image of the size. */
  public void checkSize(int width, int height) {
    String size = width + "x" + height;
    if (Math.min(width, height) < 1 || Math.max(width, height) > longestSide) {
      throw new ImageException(
          name() + " allows 1 to " + longestSide + " pixels a side, not " + size);
    }
    if ((this == GIF || this == BMP) && (long) width * height > MOST_UNSTREAMED_PIXELS) {
      throw new ImageException(
          name() + " allows " + MOST_UNSTREAMED_PIXELS + " pixels, not " + size);
    }
  }
}
