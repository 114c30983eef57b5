package dev.moire.internal.imaging.read;

import java.io.IOException;

/** Undoes the prediction that PNG applies to each row. */
final class PngFilters {
  /** The zeros before a row's samples, which stand for the pixel left of the first. */
  static final int MARGIN = 8;

  private PngFilters() {}

  /** The margin's last byte holds the row's filter type, and is cleared. */
  static void undo(byte[] row, byte[] above, int step) throws IOException {
    int type = row[MARGIN - 1];
    row[MARGIN - 1] = 0;
    switch (type) {
      case 0 -> {}
      case 1 -> sub(row, step);
      case 2 -> up(row, above);
      case 3 -> average(row, above, step);
      case 4 -> paeth(row, above, step);
      default -> throw new IOException("a row has an unknown filter");
    }
  }

  private static void sub(byte[] row, int step) {
    for (int i = MARGIN; i < row.length; i++) {
      row[i] += row[i - step];
    }
  }

  private static void up(byte[] row, byte[] above) {
    for (int i = MARGIN; i < row.length; i++) {
      row[i] += above[i];
    }
  }

  private static void average(byte[] row, byte[] above, int step) {
    for (int i = MARGIN; i < row.length; i++) {
      row[i] += (byte) (((row[i - step] & 0xff) + (above[i] & 0xff)) >> 1);
    }
  }

  /**
   * The nearest of left, above and corner to {@code left + above - corner}. It comes to comparing
   * {@code 3 corner - left - above} with the lesser and the greater of the first two, which is done
   * with masks since a photo's noise defeats branch prediction.
   */
  private static void paeth(byte[] row, byte[] above, int step) {
    for (int i = MARGIN; i < row.length; i++) {
      int left = row[i - step] & 0xff;
      int up = above[i] & 0xff;
      int corner = above[i - step] & 0xff;
      int threshold = 3 * corner - left - up;
      int excess = (left - up) & ((left - up) >> 31);
      int low = up + excess;
      int high = left - excess;
      int inner = low + ((corner - low) & ((threshold - high) >> 31));
      row[i] += (byte) (high + ((inner - high) & ((low - threshold) >> 31)));
    }
  }
}
