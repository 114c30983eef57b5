package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.PixelBuffer;
import java.io.IOException;
import java.io.OutputStream;

/** Times the frames of a GIF, whose delays are hundredths of a second. */
final class GifLoop implements AnimationSink.Encoder {
  /** Browsers show a frame with a shorter delay for a tenth of a second. */
  private static final int SHORTEST_DELAY = 2;

  private final GifWriter writer;
  private final AnimationSettings settings;

  GifLoop(OutputStream out, AnimationSettings settings) {
    FileFormat.GIF.checkSize(settings.width(), settings.height());
    this.settings = settings;
    writer = new GifWriter(out, settings.background(), settings.credits());
    writer.setPlays(settings.plays());
  }

  @Override
  public void add(int number, PixelBuffer frame) throws IOException {
    writer.add(frame, Math.clamp(settings.length(number, 100), SHORTEST_DELAY, 0xffff));
  }

  @Override
  public void finish() throws IOException {
    writer.finish();
  }
}
