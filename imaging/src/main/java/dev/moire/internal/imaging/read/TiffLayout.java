package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.Field;
import dev.moire.internal.imaging.tiff.Tag;
import java.io.EOFException;
import java.io.IOException;

/**
 * How a TIFF image is cut into chunks, which are strips or tiles.
 *
 * @param planes 1 if a pixel's samples lie together, or else their number
 */
record TiffLayout(
    int width,
    int height,
    int samples,
    int bits,
    int planes,
    boolean tiled,
    int chunkWidth,
    int chunkHeight,
    Field offsets,
    Field sizes) {
  static TiffLayout of(Directory tags, long fileSize) throws IOException {
    int width = (int) tags.number(Tag.WIDTH, 0);
    int height = (int) tags.number(Tag.HEIGHT, 0);
    int samples = (int) tags.number(Tag.SAMPLES_PER_PIXEL, 1);
    boolean tiled = tags.field(Tag.TILE_WIDTH).isPresent();
    double rows = tags.number(Tag.ROWS_PER_STRIP, 0);
    var layout =
        new TiffLayout(
            width,
            height,
            samples,
            (int) tags.number(Tag.BITS_PER_SAMPLE, 1),
            tags.number(Tag.PLANAR, 1) == 2 ? samples : 1,
            tiled,
            tiled ? (int) tags.number(Tag.TILE_WIDTH, 0) : width,
            (int)
                (tiled
                    ? tags.number(Tag.TILE_HEIGHT, 0)
                    : rows < 1 ? height : Math.min(rows, height)),
            tags.field(Tag.TILE_OFFSETS)
                .or(() -> tags.field(Tag.STRIP_OFFSETS))
                .orElse(Field.of(Field.LONG)),
            tags.field(Tag.TILE_SIZES)
                .or(() -> tags.field(Tag.STRIP_SIZES))
                .orElse(Field.of(Field.LONG)));
    if (width < 1
        || height < 1
        || samples < 1
        || samples > 0xffff
        || layout.chunkWidth < 1
        || layout.chunkHeight < 1) {
      throw new IOException(
          "its size is "
              + width
              + "x"
              + height
              + ", in parts of "
              + layout.chunkWidth
              + "x"
              + layout.chunkHeight);
    } else if (layout.chunkRowBytes() * layout.across() > Integer.MAX_VALUE - 16
        || (long) width * samples > Integer.MAX_VALUE - 16) {
      throw new IOException("Unsupported rows of more than 2 GB");
    } else if (layout.across() > 1 && (long) layout.chunkWidth * layout.bits % 8 != 0) {
      throw new IOException("its tiles are no whole number of bytes wide");
    }
    for (int i = 0; i < Math.min(layout.offsets.count(), layout.sizes.count()); i++) {
      if (layout.offsets.word(i) < 0 || layout.sizes.word(i) > fileSize - layout.offsets.word(i)) {
        throw new EOFException();
      }
    }
    return layout;
  }

  int across() {
    return Math.ceilDiv(width, chunkWidth);
  }

  int down() {
    return Math.ceilDiv(height, chunkHeight);
  }

  int index(int plane, int row, int column) {
    return (plane * down() + row) * across() + column;
  }

  /** Whether a chunk is left out, as maps do with those that are empty. */
  boolean isSparse(int index) {
    return index < sizes.count() && sizes.word(index) == 0 && offsets.word(index) == 0;
  }

  long chunkRowBytes() {
    return Math.ceilDiv((long) chunkWidth * (samples / planes) * bits, 8);
  }

  /** The rows of the image in a row of chunks. */
  int rowsIn(int row) {
    return Math.min(chunkHeight, height - row * chunkHeight);
  }
}
