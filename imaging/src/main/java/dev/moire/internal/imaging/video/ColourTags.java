package dev.moire.internal.imaging.video;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.colour.Cicp;
import dev.moire.internal.imaging.colour.ColourSpace;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * What the samples of a video mean, in the code points of ITU-T H.273.
 *
 * @param siting where a sample of chroma lies among the pixels that share it
 */
public record ColourTags(
    int primaries, int transfer, int matrix, boolean fullRange, Siting siting) {
  /** The matrix of RGB. */
  public static final int IDENTITY = 0;

  public static final int UNSPECIFIED = 2;
  public static final ColourTags BT709 = new ColourTags(1, 1, 1, false, Siting.LEFT);

  /** Where a sample of chroma lies. */
  public enum Siting {
    LEFT,
    CENTER,
    TOPLEFT
  }

  // ffmpeg's names, each at the index of its code.
  private static final List<String> PRIMARIES =
      names(
          "- bt709 - - bt470m bt470bg smpte170m smpte240m film bt2020 smpte428 smpte431 smpte432");
  private static final List<String> TRANSFERS =
      names(
          "- bt709 - - bt470m bt470bg smpte170m smpte240m linear log100 log316 iec61966-2-4"
              + " bt1361e iec61966-2-1 bt2020-10 bt2020-12 smpte2084 smpte428 arib-std-b67");
  private static final List<String> MATRICES =
      names(
          "- bt709 - - fcc bt470bg smpte170m smpte240m ycgco bt2020nc bt2020c smpte2085"
              + " chroma-derived-nc chroma-derived-c ictcp");

  private static List<String> names(String words) {
    return List.of(words.split(" "));
  }

  /** From the fields that ffprobe gives a stream. */
  static ColourTags of(UnaryOperator<String> field) {
    boolean jpeg = field.apply("pix_fmt").startsWith("yuvj");
    return new ColourTags(
        code(PRIMARIES, field.apply("color_primaries")),
        code(TRANSFERS, field.apply("color_transfer")),
        code(MATRICES, field.apply("color_space")),
        jpeg || field.apply("color_range").equals("pc"),
        switch (field.apply("chroma_location")) {
          case "center" -> Siting.CENTER;
          case "topleft" -> Siting.TOPLEFT;
          case "left" -> Siting.LEFT;
          default -> jpeg ? Siting.CENTER : Siting.LEFT;
        });
  }

  private static int code(List<String> names, String name) {
    return names.contains(name) ? names.indexOf(name) : UNSPECIFIED;
  }

  /** The space of the RGB samples. What players show as sRGB counts as untagged. */
  public ColourSpace space() {
    return ColourSpace.of(new Cicp(primaries, transfer))
        .filter(space -> !space.resembles(ColourSpace.SRGB))
        .orElse(ColourSpace.UNTAGGED);
  }

  /** The matrix as stated, or else as players guess it: BT.709 above the sizes of PAL and NTSC. */
  public int matrixAt(int width, int height) {
    return matrix != UNSPECIFIED ? matrix : width >= 1280 || height > 576 ? 1 : 6;
  }

  public ColourTags withMatrix(int value, boolean full) {
    return new ColourTags(primaries, transfer, value, full, siting);
  }

  /** The shares of red and of blue in luma. */
  record Weights(float red, float blue) {
    float green() {
      return 1 - red - blue;
    }
  }

  Weights weightsAt(int width, int height) {
    return switch (matrixAt(width, height)) {
      case 1 -> new Weights(0.2126f, 0.0722f);
      case 4 -> new Weights(0.3f, 0.11f);
      case 5, 6 -> new Weights(0.299f, 0.114f);
      case 7 -> new Weights(0.212f, 0.087f);
      case 9, 10 -> new Weights(0.2627f, 0.0593f);
      default -> throw new ImageException("unsupported colour matrix " + MATRICES.get(matrix));
    };
  }
}
