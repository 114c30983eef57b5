package dev.moire.internal.imaging.read;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_CHAR;
import static java.lang.foreign.ValueLayout.JAVA_CHAR_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.Tag;
import java.io.EOFException;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * Chunks that are not compressed, or deflated as Moire's own are. The JDK's zlib does for these
 * where libtiff, which is faster, is not installed.
 *
 * @param differenced whether each sample is stored as its difference from the one on the left
 */
record PlainTiffChunks(
    ByteSource file, ByteOrder order, TiffLayout layout, boolean deflated, boolean differenced)
    implements TiffChunks {
  private static final int PIECE = 1 << 20;

  static boolean suits(Directory tags, TiffLayout layout, TiffCompression compression) {
    int predictor = (int) tags.number(Tag.PREDICTOR, 1);
    boolean predictable =
        predictor == 1 || (predictor == 2 && (layout.bits() == 8 || layout.bits() == 16));
    return tags.number(Tag.FILL_ORDER, 1) == 1
        && layout.bits() != 24
        && (compression.isNone()
            || (compression.isDeflate()
                && predictable
                && layout.sizes().count() >= layout.offsets().count()));
  }

  @Override
  public void read(int index, MemorySegment into) throws IOException {
    long offset = layout.offsets().word(index);
    if (deflated) {
      inflate(offset, offset + layout.sizes().word(index), into);
    } else {
      file.checkRange(offset, into.byteSize());
      for (long at = 0; at < into.byteSize(); at += PIECE) {
        file.copy(offset + at, piece(into, at));
      }
    }
    if (!order.equals(ByteOrder.nativeOrder())
        && layout.bits() >= 16
        && Integer.bitCount(layout.bits()) == 1) {
      ValueLayout word =
          layout.bits() == 16
              ? JAVA_CHAR_UNALIGNED
              : layout.bits() == 32 ? JAVA_INT_UNALIGNED : JAVA_LONG_UNALIGNED;
      MemorySegment.copy(
          into, word.withOrder(order), 0, into, word, 0, into.byteSize() / word.byteSize());
    }
    for (long at = 0; differenced && at < into.byteSize(); at += layout.chunkRowBytes()) {
      accumulate(into.asSlice(at, layout.chunkRowBytes()));
    }
  }

  private void inflate(long start, long end, MemorySegment into) throws IOException {
    try (var inflater = new Inflater()) {
      long next = start;
      for (long at = 0; at < into.byteSize(); ) {
        int count = inflater.inflate(piece(into, at));
        at += count;
        if (count == 0 && inflater.needsInput() && next < end) {
          inflater.setInput(file.bytes(next, Math.min(1 << 16, end - next)));
          next += 1 << 16;
        } else if (count == 0) {
          throw new EOFException();
        }
      }
    } catch (DataFormatException e) {
      throw new IOException("its compressed data is invalid", e);
    }
  }

  private static ByteBuffer piece(MemorySegment all, long start) {
    return all.asSlice(start, Math.min(PIECE, all.byteSize() - start)).asByteBuffer();
  }

  private void accumulate(MemorySegment row) {
    int step = layout.samples() / layout.planes();
    if (layout.bits() == 8) {
      byte[] samples = row.toArray(JAVA_BYTE);
      for (int i = step; i < samples.length; i++) {
        samples[i] += samples[i - step];
      }
      row.copyFrom(MemorySegment.ofArray(samples));
    } else {
      char[] samples = row.toArray(JAVA_CHAR);
      for (int i = step; i < samples.length; i++) {
        samples[i] += samples[i - step];
      }
      row.copyFrom(MemorySegment.ofArray(samples));
    }
  }

  @Override
  public void close() {}
}
