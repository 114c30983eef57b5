package dev.moire.internal.imaging.colour;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.Rows;
import java.awt.color.CMMException;
import java.awt.color.ICC_Profile;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferUShort;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;

/** To or from a profile that works through tables, by the JDK's colour engine at 16 bits. */
final class TableConversion implements Conversion.RowConversion {
  private final ICC_Profile[] profiles;
  private final String failure;

  /** An operation serves one thread at a time, and takes milliseconds to prepare. */
  private final Deque<ColorConvertOp> idle = new ConcurrentLinkedDeque<>();

  TableConversion(ColourSpace from, ColourSpace to) {
    this(
        from.rgbProfile(),
        to.rgbProfile(),
        "colours cannot be converted from " + from + " to " + to);
  }

  TableConversion(byte[] from, byte[] to, String failure) {
    profiles = new ICC_Profile[] {ICC_Profile.getInstance(from), ICC_Profile.getInstance(to)};
    this.failure = failure;
  }

  /** Whether the engine can convert from a profile. */
  static boolean isSource(byte[] profile) {
    try {
      new TableConversion(profile, ColourSpace.SRGB.rgbProfile(), "").apply(new float[4]);
      return true;
    } catch (IllegalArgumentException | CMMException | ImageException damaged) {
      return false;
    }
  }

  /** The source has as many of each pixel's four floats as its profile has channels. */
  @Override
  public void apply(float[] row) {
    int width = row.length / 4;
    int channels = profiles[0].getNumComponents();
    WritableRaster source =
        Raster.createInterleavedRaster(DataBuffer.TYPE_USHORT, width, 1, channels, null);
    WritableRaster target =
        Raster.createInterleavedRaster(DataBuffer.TYPE_USHORT, width, 1, 3, null);
    short[] samples = ((DataBufferUShort) source.getDataBuffer()).getData();
    for (int x = 0; x < width; x++) {
      for (int c = 0; c < channels; c++) {
        samples[x * channels + c] = (short) Rows.level(row[4 * x + c], 65535);
      }
    }
    ColorConvertOp operation =
        Objects.requireNonNullElseGet(idle.poll(), () -> new ColorConvertOp(profiles, null));
    try {
      operation.filter(source, target);
    } catch (CMMException e) {
      throw new ImageException(failure, e);
    }
    idle.push(operation);
    samples = ((DataBufferUShort) target.getDataBuffer()).getData();
    for (int x = 0; x < width; x++) {
      for (int c = 0; c < 3; c++) {
        row[4 * x + c] = (samples[3 * x + c] & 0xffff) / 65535f;
      }
    }
  }
}
