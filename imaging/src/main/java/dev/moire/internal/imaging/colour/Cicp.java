package dev.moire.internal.imaging.colour;

import java.util.Optional;

/** The code points of ITU-T H.273 for primaries and a transfer curve, as in cICP and nclx. */
public record Cicp(int primaries, int transfer) {
  public static final Cicp SRGB = new Cicp(1, 13);
  static final int LINEAR = 8;
  static final int PQ = 16;
  static final int HLG = 18;

  Optional<Primaries> chromaticities() {
    return Optional.ofNullable(
        switch (primaries) {
          case 1, 2 -> Primaries.SRGB;
          case 4 -> Primaries.of(0.67, 0.33, 0.21, 0.71, 0.14, 0.08, 0.31, 0.316);
          case 5 -> Primaries.of(0.64, 0.33, 0.29, 0.6, 0.15, 0.06, 0.3127, 0.329);
          case 6, 7 -> Primaries.of(0.63, 0.34, 0.31, 0.595, 0.155, 0.07, 0.3127, 0.329);
          case 9 -> Primaries.BT2020;
          case 11 -> Primaries.of(0.68, 0.32, 0.265, 0.69, 0.15, 0.06, 0.314, 0.351);
          case 12 -> Primaries.P3;
          case 22 -> Primaries.of(0.63, 0.34, 0.295, 0.605, 0.155, 0.077, 0.3127, 0.329);
          default -> null;
        });
  }

  /** Video's camera curves count as sRGB's, since their pictures are shown as they are. */
  Optional<Curve> curve() {
    return Optional.ofNullable(
        switch (transfer) {
          case 1, 2, 6, 13, 14, 15 -> Curve.Parametric.SRGB;
          case 4 -> Curve.power(2.2);
          case 5 -> Curve.power(2.8);
          case LINEAR -> Curve.Parametric.LINEAR;
          case PQ -> Curve.HighRange.PQ;
          case 17 -> Curve.power(2.6);
          case HLG -> Curve.HighRange.HLG;
          default -> null;
        });
  }

  String name() {
    String gamut =
        switch (primaries) {
          case 1, 2 -> "sRGB";
          case 9 -> "Rec. 2020";
          case 12 -> "Display P3";
          default -> "cICP primaries " + primaries;
        };
    return switch (transfer) {
      case 1, 2, 6, 13, 14, 15 -> gamut;
      case LINEAR -> "linear " + gamut;
      case PQ -> gamut + " PQ";
      case HLG -> gamut + " HLG";
      default -> gamut + " with cICP transfer " + transfer;
    };
  }
}
