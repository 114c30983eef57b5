package dev.moire.internal.imaging.write;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.metadata.OutputMetadata;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.Set;

/** Writes an animated WebP, each of whose frames is whole and replaces the one before. */
final class WebpLoop implements AnimationSink.Encoder {
  private static final int ANIMATED_WITH_ALPHA = 0x12;
  private static final byte REPLACES = 2;
  private static final long LARGEST_FILE = 0xffff_fff0L;

  private final FileChannel file;
  private final OutputStream out;
  private final AnimationSettings settings;
  private final byte[] exif;
  private final byte[] xmp;

  WebpLoop(FileChannel file, AnimationSettings settings) throws IOException {
    FileFormat.WEBP.checkInstalled();
    FileFormat.WEBP.checkSize(settings.width(), settings.height());
    this.file = file;
    this.settings = settings;
    out = Channels.newOutputStream(file);
    OutputMetadata credits = settings.credits();
    exif = credits.exif(Integer.MAX_VALUE);
    xmp = credits.xmp(Set.of(OutputMetadata.Place.EXIF));
    out.write("RIFF\0\0\0\0WEBP".getBytes(StandardCharsets.US_ASCII));
    int flags = ANIMATED_WITH_ALPHA | (exif.length > 0 ? 0x08 : 0) | (xmp.length > 0 ? 0x04 : 0);
    WebpWriter.chunk("VP8X", WebpWriter.canvas(flags, settings.width(), settings.height()), out);
    char plays = (char) Math.min(settings.plays(), 0xffff);
    WebpWriter.chunk(
        "ANIM", ByteBuffer.allocate(6).order(LITTLE_ENDIAN).putChar(4, plays).array(), out);
  }

  @Override
  public void add(int number, PixelBuffer frame) throws IOException {
    byte[] data = WebpWriter.imageChunks(WebpWriter.compress(frame, settings.quality()));
    // Each number has three bytes, so the next overwrites its fourth. The place is 0, 0.
    ByteBuffer chunk =
        ByteBuffer.allocate(16 + data.length)
            .order(LITTLE_ENDIAN)
            .putInt(6, frame.width() - 1)
            .putInt(9, frame.height() - 1)
            .putInt(12, Math.clamp(settings.length(number, 1000), 1, 0xffffff))
            .put(15, REPLACES)
            .put(16, data);
    WebpWriter.chunk("ANMF", chunk.array(), out);
    if (file.position() + exif.length + xmp.length > LARGEST_FILE) {
      throw new IOException("a WebP file cannot be larger than 4 GB");
    }
  }

  @Override
  public void finish() throws IOException {
    WebpWriter.chunk("EXIF", exif, out);
    WebpWriter.chunk("XMP ", xmp, out);
    file.write(
        ByteBuffer.allocate(4).order(LITTLE_ENDIAN).putInt(0, (int) (file.position() - 8)), 4);
  }
}
