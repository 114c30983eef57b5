package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelBuffer;
import java.io.IOException;

/** Times the frames of a GIF, whose delays are hundredths of a second, so that no error adds up. */
final class GifLoop implements AnimationSink.Encoder {
  /** Browsers show a frame with a shorter delay for a tenth of a second. */
  private static final int SHORTEST_DELAY = 2;

  private final GifWriter writer;
  private final double centiseconds;
  private long frames;

  GifLoop(GifWriter writer, double framesPerSecond) {
    this.writer = writer;
    this.centiseconds = 100 / framesPerSecond;
  }

  @Override
  public void add(PixelBuffer frame) throws IOException {
    FileFormat.GIF.checkSize(frame.width(), frame.height());
    long start = Math.round(frames * centiseconds);
    frames++;
    writer.add(
        frame, Math.clamp(Math.round(frames * centiseconds) - start, SHORTEST_DELAY, 0xffff));
  }

  @Override
  public void finish() throws IOException {
    writer.finish();
  }
}
