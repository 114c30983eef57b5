package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import java.io.EOFException;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import java.util.zip.DataFormatException;
import java.util.zip.Inflater;

/**
 * A PNG file, decoded row by row over the JDK's zlib. ImageIO's reader takes longer to start than a
 * small render takes in all, needs the whole image on the heap, and checks no checksums.
 */
final class PngImage implements StoredImage {

  private static final int READ_BYTES = 1 << 18;

  /** For each of Adam7's passes: the first column and row, and the steps between them. */
  private static final int[][] INTERLACED = {
    {0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}
  };

  private static final int[][] SEQUENTIAL = {{0, 0, 1, 1}};

  private record Chunk(String type, long start, long length) {
    long next() {
      return start + length + 4;
    }
  }

  private final ByteSource file;
  private final ImageHeader header;
  private final PngPixels pixels;
  private final int[][] passes;
  private final FoundMetadata metadata = new FoundMetadata();
  private long firstData;

  PngImage(ByteSource file) throws IOException {
    this.file = file;
    Chunk chunk = chunkAt(8);
    if (!chunk.type().equals("IHDR") || chunk.length() != 13) {
      throw new IOException("it has no header");
    }
    ByteBuffer fields = ByteBuffer.wrap(content(chunk));
    pixels = new PngPixels(fields.get(9), fields.get(8));
    header = new ImageHeader(fields.getInt(0), fields.getInt(4), pixels.format());
    if (fields.get(10) != 0 || fields.get(11) != 0 || (fields.get(12) & ~1) != 0) {
      throw new IOException("its compression, filter or interlace method is unknown");
    }
    passes = fields.get(12) == 1 ? INTERLACED : SEQUENTIAL;
    metadata.setGrey(pixels.isGrey());
    var chunks = new PngMetadata(metadata);
    for (chunk = chunkAt(chunk.next());
        !chunk.type().equals("IEND");
        chunk = chunkAt(chunk.next())) {
      switch (chunk.type()) {
        case "IDAT" -> firstData = firstData == 0 ? chunk.start() - 8 : firstData;
        case "PLTE" -> pixels.setPalette(content(chunk));
        case "tRNS" -> pixels.setTransparency(content(chunk));
        default -> collect(chunk, chunks);
      }
    }
    chunks.finish();
    if (firstData == 0) {
      throw new IOException("it has no image data");
    }
  }

  private Chunk chunkAt(long offset) throws IOException {
    byte[] start = file.bytes(offset, 8);
    return new Chunk(
        new String(start, 4, 4, StandardCharsets.ISO_8859_1),
        offset + 8,
        Integer.toUnsignedLong(ByteBuffer.wrap(start).getInt()));
  }

  private byte[] content(Chunk chunk) throws IOException {
    if (chunk.length() > FoundMetadata.MOST_BYTES) {
      throw new IOException("its " + chunk.type() + " chunk is too long");
    }
    byte[] bytes = file.bytes(chunk.start(), chunk.length());
    CRC32 sum = startChecksum(chunk);
    sum.update(bytes);
    check(chunk, sum);
    return bytes;
  }

  private static CRC32 startChecksum(Chunk chunk) {
    var sum = new CRC32();
    sum.update(chunk.type().getBytes(StandardCharsets.ISO_8859_1));
    return sum;
  }

  private void check(Chunk chunk, CRC32 sum) throws IOException {
    if (file.read(chunk.next() - 4, 4).getInt() != (int) sum.getValue()) {
      throw new IOException("the checksum of its " + chunk.type() + " chunk is wrong");
    }
  }

  /** Damaged metadata is no reason to refuse a picture. */
  private void collect(Chunk chunk, PngMetadata chunks) {
    try {
      if (PngMetadata.CHUNKS.contains(chunk.type())) {
        chunks.add(chunk.type(), content(chunk));
      }
    } catch (IOException
        | IndexOutOfBoundsException
        | IllegalArgumentException
        | BufferUnderflowException damaged) {
      metadata.warn("its " + chunk.type() + " chunk is damaged or too large, and is left out");
    }
  }

  @Override
  public long leastFileBytes() {
    return pixels.storedBytes((long) header.width() * header.height())
        / TiffCompression.MOST_DEFLATION;
  }

  @Override
  public ImageHeader header() {
    return header;
  }

  @Override
  public FoundMetadata metadata() {
    return metadata;
  }

  @Override
  public void decode(PixelBuffer into) throws IOException {
    try (var data = new Data()) {
      for (int[] pass : passes) {
        int count = Math.ceilDiv(into.width() - pass[0], pass[2]);
        byte[] row = pixels.newRow(count);
        byte[] above = pixels.newRow(count);
        for (int y = pass[1]; count > 0 && y < into.height(); y += pass[3]) {
          data.read(row, PngFilters.MARGIN - 1);
          PngFilters.undo(row, above, pixels.filterStep());
          pixels.store(row, count, into.rows(y, 1), pass[0], pass[2]);
          byte[] spare = above;
          above = row;
          row = spare;
        }
      }
      data.finishChunk();
    }
  }

  /** The inflated content of the IDAT chunks. */
  private final class Data implements AutoCloseable {
    private Chunk chunk = chunkAt(firstData);
    private final Inflater inflater = new Inflater();
    private CRC32 sum = startChecksum(chunk);
    private long done;

    Data() throws IOException {}

    void read(byte[] into, int start) throws IOException {
      try {
        for (int at = start; at < into.length; ) {
          int count = inflater.inflate(into, at, into.length - at);
          at += count;
          if (count == 0 && (inflater.finished() || inflater.needsDictionary())) {
            throw new EOFException();
          } else if (count == 0 && inflater.needsInput()) {
            inflater.setInput(nextPiece());
          }
        }
      } catch (DataFormatException e) {
        throw new IOException("its compressed data is invalid", e);
      }
    }

    private byte[] nextPiece() throws IOException {
      while (done == chunk.length()) {
        check(chunk, sum);
        chunk = chunkAt(chunk.next());
        if (!chunk.type().equals("IDAT")) {
          throw new EOFException();
        }
        sum = startChecksum(chunk);
        done = 0;
      }
      byte[] piece = file.bytes(chunk.start() + done, Math.min(READ_BYTES, chunk.length() - done));
      sum.update(piece);
      done += piece.length;
      return piece;
    }

    void finishChunk() throws IOException {
      while (done < chunk.length()) {
        byte[] _ = nextPiece();
      }
      check(chunk, sum);
    }

    @Override
    public void close() {
      inflater.end();
    }
  }
}
