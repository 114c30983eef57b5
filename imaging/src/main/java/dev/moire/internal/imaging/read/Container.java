package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.jpeg.JpegCodec;
import java.io.IOException;
import java.nio.charset.StandardCharsets;

/** The kinds of file that can be read, told apart by their first bytes. */
enum Container {
  PNG,
  JPEG,
  TIFF,
  WEBP,
  GIF,
  BMP,
  PNM;

  static final int SIGNATURE_BYTES = 32;

  /** Throws an {@link ImageException} that says what the file is instead, if that is plain. */
  static Container of(byte[] start) {
    String text = new String(start, StandardCharsets.ISO_8859_1);
    if (text.startsWith("\211PNG\r\n\032\n")) {
      return PNG;
    } else if (text.startsWith("\377\330\377")) {
      return JPEG;
    } else if (text.startsWith("II*\0") && text.startsWith("CR", 8)) {
      throw unsupported("a camera raw file");
    } else if (text.startsWith("II*\0")
        || text.startsWith("MM\0*")
        || text.startsWith("II+\0")
        || text.startsWith("MM\0+")) {
      return TIFF;
    } else if (text.startsWith("RIFF") && text.startsWith("WEBP", 8)) {
      return WEBP;
    } else if (text.startsWith("GIF8")) {
      return GIF;
    } else if (text.startsWith("BM") && text.startsWith("\0\0\0", 15)) {
      return BMP;
    } else if (text.matches("(?s)P[1-7Ff][\\s#].*")) {
      return PNM;
    } else if (text.isEmpty()) {
      throw new ImageException("the file is empty");
    } else if (text.startsWith("PNG", 1)) {
      throw new ImageException("damaged PNG: its signature is wrong");
    } else if (text.startsWith("ftyp", 4)) {
      throw unsupported("a HEIF, AVIF or video file");
    }
    throw unsupported(
        text.stripLeading().startsWith("<") ? "HTML or XML text" : "in an unknown format");
  }

  private static ImageException unsupported(String what) {
    return new ImageException(
        "it is " + what + ", not a PNG, JPEG, TIFF, WebP, GIF, BMP or PNM image");
  }

  StoredImage open(ByteSource file) throws IOException {
    return switch (this) {
      case PNG -> new PngImage(file);
      case JPEG -> new JpegImage(file, JpegCodec::fastest);
      case TIFF -> new TiffImage(file, TiffImage.BAND_BYTES);
      case WEBP -> new WebpImage(file);
      case GIF -> new GifImage(file);
      case BMP -> new BmpImage(file);
      case PNM -> new PnmImage(file);
    };
  }

  String title() {
    return this == WEBP ? "WebP" : name();
  }
}
