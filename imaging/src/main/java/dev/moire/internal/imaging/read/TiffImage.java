package dev.moire.internal.imaging.read;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import dev.moire.internal.imaging.Block;
import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.NamedFile;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.DirectoryReader;
import dev.moire.internal.imaging.tiff.Tag;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.lang.foreign.MemorySegment;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A page of a TIFF or BigTIFF file. Each strip or tile is decoded once, on any core. */
final class TiffImage implements StoredImage {
  private static final long BYTES_FOR_A_THREAD = 4 << 20;

  private final ByteSource file;

  /** Where its directory starts, unless it is the first. */
  private final OptionalLong page;

  private final Directory tags;
  private final TiffLayout layout;
  private final TiffCompression compression;
  private final FoundMetadata metadata = new FoundMetadata();

  /** Empty for the rare kinds that only libtiff's own conversion to RGBA understands. */
  private final Optional<TiffPixels> pixels;

  TiffImage(ByteSource file) throws IOException {
    this(file, OptionalLong.empty());
  }

  TiffImage(ByteSource file, OptionalLong page) throws IOException {
    this.file = file;
    this.page = page;
    var directories = new DirectoryReader(file);

    tags = page.isPresent() ? directories.read(page.getAsLong()) : directories.read();
    boolean previewOnly =
        tags.number(Tag.SUBFILE_TYPE, 0) == 1 && tags.field(Tag.SUB_IMAGES).isPresent();
    if (previewOnly || tags.field(Tag.DNG_VERSION).isPresent()) {
      throw new IOException("Unsupported camera raw data");
    }
    TiffPixels.checkSupported(tags);
    layout = TiffLayout.of(tags, file.size());
    compression = new TiffCompression((int) tags.number(Tag.COMPRESSION, 1));
    metadata.setTiff(tags, directories.order());
    metadata.setFrames(page.isPresent() ? 1 : directories.pages().size());
    int guess =
        layout.samples() >= 3
            ? TiffPixels.RGB
            : layout.bits() == 1 ? TiffPixels.WHITE_IS_ZERO : TiffPixels.GREY;
    int photometric = (int) tags.number(Tag.PHOTOMETRIC, guess);
    if (photometric == TiffPixels.YCBCR && compression.isJpeg() && layout.planes() == 1) {
      photometric = TiffPixels.RGB;
    }
    pixels =
        photometric == TiffPixels.YCBCR || compression.isOldJpeg()
            ? Optional.empty()
            : Optional.of(new TiffPixels(tags, layout, photometric, metadata));
  }

  @Override
  public ImageHeader header() {
    return new ImageHeader(
        layout.width(), layout.height(), pixels.map(TiffPixels::format).orElse(PixelFormat.U8));
  }

  @Override
  public FoundMetadata metadata() {
    return metadata;
  }

  @Override
  public long leastFileBytes() {
    long chunks = (long) layout.across() * layout.down() * layout.planes();
    if (chunks > layout.offsets().count() && !compression.isOldJpeg()) {
      return Long.MAX_VALUE;
    }
    // Chunks may share their bytes, as blank tiles do, so only one of them has to fit.
    long rows = layout.rowsIn(0);
    return compression.leastBytes(
        pixels.isEmpty() ? layout.chunkWidth() * rows : layout.chunkRowBytes() * rows, rows);
  }

  @Override
  public void decode(PixelBuffer into) throws IOException {
    try (NamedFile named = NamedFile.of(file)) {
      if (pixels.isPresent()) {
        decode(named, into);
      } else {
        try (var library = new LibTiff(named, page, layout, compression)) {
          library.readWhole(into, (int) tags.number(Tag.ORIENTATION, 1));
        }
      }
    }
  }

  private void decode(NamedFile named, PixelBuffer into) throws IOException {
    int threads =
        Math.clamp(
            header().bytes() / BYTES_FOR_A_THREAD,
            1,
            Math.min(layout.down(), Runtime.getRuntime().availableProcessors()));
    var next = new AtomicInteger();
    var failure = new AtomicReference<@Nullable Exception>();
    Thread caller = Thread.currentThread();
    // No worker may throw: the stream would return while the others still write to the buffer.
    IntStream.range(0, threads)
        .parallel()
        .forEach(
            _ -> {
              try (var chunks = new LibTiff(named, page, layout, compression);
                  Block band =
                      Block.allocate(
                          chunkBytes(0) * layout.across() * layout.planes(),
                          "a strip of the image")) {
                for (int row = next.getAndIncrement();
                    row < layout.down() && failure.get() == null;
                    row = next.getAndIncrement()) {
                  if (caller.isInterrupted()) {
                    throw new InterruptedIOException("interrupted");
                  }
                  decodeBand(row, chunks, band.memory(), into);
                }
              } catch (IOException | RuntimeException e) {
                failure.compareAndSet(null, e);
              }
            });
    switch (failure.get()) {
      case null -> {}
      case IOException e -> throw e;
      case Exception e -> throw (RuntimeException) e;
    }
  }

  private long chunkBytes(int row) {
    return layout.chunkRowBytes() * layout.rowsIn(row);
  }

  /** Decodes one row of chunks, of every plane, through memory that has room for them all. */
  private void decodeBand(int row, LibTiff chunks, MemorySegment band, PixelBuffer into)
      throws IOException {
    int across = layout.across();
    for (int i = 0; i < across * layout.planes(); i++) {
      int index = layout.index(i / across, row, i % across);
      MemorySegment chunk = band.asSlice(i * chunkBytes(row), chunkBytes(row));
      if (layout.isSparse(index)) {
        chunk.fill((byte) 0);
      } else {
        chunks.read(index, chunk);
      }
    }
    int length = (int) layout.chunkRowBytes();
    byte[][] planes = new byte[layout.planes()][length * across];
    for (int y = 0; y < layout.rowsIn(row); y++) {
      for (int i = 0; i < across * planes.length; i++) {
        MemorySegment.copy(
            band,
            JAVA_BYTE,
            i * chunkBytes(row) + (long) y * length,
            planes[i / across],
            i % across * length,
            length);
      }
      pixels.orElseThrow().store(planes, into, row * layout.chunkHeight() + y);
    }
  }
}
