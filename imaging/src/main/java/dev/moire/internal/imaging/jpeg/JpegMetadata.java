package dev.moire.internal.imaging.jpeg;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.metadata.OutputMetadata;
import dev.moire.internal.imaging.metadata.Resolution;
import dev.moire.internal.imaging.metadata.Text;
import dev.moire.internal.imaging.metadata.Xmp;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads and writes the application segments that hold a JPEG file's metadata. */
public final class JpegMetadata {
  private static final byte[] JFIF = ascii("JFIF\0");
  private static final byte[] EXIF = ascii("Exif\0\0");
  private static final byte[] XMP = ascii("http://ns.adobe.com/xap/1.0/\0");
  private static final byte[] EXTENDED_XMP = ascii("http://ns.adobe.com/xmp/extension/\0");
  private static final byte[] PROFILE = ascii("ICC_PROFILE\0");

  private static final byte[] SAVE_FOR_WEB = ascii("Ducky");
  private static final byte[] PHOTOSHOP = ascii("Photoshop 3.0\0");

  /** A piece of extended XMP starts with the whole's digest and length, and its own offset. */
  private static final int EXTENSION_HEADER = EXTENDED_XMP.length + 40;

  /** The share of a profile or an extended packet that goes in one segment. */
  private static final int PIECE = 65400;

  private JpegMetadata() {}

  public static FoundMetadata read(ByteSource file, List<Segment> header) throws IOException {
    var found = new FoundMetadata();
    SortedMap<Integer, byte[]> pieces = new TreeMap<>();
    Map<String, SortedMap<Integer, byte[]>> extensions = new LinkedHashMap<>();
    var resources = new ByteArrayOutputStream();
    for (Segment segment : header) {
      int marker = segment.marker();
      if (marker < Segment.APP0
          || (marker > Segment.APP2
              && marker != Segment.APP12
              && marker != Segment.APP13
              && marker != Segment.COMMENT)) {
        continue;
      }
      byte[] bytes = file.bytes(segment.start(), segment.length());
      ByteBuffer content = ByteBuffer.wrap(bytes);
      if (marker == Segment.COMMENT) {
        found.addText(Text.comment(bytes));
      } else if (startsWith(bytes, JFIF) && bytes.length >= 12 && bytes[7] != 0) {
        found.setResolution(
            Resolution.per(
                bytes[7] == 2 ? Resolution.CENTIMETRE : 1,
                content.getChar(8),
                content.getChar(10)));
      } else if (startsWith(bytes, Arrays.copyOf(EXIF, 5)) && bytes.length > EXIF.length) {
        found.setExif(from(EXIF.length, bytes));
      } else if (startsWith(bytes, XMP)) {
        found.addXmp(from(XMP.length, bytes));
      } else if (startsWith(bytes, EXTENDED_XMP) && bytes.length > EXTENSION_HEADER) {
        extensions
            .computeIfAbsent(
                new String(bytes, EXTENDED_XMP.length, 32, ISO_8859_1), _ -> new TreeMap<>())
            .putIfAbsent(content.getInt(EXTENSION_HEADER - 4), from(EXTENSION_HEADER, bytes));
      } else if (startsWith(bytes, PROFILE) && bytes.length > PROFILE.length + 2) {
        pieces.putIfAbsent(bytes[PROFILE.length] & 0xff, from(PROFILE.length + 2, bytes));
      } else if (CanonHeap.isIn(bytes)) {
        CanonHeap.owner(bytes)
            .ifPresent(name -> found.addText(new Text("Author", "", name, UTF_8)));
      } else if (startsWith(bytes, SAVE_FOR_WEB)) {
        readSaveForWeb(content.position(SAVE_FOR_WEB.length), found);
      } else if (startsWith(bytes, PHOTOSHOP)) {
        resources.writeBytes(from(PHOTOSHOP.length, bytes));
      } else if (marker == Segment.APP1
          && (startsWith(bytes, ascii("<?xpacket")) || startsWith(bytes, ascii("XMP\0")))) {
        found.addXmp(bytes);
      }
    }
    found.setProfile(joined(pieces));
    found.addIptc(resources.toByteArray());
    extensions.values().forEach(extension -> found.addXmp(joined(extension)));
    return found;
  }

  /** Each field has a number and a length. A text has a count of its letters, and then UTF-16. */
  private static void readSaveForWeb(ByteBuffer fields, FoundMetadata found) {
    while (fields.remaining() >= 4) {
      int number = fields.getChar();
      int length = Math.min(fields.getChar(), fields.remaining());
      if ((number == 2 || number == 3) && length > 4) {
        String text =
            StandardCharsets.UTF_16BE
                .decode(fields.slice(fields.position() + 4, length - 4))
                .toString();
        found.addText(new Text(number == 2 ? Text.COMMENT : "Copyright", "", text.trim(), UTF_8));
      }
      fields.position(fields.position() + length);
    }
  }

  private static byte[] from(int start, byte[] bytes) {
    return Arrays.copyOfRange(bytes, start, bytes.length);
  }

  private static byte[] joined(SortedMap<Integer, byte[]> pieces) {
    var whole = new ByteArrayOutputStream();
    pieces.values().forEach(whole::writeBytes);
    return whole.toByteArray();
  }

  /** The segments that follow the start marker of a file of grey or of colour samples. */
  public static byte[] write(OutputMetadata metadata, boolean grey) throws IOException {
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
    byte[] xmp =
        metadata.xmp(
            Set.of(
                OutputMetadata.Place.EXIF,
                OutputMetadata.Place.IPTC,
                OutputMetadata.Place.COMMENTS));
    if (xmp.length > Segment.MOST_BYTES - XMP.length) {
      extendedXmp(out, Xmp.split(xmp, PIECE));
    } else if (xmp.length > 0) {
      segment(out, Segment.APP1, XMP, xmp);
    }
    byte[] profile = metadata.profile(grey);
    int count = Math.ceilDiv(profile.length, PIECE);
    for (int i = 0; i < count; i++) {
      segment(
          out,
          Segment.APP2,
          PROFILE,
          new byte[] {(byte) (i + 1), (byte) count},
          piece(profile, i * PIECE));
    }
    byte[] resources = metadata.imageResources();
    for (int at = 0; at < resources.length; at += PIECE) {
      segment(out, Segment.APP13, PHOTOSHOP, piece(resources, at));
    }
    for (Text text : metadata.texts()) {
      byte[] comment = text.value().getBytes(text.charset());
      for (int at = 0; text.isComment() && at < comment.length; at += PIECE) {
        segment(out, Segment.COMMENT, piece(comment, at));
      }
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
