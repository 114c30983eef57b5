package dev.moire.internal.imaging.read;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageIo;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.colour.Primaries;
import dev.moire.internal.imaging.metadata.Resolution;
import java.awt.image.BufferedImage;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;

/** A BMP file. */
final class BmpImage extends LibraryImage {
  private static final int INFO = 14;
  private static final int OS2_INFO_BYTES = 12;
  private static final int RLE8 = 1;
  private static final int RLE4 = 2;
  private static final int BIT_FIELDS = 3;
  private static final int EMBEDDED_PROFILE = 0x4d424544;

  /** Run lengths can skip any distance, so a few bytes may stand for this many pixels. */
  private static final long MOST_SKIPPED_PIXELS = 1 << 24;

  private final ByteBuffer fields;
  private final boolean old;

  static BmpImage of(ByteSource stored) throws IOException {
    return new BmpImage(inWindowsForm(stored));
  }

  private BmpImage(ByteSource file) throws IOException {
    super(ImageIo.jdkReader("bmp"), file);
    fields = ByteBuffer.allocate(INFO + 124).order(LITTLE_ENDIAN);
    fields.put(
        file.bytes(
            0, Math.min(file.size(), INFO + Math.clamp(file.read(INFO, 1).get() & 0xff, 0, 124))));
    old = fields.getInt(INFO) == OS2_INFO_BYTES;
    metadata()
        .setResolution(Resolution.per(Resolution.METRE, fields.getInt(38), fields.getInt(42)));
    if (fields.getInt(70) == EMBEDDED_PROFILE) {
      metadata().setProfile(file.bytes(INFO + (long) fields.getInt(126), fields.getInt(130)));
    } else if (fields.getInt(70) == 0 && fields.getInt(110) > 0) {
      metadata().setFallbackSpace(calibrated());
    }
  }

  /**
   * The reader knows neither OS/2's arrays of bitmaps nor its second header, which starts as
   * Windows' does. It also trusts the file's size in the header, which many programs get wrong.
   */
  private static ByteSource inWindowsForm(ByteSource file) throws IOException {
    int start = file.text(0, 2).equals("BA") ? INFO : 0;
    int size = file.read(start + INFO, 1).get() & 0xff;
    boolean os2 = size == 16 || size == 64;
    ByteBuffer head = ByteBuffer.allocate(INFO + (os2 ? 40 : size)).order(LITTLE_ENDIAN);
    head.put(file.bytes(start, Math.min(head.capacity(), INFO + size)));
    boolean runs = size > 16 && (head.getInt(30) == RLE8 || head.getInt(30) == RLE4);
    long shift = (long) start + INFO + size - head.capacity();
    head.putInt(2, runs ? (int) (file.size() - shift) : Integer.MAX_VALUE)
        .putInt(10, (int) (head.getInt(10) - shift))
        .putInt(INFO, head.capacity() - INFO);
    return new ByteSource() {
      @Override
      public long size() {
        return file.size() - shift;
      }

      @Override
      public void copy(long offset, ByteBuffer into) throws IOException {
        int own = Math.clamp(head.capacity() - offset, 0, into.remaining());
        into.put(head.array(), own == 0 ? 0 : (int) offset, own);
        if (into.hasRemaining()) {
          file.copy(offset + own + shift, into);
        }
      }
    };
  }

  /** From the XYZ of the primaries, in 2.30 fixed point, and a gamma in 16.16. */
  private Optional<ColourSpace> calibrated() {
    double[] xy = {0, 0, 0, 0, 0, 0, Primaries.SRGB.whiteX(), Primaries.SRGB.whiteY()};
    for (int i = 0; i < 6; i++) {
      int at = 74 + i / 2 * 12;
      xy[i] =
          fields.getInt(at + i % 2 * 4)
              / ((double) fields.getInt(at) + fields.getInt(at + 4) + fields.getInt(at + 8));
    }
    double gamma = fields.getInt(110) / 65536.0;
    return ColourSpace.ofGamma(Primaries.of(xy), gamma < 1 ? 1 / gamma : gamma)
        .filter(
            space ->
                space.ownPrimaries().isPresent()
                    || Math.abs(space.gamma().orElseThrow() - 2.2) > 0.03);
  }

  private int compression() {
    return fields.getInt(30);
  }

  @Override
  public long leastFileBytes() {
    long pixels = (long) header().width() * header().height();
    return switch (compression()) {
      case 0, BIT_FIELDS -> pixels * fields.getChar(old ? 24 : 28) / 8;
      case RLE8, RLE4 -> pixels > MOST_SKIPPED_PIXELS ? pixels / 128 : 0;
      default -> pixels / 8 / TiffCompression.MOST_DEFLATION;
    };
  }

  /** The reader heeds the mask for alpha only at 32 bits. */
  @Override
  BufferedImage read() throws IOException {
    BufferedImage image = super.read();
    int alpha = fields.getInt(66) & 0xffff;
    if (compression() != BIT_FIELDS || fields.getChar(28) != 16 || alpha == 0) {
      return image;
    }
    var model =
        new DirectColorModel(16, fields.getInt(54), fields.getInt(58), fields.getInt(62), alpha);
    return new BufferedImage(
        model,
        Raster.createPackedRaster(
            image.getRaster().getDataBuffer(),
            image.getWidth(),
            image.getHeight(),
            image.getWidth(),
            model.getMasks(),
            null),
        false,
        null);
  }
}
