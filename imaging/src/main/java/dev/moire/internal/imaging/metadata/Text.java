package dev.moire.internal.imaging.metadata;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.stream.Stream;

/**
 * A comment, or the text of a PNG keyword.
 *
 * @param language as PNG tags it, or empty
 * @param charset how it was stored, so that a comment can be written back byte for byte
 */
public record Text(String keyword, String language, String value, Charset charset) {
  public static final String COMMENT = "Comment";

  /** A comment in a format that names no encoding. */
  public static Text comment(byte[] bytes) {
    Charset charset = charsetOf(bytes);
    return new Text(COMMENT, "", new String(bytes, charset), charset);
  }

  /** UTF-8 if the bytes are valid as that, which text in another encoding hardly ever is. */
  public static Charset charsetOf(byte[] bytes) {
    return Arrays.equals(new String(bytes, UTF_8).getBytes(UTF_8), bytes) ? UTF_8 : ISO_8859_1;
  }

  static String decode(byte[] bytes) {
    return new String(bytes, charsetOf(bytes));
  }

  public boolean isComment() {
    return keyword.equalsIgnoreCase(COMMENT);
  }

  /**
   * ImageMagick copies EXIF's fields and the profile's into keywords; these are of the old pixels.
   */
  boolean isStale() {
    return Stream.of(
            "exif:thumbnail",
            "exif:Orientation",
            "exif:Pixel",
            "exif:ImageWidth",
            "exif:ImageLength",
            "icc:",
            "date:",
            "Thumb::")
        .anyMatch(keyword::startsWith);
  }
}
