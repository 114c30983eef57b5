package dev.moire.internal.imaging.jpeg;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.metadata.Resolution;
import dev.moire.internal.imaging.metadata.Xmp;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads and writes the application segments that hold a JPEG file's metadata. */
public final class JpegMetadata {
  private static final byte[] JFIF = ascii("JFIF\0");
  private static final byte[] EXIF = ascii("Exif\0\0");
  private static final byte[] XMP = ascii("http://ns.adobe.com/xap/1.0/\0");
  private static final byte[] EXTENDED_XMP = ascii("http://ns.adobe.com/xmp/extension/\0");
  private static final byte[] PROFILE = ascii("ICC_PROFILE\0");

  /** The share of a profile or an extended packet that goes in one segment. */
  private static final int PIECE = 65400;

  private JpegMetadata() {}

  public static FoundMetadata read(ByteSource file, List<Segment> header) throws IOException {
    var found = new FoundMetadata();
    SortedMap<Integer, byte[]> pieces = new TreeMap<>();
    int pieceCount = 0;
    // Backwards, so that the first of two blocks of a kind wins.
    for (Segment segment : header.reversed()) {
      if (segment.marker() < Segment.APP0 || segment.marker() > Segment.APP2) {
        continue;
      }
      byte[] bytes = file.bytes(segment.start(), segment.length());
      ByteBuffer content = ByteBuffer.wrap(bytes);
      if (startsWith(bytes, JFIF) && bytes.length >= 12 && bytes[7] != 0) {
        found.setResolution(
            Resolution.per(
                bytes[7] == 2 ? Resolution.CENTIMETRE : 1,
                content.getChar(8),
                content.getChar(10)));
      } else if (startsWith(bytes, EXIF)) {
        found.setExif(bytes);
      } else if (startsWith(bytes, XMP)) {
        found.setXmp(Arrays.copyOfRange(bytes, XMP.length, bytes.length));
      } else if (startsWith(bytes, PROFILE) && bytes.length > PROFILE.length + 2) {
        pieceCount = bytes[PROFILE.length + 1] & 0xff;
        pieces.put(
            bytes[PROFILE.length] & 0xff,
            Arrays.copyOfRange(bytes, PROFILE.length + 2, bytes.length));
      }
    }
    if (pieces.size() == pieceCount) {
      var profile = new ByteArrayOutputStream();
      pieces.values().forEach(profile::writeBytes);
      found.setProfile(profile.toByteArray());
    }
    return found;
  }

  /** The segments that follow the start marker of a file with a canvas of this size. */
  public static byte[] write(Metadata metadata, int width, int height) throws IOException {
    var out = new ByteArrayOutputStream();
    Resolution dpi = metadata.resolution().orElse(new Resolution(1, 1));
    ByteBuffer jfif = ByteBuffer.allocate(9).putShort((short) 0x0101);
    jfif.put((byte) (metadata.resolution().isPresent() ? 1 : 0));
    jfif.putChar((char) Math.clamp(Math.round(dpi.x()), 1, 0xffff));
    jfif.putChar((char) Math.clamp(Math.round(dpi.y()), 1, 0xffff));
    segment(out, Segment.APP0, JFIF, jfif.array());
    byte[] exif = metadata.exif(Segment.MOST_BYTES - EXIF.length);
    if (exif.length > 0) {
      segment(out, Segment.APP1, EXIF, exif);
    }
    byte[] xmp = metadata.xmp(width, height);
    if (xmp.length > Segment.MOST_BYTES - XMP.length) {
      extendedXmp(out, Xmp.split(xmp));
    } else if (xmp.length > 0) {
      segment(out, Segment.APP1, XMP, xmp);
    }
    byte[] profile = metadata.profile();
    int count = Math.ceilDiv(profile.length, PIECE);
    for (int i = 0; i < count; i++) {
      segment(
          out,
          Segment.APP2,
          PROFILE,
          new byte[] {(byte) (i + 1), (byte) count},
          piece(profile, i * PIECE));
    }
    return out.toByteArray();
  }

  private static void extendedXmp(ByteArrayOutputStream out, Xmp.Split xmp) {
    segment(out, Segment.APP1, XMP, xmp.standard().getBytes(StandardCharsets.UTF_8));
    byte[] rest = xmp.extended().getBytes(StandardCharsets.UTF_8);
    for (int at = 0; at < rest.length; at += PIECE) {
      byte[] place = ByteBuffer.allocate(8).putInt(rest.length).putInt(at).array();
      segment(out, Segment.APP1, EXTENDED_XMP, ascii(xmp.digest()), place, piece(rest, at));
    }
  }

  private static byte[] piece(byte[] whole, int start) {
    return Arrays.copyOfRange(whole, start, Math.min(whole.length, start + PIECE));
  }

  private static void segment(ByteArrayOutputStream out, int marker, byte[]... parts) {
    int length = 2;
    for (byte[] part : parts) {
      length += part.length;
    }
    out.writeBytes(new byte[] {-1, (byte) marker, (byte) (length >> 8), (byte) length});
    for (byte[] part : parts) {
      out.writeBytes(part);
    }
  }

  private static boolean startsWith(byte[] bytes, byte[] prefix) {
    return Arrays.mismatch(bytes, prefix) == prefix.length;
  }

  private static byte[] ascii(String text) {
    return text.getBytes(StandardCharsets.US_ASCII);
  }
}
