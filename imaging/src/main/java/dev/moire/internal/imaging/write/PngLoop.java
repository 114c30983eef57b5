package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.PngChunk;
import dev.moire.internal.imaging.video.Ratio;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/**
 * Writes an animated PNG from the chunks of stills. Each frame is whole and replaces the one
 * before.
 */
final class PngLoop implements AnimationSink.Encoder {
  /** The end of the signature and the header, where the count of frames goes. */
  private static final int HEADER_END = 33;

  private final FileChannel file;
  private final OutputStream out;
  private final AnimationSettings settings;
  private int frames;
  private int sequence;

  PngLoop(FileChannel file, AnimationSettings settings) {
    this.file = file;
    this.settings = settings;
    out = Channels.newOutputStream(file);
  }

  @Override
  public AnimationSink.Intake intake() {
    return settings.tagged(PixelFormat.U16);
  }

  @Override
  public void add(int number, PixelBuffer frame) throws IOException {
    var still = new ByteArrayOutputStream();
    PngWriter.write(
        new StripCompressor(Strips.of(frame), Runtime.getRuntime().availableProcessors()),
        StoredChannels.RGBA,
        settings.metadata().forOutput(frame.width(), frame.height(), intake().space()),
        still);
    byte[] bytes = still.toByteArray();
    if (number == 0) {
      out.write(bytes, 0, HEADER_END);
      writeCount();
    }
    writeControl(number);
    for (int at = HEADER_END; at < bytes.length; ) {
      int end = at + 12 + ByteBuffer.wrap(bytes).getInt(at);
      String type = new String(bytes, at + 4, 4, StandardCharsets.US_ASCII);
      if (number == 0 && !type.equals("IEND")) {
        out.write(bytes, at, end - at);
      } else if (type.equals("IDAT")) {
        PngChunk.write(
            out,
            "fdAT",
            ByteBuffer.allocate(4).putInt(sequence++).array(),
            Arrays.copyOfRange(bytes, at + 8, end - 4));
      }
      at = end;
    }
    frames++;
  }

  @Override
  public void finish() throws IOException {
    PngChunk.write(out, "IEND");
    file.position(HEADER_END);
    writeCount();
  }

  private void writeCount() throws IOException {
    PngChunk.write(
        out, "acTL", ByteBuffer.allocate(8).putInt(frames).putInt(settings.plays()).array());
  }

  /** A frame's length is a fraction of two 16-bit numbers. */
  private void writeControl(int number) throws IOException {
    Ratio tick = settings.times().tick();
    boolean exact =
        settings.times().isConstant() && Math.max(tick.numerator(), tick.denominator()) <= 0xffff;
    int parts =
        exact ? (int) tick.denominator() : settings.length(number, 1000) <= 0xffff ? 1000 : 1;
    ByteBuffer control =
        ByteBuffer.allocate(26)
            .putInt(sequence++)
            .putInt(settings.width())
            .putInt(settings.height());
    control
        .putChar(20, (char) Math.clamp(settings.length(number, parts), 1, 0xffff))
        .putChar(22, (char) parts);
    PngChunk.write(out, "fcTL", control.array());
  }
}
