package dev.moire.internal.imaging.write;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/**
 * Pulls strips on the calling thread, compresses them on others, and hands the results on in order.
 * How an image is cut depends on the image alone, so the bytes do not depend on the threads.
 */
record StripCompressor(Strips image, int threads) {
  private static final int STRIP_PIXELS = 1 << 19;

  /** Strips are whole rows of the renderer's tiles, which are whole rows of JPEG's blocks too. */
  private static final int ROW_MULTIPLE = 64;

  private static final long MOST_STRIP_BYTES = 32L << 20;
  private static final long MOST_BYTES_IN_FLIGHT = 96L << 20;

  /** Compresses a strip, which it may overwrite. */
  interface Compressor<T> {
    T compress(PixelBuffer strip) throws IOException;
  }

  interface Sink<T> {
    void accept(int index, T compressed) throws IOException;
  }

  /** The height of every strip but the last. */
  int stripRows() {
    int rows = Math.max(1, STRIP_PIXELS / image.width() / ROW_MULTIPLE) * ROW_MULTIPLE;
    return Math.clamp(MOST_STRIP_BYTES / image.rowBytes(), 1, Math.min(rows, 1 << 13));
  }

  int stripCount() {
    return Math.ceilDiv(image.height(), stripRows());
  }

  <T> void run(Compressor<T> compressor, Sink<T> sink) throws IOException {
    if (threads == 1 || stripCount() == 1) {
      for (int i = 0; i < stripCount(); i++) {
        try (PixelBuffer strip = strip(i)) {
          sink.accept(i, compressor.compress(strip));
        }
      }
      return;
    }
    int inFlight =
        Math.clamp(MOST_BYTES_IN_FLIGHT / (stripRows() * image.rowBytes()), 2, threads + 1);
    Deque<Future<T>> pending = new ArrayDeque<>();
    try (ExecutorService workers = Executors.newFixedThreadPool(Math.min(threads, inFlight))) {
      int next = 0;
      for (int done = 0; done < stripCount(); done++) {
        while (next < stripCount() && pending.size() < inFlight) {
          PixelBuffer strip = strip(next++);
          pending.add(
              workers.submit(
                  () -> {
                    try (strip) {
                      return compressor.compress(strip);
                    }
                  }));
        }
        sink.accept(done, await(pending.remove()));
      }
    }
  }

  private PixelBuffer strip(int index) {
    int first = index * stripRows();
    return image.rows(first, Math.min(stripRows(), image.height() - first));
  }

  private static <T> T await(Future<T> result) throws IOException {
    try {
      return result.get();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new InterruptedIOException("interrupted");
    } catch (ExecutionException e) {
      switch (e.getCause()) {
        case RuntimeException failure -> throw failure;
        case Error failure -> throw failure;
        case null, default ->
            throw new IOException(ImageException.describe(requireNonNull(e.getCause())), e);
      }
    }
  }
}
