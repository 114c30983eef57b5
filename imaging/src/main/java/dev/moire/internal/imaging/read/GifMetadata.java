package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageIo;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.metadata.Text;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Arrays;
import javax.imageio.stream.ImageInputStream;

/** Walks the blocks of a GIF file for its number of frames, its comments, XMP and profile. */
final class GifMetadata {
  private static final int COMMENT = 0xfe;
  private static final int APPLICATION = 0xff;

  private GifMetadata() {}

  static void read(ByteSource file, FoundMetadata found) throws IOException {
    int frames = 0;
    try (ImageInputStream in = ImageIo.stream(file)) {
      in.seek(10);
      in.skipBytes(tableBytes(in.readUnsignedByte()) + 2);
      for (int kind = in.read(); kind == ',' || kind == '!'; kind = in.read()) {
        if (kind == ',') {
          in.skipBytes(8);
          in.skipBytes(tableBytes(in.readUnsignedByte()) + 1);
          copyData(in, OutputStream.nullOutputStream());
          frames++;
        } else {
          readExtension(file, in, found);
        }
      }
    } catch (EOFException cutShort) {
      // Decoding finds out whether the first frame is whole.
    }
    found.setFrames(frames);
  }

  private static void readExtension(ByteSource file, ImageInputStream in, FoundMetadata found)
      throws IOException {
    int label = in.readUnsignedByte();
    long start = in.getStreamPosition();
    var data = new ByteArrayOutputStream();
    copyData(in, data);
    String application = label == APPLICATION && data.size() >= 11 ? file.text(start + 1, 11) : "";
    if (label == COMMENT) {
      found.addText(Text.comment(data.toByteArray()));
    } else if (application.equals("ICCRGBG1012")) {
      found.setProfile(Arrays.copyOfRange(data.toByteArray(), 11, data.size()));
    } else if (application.equals("XMP DataXMP") && in.getStreamPosition() - start > 12 + 258) {
      // The packet is not cut into pieces. A ramp of 258 bytes after it leads readers to the end.
      found.addXmp(file.bytes(start + 12, in.getStreamPosition() - start - 12 - 258));
    }
  }

  private static int tableBytes(int flags) {
    return flags < 0x80 ? 0 : 6 << (flags & 7);
  }

  private static void copyData(ImageInputStream in, OutputStream out) throws IOException {
    byte[] piece = new byte[255];
    for (int length = in.readUnsignedByte(); length > 0; length = in.readUnsignedByte()) {
      in.readFully(piece, 0, length);
      out.write(piece, 0, length);
    }
  }
}
