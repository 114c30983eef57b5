package dev.moire.internal.imaging;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.awt.image.ColorConvertOp;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferUShort;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;

/** Turns CMYK into sRGB. */
@FunctionalInterface
public interface Inks {
  /** For a file with no profile: each ink takes away its own channel, and black all three. */
  Inks IDEAL =
      row -> {
        for (int i = 0; i < row.length; i += 4) {
          for (int c = 0; c < 3; c++) {
            row[i + c] = (1 - row[i + c]) * (1 - row[i + 3]);
          }
          row[i + 3] = 1;
        }
      };

  /** Replaces four amounts of ink a pixel, each in 0..1, with opaque RGBA. */
  void toRgb(float[] row);

  /** The inks that an ICC profile describes; ideal ones if it is damaged or not for CMYK. */
  static Inks of(byte[] profile) {
    ICC_Profile press;
    try {
      press = ICC_Profile.getInstance(profile);
    } catch (IllegalArgumentException damaged) {
      return IDEAL;
    }
    if (press.getColorSpaceType() != ColorSpace.TYPE_CMYK) {
      return IDEAL;
    }
    var conversion =
        new ColorConvertOp(
            new ICC_Profile[] {press, ICC_Profile.getInstance(ColorSpace.CS_sRGB)}, null);
    return row -> {
      int width = row.length / 4;
      WritableRaster cmyk =
          Raster.createInterleavedRaster(DataBuffer.TYPE_USHORT, width, 1, 4, null);
      WritableRaster rgb =
          Raster.createInterleavedRaster(DataBuffer.TYPE_USHORT, width, 1, 3, null);
      short[] amounts = ((DataBufferUShort) cmyk.getDataBuffer()).getData();
      for (int i = 0; i < row.length; i++) {
        amounts[i] = (short) Rows.level(row[i], 65535);
      }
      conversion.filter(cmyk, rgb);
      short[] light = ((DataBufferUShort) rgb.getDataBuffer()).getData();
      for (int i = 0; i < row.length; i++) {
        row[i] = i % 4 == 3 ? 1 : (light[i - i / 4] & 0xffff) / 65535f;
      }
    };
  }
}
