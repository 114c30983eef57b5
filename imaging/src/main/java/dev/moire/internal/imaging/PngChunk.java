package dev.moire.internal.imaging;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** A chunk of a PNG file: its length, type, content and checksum. */
public final class PngChunk {
  private PngChunk() {}

  public static void write(OutputStream out, String type, byte[]... parts) throws IOException {
    byte[] name = type.getBytes(StandardCharsets.US_ASCII);
    var sum = new CRC32();
    sum.update(name);
    int length = 0;
    for (byte[] part : parts) {
      sum.update(part);
      length += part.length;
    }
    ByteBuffer chunk = ByteBuffer.allocate(length + 12).putInt(length).put(name);
    for (byte[] part : parts) {
      chunk.put(part);
    }
    out.write(chunk.putInt((int) sum.getValue()).array());
  }
}
