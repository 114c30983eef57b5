package dev.moire.internal.imaging.colour;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;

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
        }
      };

  /** Replaces the first three of four amounts of ink a pixel, each in 0..1, with RGB. */
  void toRgb(float[] row);

  static boolean isProfile(byte[] profile) {
    return profile.length >= 20 && new String(profile, 16, 4, ISO_8859_1).equals("CMYK");
  }

  /** The inks that an ICC profile describes; ideal ones if it is damaged or not for CMYK. */
  static Inks of(byte[] profile) {
    if (!isProfile(profile) || !TableConversion.isSource(profile)) {
      return IDEAL;
    }
    // The JDK shows a printer's colours as they measure, with a dark grey for black. Given any
    // other
    // class of profile it takes the perceptual table, as browsers and editors do.
    byte[] perceptual =
        ByteBuffer.wrap(profile.clone()).put(12, "spac".getBytes(ISO_8859_1)).array();
    return new TableConversion(
            perceptual, ColourSpace.SRGB.rgbProfile(), "its CMYK profile is damaged")
        ::apply;
  }
}
