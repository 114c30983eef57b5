package dev.moire.internal.imaging.clip;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Rows;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.read.ImageHeader;
import dev.moire.internal.imaging.read.ImageSummary;
import dev.moire.internal.imaging.video.FrameTimes;
import dev.moire.internal.imaging.video.Ratio;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * An animated GIF, PNG or WebP. The decoder of stills reads each patch, so none needs ffmpeg.
 *
 * @param plays 0 for ever
 */
record PatchedAnimation(Clip.Kind kind, List<Patch> patches, int plays) {
  /** Browsers show a frame of no more than this many milliseconds for a tenth of a second. */
  private static final int TOO_SHORT = 10;

  /** Ticks a second, of which whole milliseconds and the usual rates are multiples. */
  private static final int CLOCK = 120_000;

  /** Empty if it is a still. */
  static Optional<PatchedAnimation> of(Clip.Kind kind, List<Patch> patches, int plays) {
    return patches.size() < 2
        ? Optional.empty()
        : Optional.of(new PatchedAnimation(kind, patches, plays));
  }

  static IOException truncated(String format, int frames) {
    return new IOException(
        "truncated " + format + ": it ends in the middle of frame " + (frames + 1));
  }

  Clip clip(Path file, ImageSummary summary, ImageDecoder decoder) {
    long[] stamps = new long[patches.size() + 1];
    for (int i = 0; i < patches.size(); i++) {
      double stated = patches.get(i).milliseconds();
      stamps[i + 1] = stamps[i] + Math.round((stated > TOO_SHORT ? stated : 100) * CLOCK / 1000);
    }
    return new Clip(
        file.toString(),
        kind,
        FrameTimes.of(new Ratio(1, CLOCK), stamps),
        plays,
        Optional.empty(),
        Optional.empty(),
        () -> new Screen(file, summary, decoder));
  }

  /** Lays the patches on each other, from the first on. */
  private final class Screen implements Clip.Reader {
    private final Path file;
    private final ImageSummary summary;
    private final ImageDecoder decoder;

    /** What the next patch is laid on. */
    private final PixelBuffer under;

    private int next = Integer.MAX_VALUE;

    Screen(Path file, ImageSummary summary, ImageDecoder decoder) {
      this.file = file;
      this.summary = summary;
      this.decoder = decoder;
      ImageHeader size = summary.header();
      under = PixelBuffer.allocate(size.width(), size.height(), size.format());
    }

    @Override
    public synchronized Optional<DecodedImage> read(int number, Clip.Detail detail)
        throws IOException {
      if (under.isFreed()) {
        throw new IOException("it is closed");
      } else if (number < next) {
        under.pixels().fill((byte) 0);
        next = 0;
      }
      try (FileChannel channel = FileChannel.open(file)) {
        ByteSource bytes = ByteSource.of(channel, file);
        while (next < number) {
          advance(bytes).close();
        }
        return Optional.of(new DecodedImage(advance(bytes), summary.metadata()));
      }
    }

    private PixelBuffer advance(ByteSource bytes) throws IOException {
      Patch patch = patches.get(next);
      try (DecodedImage image =
          decoder.read(
              new ByteArrayInputStream(patch.cutter().cut(bytes)),
              file + ": frame " + (next + 1))) {
        PixelBuffer shown =
            PixelBuffer.painted(
                under.width(), under.height(), under.format(), copy -> Rows.copy(under, 0, copy));
        lay(image.pixels(), patch, shown);
        if (patch.disposal() != Patch.Disposal.RESTORE) {
          Rows.copy(shown, 0, under);
        }
        if (patch.disposal() == Patch.Disposal.CLEAR) {
          image.pixels().pixels().fill((byte) 0);
          lay(
              image.pixels(),
              new Patch(patch.left(), patch.top(), 0, false, patch.disposal(), patch.cutter()),
              under);
        }
        next++;
        return shown;
      }
    }

    private static void lay(PixelBuffer image, Patch patch, PixelBuffer screen) {
      float[] top = new float[image.width() * 4];
      float[] row = new float[screen.width() * 4];
      int columns = Math.min(image.width(), screen.width() - patch.left());
      for (int y = 0; y < Math.min(image.height(), screen.height() - patch.top()); y++) {
        Rows.read(image, y, top);
        Rows.read(screen, patch.top() + y, row);
        for (int from = 0, to = 4 * patch.left(); from < 4 * columns; from += 4, to += 4) {
          float alpha = top[from + 3];
          float behind = patch.blends() ? row[to + 3] * (1 - alpha) : 0;
          for (int c = 0; c < 3; c++) {
            row[to + c] =
                behind == 0
                    ? top[from + c]
                    : (top[from + c] * alpha + row[to + c] * behind) / (alpha + behind);
          }
          row[to + 3] = alpha + behind;
        }
        Rows.write(row, screen, patch.top() + y);
      }
    }

    @Override
    public synchronized void close() {
      under.close();
    }
  }
}
