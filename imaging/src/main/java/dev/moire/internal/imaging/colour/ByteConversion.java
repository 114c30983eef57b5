package dev.moire.internal.imaging.colour;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.util.Optional;

/**
 * Between two matrix spaces at 8 bits, in six look-ups and two additions a pixel. What one source
 * channel adds to the three lights of the target is one {@code long} of three fixed-point fields,
 * and a table from light to level does the clipping too. The result is within a level of exact.
 */
final class ByteConversion {
  private static final int FIELD_BITS = 21;
  private static final int FIELD = (1 << FIELD_BITS) - 1;
  private static final int ONE = 1 << 19;

  /** The field of no light, which leaves room for -1.5 to 2.5. */
  private static final int ZERO = 3 * ONE / 2;

  private static final int RUN = 2048;
  private static final ValueLayout.OfInt PIXEL = JAVA_INT.withOrder(LITTLE_ENDIAN);

  private final long[] lights = new long[3 * 256];
  private final byte[] levels = new byte[FIELD + 1];

  /** Empty if the fields or the single table of levels cannot serve these spaces. */
  static Optional<ByteConversion> between(MatrixModel from, MatrixModel to) {
    Matrix matrix = MatrixConversion.matrix(from, to);
    for (int row = 0; row < 3; row++) {
      double least = 0;
      double most = 0;
      for (int c = 0; c < 3; c++) {
        for (int end = 0; end <= 1; end++) {
          double light = matrix.at(row, c) * from.curves().get(c).toLight(end);
          least += Math.min(0, light);
          most += Math.max(0, light);
        }
      }
      if (least < -1.49 || most > 2.49 || !to.curves().get(row).resembles(to.green())) {
        return Optional.empty();
      }
    }
    return to.green().toLight(1 / 255.0) < 2.0 / ONE || to.green().toLight(1) > 2
        ? Optional.empty()
        : Optional.of(new ByteConversion(from, matrix, to.green()));
  }

  private ByteConversion(MatrixModel from, Matrix matrix, Curve target) {
    for (int i = 0; i < lights.length; i++) {
      int c = i / 256;
      double light = from.curves().get(c).toLight(i % 256 / 255.0);
      for (int row = 0; row < 3; row++) {
        long field = Math.round(matrix.at(row, c) * light * ONE) + (c == 0 ? ZERO : 0);
        lights[i] += field << (row * FIELD_BITS);
      }
    }
    MemorySegment table = MemorySegment.ofArray(levels);
    int end = levels.length;
    for (int level = 255; level > 0; level--) {
      int start =
          Math.clamp(ZERO + (long) Math.ceil(target.toLight((level - 0.5) / 255) * ONE), 0, end);
      table.asSlice(start, end - start).fill((byte) level);
      end = start;
    }
  }

  void apply(MemorySegment source, MemorySegment target) {
    int[] run = new int[RUN];
    for (long at = 0; at < source.byteSize(); at += 4 * RUN) {
      int count = (int) Math.min(RUN, (source.byteSize() - at) / 4);
      MemorySegment.copy(source, PIXEL, at, run, 0, count);
      convert(run, lights, levels);
      MemorySegment.copy(run, 0, target, PIXEL, at, count);
    }
  }

  private static void convert(int[] pixels, long[] lights, byte[] levels) {
    for (int i = 0; i < pixels.length; i++) {
      int pixel = pixels[i];
      long sum =
          lights[pixel & 0xff]
              + lights[256 + (pixel >> 8 & 0xff)]
              + lights[512 + (pixel >> 16 & 0xff)];
      pixels[i] =
          (pixel & 0xff000000)
              | (levels[(int) sum & FIELD] & 0xff)
              | (levels[(int) (sum >> FIELD_BITS) & FIELD] & 0xff) << 8
              | (levels[(int) (sum >> (2 * FIELD_BITS))] & 0xff) << 16;
    }
  }
}
