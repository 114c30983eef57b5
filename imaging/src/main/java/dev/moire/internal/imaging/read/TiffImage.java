package dev.moire.internal.imaging.read;

import com.twelvemonkeys.imageio.plugins.tiff.TIFFImageReaderSpi;
import dev.moire.internal.imaging.BufferedImages;
import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.DirectoryReader;
import dev.moire.internal.imaging.tiff.Field;
import dev.moire.internal.imaging.tiff.Tag;
import java.awt.Rectangle;
import java.awt.image.Raster;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import javax.imageio.ImageReadParam;

/** A TIFF or BigTIFF file, read in bands so that the heap need not hold it. */
final class TiffImage extends LibraryImage {
  static final long BAND_BYTES = 64L << 20;
  private static final int WHITE_IS_ZERO = 0;
  private static final int FLOATING_POINT = 3;
  private static final int DNG_VERSION = 0xc612;
  private static final int SUB_IMAGES = 330;
  private static final int SUBFILE_TYPE = 254;
  private static final Map<Integer, String> FOREIGN_COMPRESSIONS =
      Map.of(
          34712,
          "JPEG 2000",
          34887,
          "LERC",
          34925,
          "LZMA",
          50000,
          "Zstandard",
          50001,
          "WebP",
          50002,
          "JPEG XL");

  private final long bandBytes;
  private final Directory tags;

  TiffImage(ByteSource file, long bandBytes) throws IOException {
    var directories = new DirectoryReader(file);
    Directory first = directories.read();
    boolean previewOnly = first.number(SUBFILE_TYPE, 0) == 1 && first.field(SUB_IMAGES).isPresent();
    if (previewOnly || first.field(DNG_VERSION).isPresent()) {
      throw new IOException("Unsupported camera raw data");
    }
    checkSupported(first);
    checkPresent(file, first.field(Tag.STRIP_OFFSETS), first.field(Tag.STRIP_SIZES));
    checkPresent(file, first.field(Tag.TILE_OFFSETS), first.field(Tag.TILE_SIZES));
    super(new TIFFImageReaderSpi().createReaderInstance(null), file);
    this.bandBytes = bandBytes;
    this.tags = first;
    metadata().setTiff(first, directories.order());
  }

  private static void checkSupported(Directory tags) throws IOException {
    int bits = (int) tags.number(Tag.BITS_PER_SAMPLE, 1);
    // The reader scrambles these.
    if (bits == 24 || (bits < 8 && tags.number(Tag.SAMPLES_PER_PIXEL, 1) > 1)) {
      throw new IOException("Unsupported samples of " + bits + " bits");
    }
    String compression = FOREIGN_COMPRESSIONS.get((int) tags.number(Tag.COMPRESSION, 1));
    if (compression != null) {
      throw new IOException("Unsupported " + compression + " compression");
    }
  }

  /** Some of the reader's decompressors would fill in for what is missing. */
  private static void checkPresent(ByteSource file, Optional<Field> offsets, Optional<Field> sizes)
      throws IOException {
    if (offsets.isPresent() && sizes.isPresent()) {
      for (int i = 0; i < Math.min(offsets.get().count(), sizes.get().count()); i++) {
        file.checkRange(offsets.get().word(i), sizes.get().word(i));
      }
    }
  }

  @Override
  public void decode(PixelBuffer into) throws IOException {
    int rows = Math.clamp(bandBytes / into.rowBytes(), 1, into.height());
    int tileRows = reader.getTileHeight(0);
    if (rows < into.height() && (reader.isImageTiled(0) || tileRows < rows)) {
      rows = Math.max(1, rows / tileRows) * tileRows;
    }
    // The reader clamps floats to 0..1 unless it is asked for a bare raster.
    boolean bare =
        tags.number(Tag.SAMPLE_FORMAT, 1) == FLOATING_POINT
            && tags.number(Tag.PHOTOMETRIC, 1) != WHITE_IS_ZERO;
    for (int top = 0; top < into.height(); top += rows) {
      ImageReadParam parameters = asStored();
      parameters.setSourceRegion(
          new Rectangle(0, top, into.width(), Math.min(rows, into.height() - top)));
      Raster band =
          bare ? reader.readRaster(0, parameters) : reader.read(0, parameters).getRaster();
      BufferedImages.copy(band, type.getColorModel(), into, top);
    }
  }
}
