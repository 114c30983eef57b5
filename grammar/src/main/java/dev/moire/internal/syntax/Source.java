package dev.moire.internal.syntax;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * The text of a script or composition.
 *
 * @param name what diagnostics call it, usually its path
 */
public record Source(String name, String text) {
  /** The most bytes in a file, and the most characters in a text. */
  public static final int MAX_SIZE = 1 << 20;

  static final String TOO_LARGE = "the script is larger than the limit of 1 MB";

  /** Reads a file, which is named by its path. */
  public static Source read(Path file) throws IOException {
    try (InputStream in = Files.newInputStream(file)) {
      return read(file.toString(), in);
    }
  }

  /** Reads a stream to its end, or fails as soon as it passes the size limit. */
  public static Source read(String name, InputStream in) throws IOException {
    byte[] bytes = in.readNBytes(MAX_SIZE + 1);
    if (bytes.length > MAX_SIZE) {
      throw new IOException(TOO_LARGE);
    }
    return decode(name, bytes);
  }

  /**
   * Decodes UTF-8, drops a byte-order mark and ends lines with LF. Bytes that are not UTF-8 do no
   * harm in a comment, and anywhere else the parser names them.
   */
  public static Source decode(String name, byte[] bytes) {
    String text = new String(bytes, StandardCharsets.UTF_8);
    return new Source(name, withLineFeeds(text.startsWith("\uFEFF") ? text.substring(1) : text));
  }

  static String withLineFeeds(String text) {
    return text.replace("\r\n", "\n").replace('\r', '\n');
  }

  /** An index of the lines, for looking up many offsets. */
  public Lines lines() {
    return new Lines(text);
  }

  public Position position(int offset) {
    return lines().position(offset);
  }

  public String text(Span span) {
    return text.substring(span.start(), span.end());
  }
}
