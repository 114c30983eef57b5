package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.colour.ColourSpace;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** Writes each frame as a binary PPM image or, with alpha, as a PAM image. */
final class PnmWriter implements AnimationSink.Encoder {
  private final OutputStream out;
  private final StoredChannels channels;
  private final PixelFormat depth;

  PnmWriter(OutputStream out, StoredChannels channels, AnimationSettings settings) {
    this.out = new BufferedOutputStream(out, 1 << 16);
    this.channels = channels;
    depth =
        settings.depth().orElse(settings.metadata().depth()) == PixelFormat.U8
            ? PixelFormat.U8
            : PixelFormat.U16;
  }

  @Override
  public AnimationSink.Intake intake() {
    return new AnimationSink.Intake(depth, ColourSpace.SRGB, channels.hasAlpha());
  }

  @Override
  public void add(int number, PixelBuffer frame) throws IOException {
    String header =
        channels.hasAlpha()
            ? "P7\nWIDTH %d\nHEIGHT %d\nDEPTH 4\nMAXVAL %d\nTUPLTYPE RGB_ALPHA\nENDHDR\n"
            : "P6\n%d %d\n%d\n";
    out.write(
        String.format(
                Locale.ROOT,
                header,
                frame.width(),
                frame.height(),
                depth == PixelFormat.U8 ? 255 : 65535)
            .getBytes(StandardCharsets.US_ASCII));
    if (depth == PixelFormat.U16) {
      MemorySegment all = frame.pixels();
      MemorySegment.copy(
          all,
          ValueLayout.JAVA_CHAR,
          0,
          all,
          ValueLayout.JAVA_CHAR.withOrder(ByteOrder.BIG_ENDIAN),
          0,
          all.byteSize() / 2);
    }
    byte[] row = new byte[(int) frame.rowBytes()];
    for (int y = 0; y < frame.height(); y++) {
      channels.pack(frame, y, row);
      out.write(row, 0, frame.width() * channels.pixelBytes(depth));
    }
    out.flush();
  }
}
