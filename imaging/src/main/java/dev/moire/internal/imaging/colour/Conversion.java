package dev.moire.internal.imaging.colour;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Rows;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Converts pixels from one colour space to another, white to white. Alpha stays as it is. Colours
 * that the target lacks are clipped, unless its samples are floats. Threads may share one.
 */
public final class Conversion {
  /** Replaces the colours in a row of RGBA floats. */
  interface RowConversion {
    void apply(float[] row);
  }

  private static final int BAND_PIXELS = 1 << 17;

  private final ColourSpace from;
  private final ColourSpace to;
  private final boolean identity;
  private @Nullable RowConversion general;
  private Optional<ByteConversion> bytes = Optional.empty();

  public Conversion(ColourSpace from, ColourSpace to) {
    this.from = from;
    this.to = to;
    identity = from.resembles(to);
  }

  /** Whether the spaces are the same for all practical purposes, so that samples are left alone. */
  public boolean isIdentity() {
    return identity;
  }

  /** Fills a buffer of the same size and any depth, which may be the source itself. */
  public void apply(PixelBuffer source, PixelBuffer target, int threads) {
    if (identity) {
      if (!source.equals(target)) {
        Rows.copy(source, 0, target);
      }
      return;
    }
    boolean shallow = source.format() == PixelFormat.U8 && target.format() == PixelFormat.U8;
    Optional<ByteConversion> quick = shallow ? bytes() : Optional.empty();
    int rows = Math.max(1, BAND_PIXELS / Math.max(1, source.width()));
    IntStream bands = IntStream.range(0, Math.ceilDiv(source.height(), rows));
    (threads > 1 ? bands.parallel() : bands)
        .forEach(
            band -> {
              int first = band * rows;
              int count = Math.min(rows, source.height() - first);
              if (quick.isPresent()) {
                quick.get().apply(source.rows(first, count), target.rows(first, count));
              } else {
                applyToRows(source, target, first, count);
              }
            });
  }

  public Rgba apply(Rgba colour) {
    if (identity) {
      return colour;
    }
    float[] row = {colour.red(), colour.green(), colour.blue(), colour.alpha()};
    general().apply(row);
    return new Rgba(row[0], row[1], row[2], row[3]);
  }

  private void applyToRows(PixelBuffer source, PixelBuffer target, int first, int count) {
    RowConversion conversion = general();
    float[] row = new float[source.width() * 4];
    for (int y = first; y < first + count; y++) {
      Rows.read(source, y, row);
      conversion.apply(row);
      Rows.write(row, target, y);
    }
  }

  private synchronized RowConversion general() {
    if (general == null) {
      general =
          from.model().isPresent() && to.model().isPresent()
              ? new MatrixConversion(from.model().get(), to.model().get())
              : new TableConversion(from, to);
    }
    return general;
  }

  private synchronized Optional<ByteConversion> bytes() {
    if (bytes.isEmpty() && from.model().isPresent() && to.model().isPresent()) {
      bytes = ByteConversion.between(from.model().get(), to.model().get());
    }
    return bytes;
  }
}
