package dev.moire.internal.imaging.jpeg;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/**
 * One marker segment of a JPEG file.
 *
 * @param start the offset of its content, after the marker and the length
 */
public record Segment(int marker, long start, int length) {
  public static final int BASELINE_FRAME = 0xc0;
  public static final int HUFFMAN_TABLES = 0xc4;
  public static final int FIRST_RESTART = 0xd0;
  public static final int START_OF_IMAGE = 0xd8;
  public static final int END_OF_IMAGE = 0xd9;
  public static final int SCAN = 0xda;
  public static final int RESTART_INTERVAL = 0xdd;
  public static final int APP0 = 0xe0;
  public static final int APP1 = 0xe1;
  public static final int APP2 = 0xe2;
  public static final int APP12 = 0xec;
  public static final int APP13 = 0xed;
  public static final int APP15 = 0xef;
  public static final int COMMENT = 0xfe;
  public static final int MOST_BYTES = 65533;

  /** The segments up to and including the header of the first scan. */
  public static List<Segment> header(ByteSource file) throws IOException {
    List<Segment> segments = new ArrayList<>();
    for (long at = 2; segments.isEmpty() || segments.getLast().marker != SCAN; ) {
      Segment segment = next(file, at);
      if (segment.marker == END_OF_IMAGE) {
        throw new ImageException("damaged JPEG: it has no image data");
      }
      segments.add(segment);
      at = segment.end();
    }
    return segments;
  }

  /** Walks through every scan, and so throws an {@code EOFException} if the end is missing. */
  public static void checkComplete(ByteSource file) throws IOException {
    for (Segment segment = next(file, 2); segment.marker != END_OF_IMAGE; ) {
      segment = next(file, segment.end());
    }
  }

  /** Throws an {@code EOFException} if the file ends unmarked before its scans have every bit. */
  public static void checkScans(ByteSource file, int components) throws IOException {
    int finished = 0;
    for (Segment segment = next(file, 2);
        segment.marker != END_OF_IMAGE;
        segment = next(file, segment.end())) {
      if (segment.marker == SCAN) {
        // Its components, its first and last coefficients, and the low bits that it leaves out.
        ByteBuffer scan = file.read(segment.start, segment.length);
        int end = segment.length;
        finished +=
            (scan.get(end - 1) & 15) == 0
                ? scan.get(0) * (scan.get(end - 2) - scan.get(end - 3) + 1)
                : 0;
        if (finished >= 64 * components) {
          return;
        }
      }
    }
  }

  /** The first segment at or after an offset, past coded data, restart markers and stray bytes. */
  private static Segment next(ByteSource file, long from) throws IOException {
    int window = 4;
    for (long at = from; ; window = Math.min(window * 4, 1 << 16)) {
      byte[] bytes = file.bytes(at, Math.clamp(file.size() - at, 2, window));
      for (int i = 0; i < bytes.length - 1; i++) {
        int marker = bytes[i + 1] & 0xff;
        if (bytes[i] == -1
            && marker >= BASELINE_FRAME
            && marker != 0xff
            && (marker < FIRST_RESTART || marker > START_OF_IMAGE)) {
          int length = marker == END_OF_IMAGE ? 0 : file.read(at + i + 2, 2).getChar() - 2;
          return new Segment(marker, at + i + 4, Math.max(0, length));
        }
      }
      at += bytes.length - 1;
    }
  }

  public long end() {
    return start + length;
  }

  /** Whether this gives the image's size; three markers in that range are tables instead. */
  public boolean isFrame() {
    return marker >> 4 == 0xc && marker != HUFFMAN_TABLES && marker != 0xc8 && marker != 0xcc;
  }

  public boolean isArithmeticFrame() {
    return isFrame() && (marker & 8) != 0;
  }

  public boolean isProgressiveFrame() {
    return isFrame() && (marker & 3) == 2;
  }
}
