package dev.moire.internal.imaging.video;

import dev.moire.internal.imaging.PixelFormat;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How the samples of a raw frame lie in memory. Those of more than 8 bits take two bytes, the low
 * one first.
 *
 * @param alpha whether it has any; {@link Planes#RGB} has room for it in any case
 */
public record RawLayout(Planes planes, int bits, boolean alpha) {
  private static final Pattern PLANAR =
      Pattern.compile("yuv([aj]?)(420|422|444)p(9|1[0246])?(le)?");

  /** What planes there are, and how many pixels across and down share a sample of chroma. */
  public enum Planes {
    /** Red, green, blue and alpha side by side, as in a {@link PixelBuffer}. */
    RGB(1, 1),
    LUMA(1, 1),
    YUV444(1, 1),
    YUV422(2, 1),
    YUV420(2, 2);

    final int across;
    final int down;

    Planes(int across, int down) {
      this.across = across;
      this.down = down;
    }
  }

  /** The layout of this name in ffmpeg, if it is planar YCbCr. */
  static Optional<RawLayout> planar(String name) {
    Matcher parts = PLANAR.matcher(name);
    return parts.matches()
        ? Optional.of(
            new RawLayout(
                Planes.valueOf("YUV" + parts.group(2)),
                parts.group(3) == null ? 8 : Integer.parseInt(parts.group(3)),
                parts.group(1).equals("a")))
        : Optional.empty();
  }

  /** A layout that holds all that a pixel format of ffmpeg's does. */
  static RawLayout holding(String name) {
    boolean deep = name.matches(".*[lb]e") && !name.matches("(rgb|bgr)[45].*");
    boolean alpha = name.matches("(yuva|ayuv|vuya|ya\\d|gbrap|rgba|bgra|argb|abgr|pal8).*");
    boolean rgb = name.matches("(0|x2|a)?(rgb|bgr|gbr|gray|ya|pal|mono|bayer|xyz).*");
    return planar(name)
        .orElseGet(() -> new RawLayout(rgb ? Planes.RGB : Planes.YUV444, deep ? 16 : 8, alpha));
  }

  public boolean isRgb() {
    return planes == Planes.RGB;
  }

  /** The depth of the pixels that hold its samples. */
  public PixelFormat depth() {
    return bits > 8 ? PixelFormat.U16 : PixelFormat.U8;
  }

  /** Its name in ffmpeg. */
  String name() {
    if (isRgb()) {
      return bits > 8 ? "rgba64le" : "rgba";
    }
    return (alpha ? "yuva" : "yuv")
        + planes.name().substring(3)
        + (bits > 8 ? "p" + bits + "le" : "p");
  }

  /** The four bytes by which ffmpeg knows it in a container. */
  byte[] fourCc() {
    if (isRgb()) {
      return new byte[] {
        'R',
        (byte) (bits > 8 ? 'B' : 'G'),
        (byte) (bits > 8 ? 'A' : 'B'),
        (byte) (bits > 8 ? 64 : 'A')
      };
    } else if (bits == 8 && !alpha) {
      String code = planes == Planes.YUV420 ? "I420" : planes == Planes.YUV422 ? "Y42B" : "444P";
      return code.getBytes(StandardCharsets.US_ASCII);
    }
    int halved = (planes.across - 1) * 10 + planes.down - 1;
    return new byte[] {'Y', (byte) (alpha ? '4' : '3'), (byte) halved, (byte) bits};
  }
}
