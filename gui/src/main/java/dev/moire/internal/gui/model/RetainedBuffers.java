package dev.moire.internal.gui.model;

import dev.moire.internal.imaging.PixelBuffer;
import java.util.List;

/** A hold on buffers, taken on the UI thread and given up by the thread that reads them. */
public final class RetainedBuffers implements AutoCloseable {
  private final List<PixelBuffer> buffers;

  public RetainedBuffers(List<PixelBuffer> buffers) {
    this.buffers = List.copyOf(buffers);
    this.buffers.forEach(PixelBuffer::retain);
  }

  @Override
  public void close() {
    buffers.forEach(PixelBuffer::release);
  }
}
