package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.exr.ExrReader;
import dev.moire.internal.imaging.jpeg.JpegCodec;
import dev.moire.internal.imaging.jxl.JxlReader;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import java.util.stream.Stream;

/** The kinds of file that can be read, told apart by their first bytes. */
enum Container {
  PNG("PNG"),
  JPEG("JPEG"),
  TIFF("TIFF"),
  WEBP("WebP"),
  HEIC("HEIC"),
  AVIF("AVIF"),
  JXL("JPEG XL"),
  EXR("OpenEXR"),
  RADIANCE("Radiance HDR"),
  GIF("GIF"),
  BMP("BMP"),
  PNM("PNM"),
  CUBE(".cube");

  static final int SIGNATURE_BYTES = 48;

  private static final String VIDEO = "a video file";
  private static final String UNKNOWN = "in an unknown format";

  private final String title;

  Container(String title) {
    this.title = title;
  }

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
    } else if ((text.startsWith("BM") && text.startsWith("\0\0\0", 15))
        || (text.startsWith("BA") && text.startsWith("BM", 14))) {
      return BMP;
    } else if (text.matches("(?s)P[1-7Ff][\\s#].*")) {
      return PNM;
    } else if (text.startsWith("\377\n") || text.startsWith("JXL \r\n\207\n", 4)) {
      return JXL;
    } else if (text.startsWith("v/1\1")) {
      return EXR;
    } else if (text.startsWith("#?RADIANCE") || text.startsWith("#?RGBE")) {
      return RADIANCE;
    } else if (text.matches("(?s)(\357\273\277)?\\s*(TITLE|LUT_|DOMAIN_M|#).*")) {
      return CUBE;
    } else if (text.startsWith("ftyp", 4) && (text.contains("avif") || text.contains("avis"))) {
      return AVIF;
    } else if (text.startsWith("ftyp", 4)
        && text.matches("(?s).*(hei[cxms]|hev[cx]|mif1|msf1).*")) {
      return HEIC;
    } else if (text.isEmpty()) {
      throw new ImageException("the file is empty");
    } else if (text.startsWith("PNG", 1)) {
      throw new ImageException("damaged PNG: its signature is wrong");
    } else if (text.startsWith("ftyp", 4)) {
      throw unsupported(text.startsWith("crx ", 8) ? "a camera raw file" : VIDEO);
    }
    throw unsupported(text.stripLeading().startsWith("<") ? "HTML or XML text" : UNKNOWN);
  }

  /** Whether a file that {@link #of} has refused may be a video. */
  static boolean leavesVideo(ImageException refusal) {
    return Stream.of(VIDEO, UNKNOWN)
        .anyMatch(what -> Objects.equals(unsupported(what).getMessage(), refusal.getMessage()));
  }

  private static ImageException unsupported(String what) {
    return new ImageException(
        "it is "
            + what
            + ", not a PNG, JPEG, TIFF, WebP, HEIC, AVIF, JPEG XL, OpenEXR, HDR, GIF, BMP or PNM"
            + " image");
  }

  StoredImage open(ByteSource file) throws IOException {
    return switch (this) {
      case PNG -> new PngImage(file);
      case JPEG -> new JpegImage(file, JpegCodec::fastest);
      case TIFF -> new TiffImage(file);
      case HEIC, AVIF -> new HeifImage(file);
      case JXL -> new JxlImage(new JxlReader(file));
      case EXR -> new ExrImage(new ExrReader(file));
      case RADIANCE -> new RadianceImage(file);
      case WEBP -> new WebpImage(file);
      case GIF -> new GifImage(file);
      case BMP -> BmpImage.of(file);
      case PNM -> new PnmImage(file);
      case CUBE -> new CubeFile(file);
    };
  }

  String title() {
    return title;
  }
}
