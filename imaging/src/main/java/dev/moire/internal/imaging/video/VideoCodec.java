package dev.moire.internal.imaging.video;

import dev.moire.internal.imaging.video.RawLayout.Planes;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** The codecs that video is written in, each with the encoders of ffmpeg that serve for it. */
public enum VideoCodec {
  H264("libx264"),
  H265("libx265"),
  VP9("libvpx-vp9"),
  AV1("libsvtav1 libaom-av1"),
  /** ProRes 4444, with alpha. */
  PRORES("prores_ks"),
  PRORES422("prores_ks"),
  FFV1("ffv1"),
  PNG("png");

  private static final int LOSSLESS = 100;
  private static final int USUAL_QUALITY = 90;

  /** Their names, the best first, with spaces between. */
  private final String encoders;

  VideoCodec(String encoders) {
    this.encoders = encoders;
  }

  /** The codec of this name, or of this name or encoder in ffmpeg. */
  public static Optional<VideoCodec> named(String name) {
    String word =
        name.toLowerCase(Locale.ROOT).replace("hevc", "h265").replace("prores4444", "prores");
    return Stream.of(values())
        .filter(codec -> codec.word().equals(word) || Ffmpeg.words(codec.encoders).contains(word))
        .findFirst();
  }

  public String word() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The best of its encoders among those that are installed. */
  Optional<String> encoder(Set<String> installed) {
    return Ffmpeg.words(encoders).stream().filter(installed::contains).findFirst();
  }

  String encoderNames() {
    return encoders.replace(" ", " or ");
  }

  /** Whether it keeps every sample at a quality. */
  public boolean isLossless(int quality) {
    return this == FFV1
        || this == PNG
        || (quality == LOSSLESS && (this == H264 || this == H265 || this == VP9));
  }

  /**
   * The layout in which it takes frames that had another. Lossy video has the one that plays
   * anywhere.
   */
  public RawLayout layout(RawLayout source, int quality) {
    int bits = source.bits() > 8 ? 10 : 8;
    Planes kept = source.planes() == Planes.LUMA ? Planes.YUV420 : source.planes();
    return switch (this) {
      case PRORES -> new RawLayout(Planes.YUV444, 10, true);
      case PRORES422 -> new RawLayout(Planes.YUV422, 10, false);
      case PNG -> new RawLayout(Planes.RGB, source.bits() > 8 ? 16 : 8, true);
      case FFV1 ->
          new RawLayout(
              kept, source.bits() == 12 && source.alpha() ? 16 : source.bits(), source.alpha());
      case H264, H265, VP9, AV1 -> {
        if (this == VP9 && source.alpha() && !source.isRgb() && bits == 8) {
          yield new RawLayout(Planes.YUV420, 8, true);
        } else if (!isLossless(quality)) {
          yield new RawLayout(Planes.YUV420, bits, false);
        }
        yield source.isRgb() && bits > 8
            ? new RawLayout(Planes.YUV444, bits, false)
            : new RawLayout(kept, bits, false);
      }
    };
  }

  /** Whether the sides must be multiples of what shares a sample of chroma. */
  boolean needsWholeChroma() {
    return this != VP9 && this != FFV1;
  }

  /** ffmpeg's options for frames in a {@link #layout}. */
  String options(String encoder, RawLayout layout, int quality, Effort effort) {
    boolean lossless = isLossless(quality);
    String settings =
        switch (this) {
          case H264 -> lossless ? "-qp 0" : "-crf " + rateFactor(quality, 18, 51);
          case H265 ->
              "-x265-params log-level=error"
                  + (lossless ? ":lossless=1" : " -crf " + rateFactor(quality, 20, 51));
          case VP9 ->
              (lossless ? "-lossless 1" : "-crf " + rateFactor(quality, 24, 63))
                  + " -b:v 0 -row-mt 1";
          case AV1 ->
              "-crf "
                  + rateFactor(quality, 26, 63)
                  + (encoder.equals("libsvtav1") ? "" : " -b:v 0 -row-mt 1");
          case PRORES -> "-profile:v 4444";
          case PRORES422 -> "-profile:v hq";
          case FFV1, PNG -> "";
        };
    String name = encoder + (this == H264 && layout.isRgb() ? "rgb" : "");
    return "-c:v "
        + name
        + " "
        + settings
        + " "
        + effort.options(encoder)
        + " -pix_fmt "
        + storedAs(layout);
  }

  private String storedAs(RawLayout layout) {
    if (!layout.isRgb()) {
      return layout.name();
    }
    return switch (this) {
      case PNG -> layout.bits() > 8 ? "rgba64be" : "rgba";
      case FFV1 ->
          layout.bits() > 8
              ? (layout.alpha() ? "gbrap16le" : "gbrp16le")
              : layout.alpha() ? "bgra" : "bgr0";
      case H264 -> "rgb24";
      default -> "gbrp";
    };
  }

  /** From an encoder's worst at quality 1, through its usual factor at 90, to 1 at 100. */
  private static long rateFactor(int quality, int usual, int worst) {
    return Math.round(
        quality <= USUAL_QUALITY
            ? usual + (worst - usual) * (USUAL_QUALITY - quality) / (USUAL_QUALITY - 1.0)
            : 1 + (usual - 1.0) * (LOSSLESS - quality) / (LOSSLESS - USUAL_QUALITY));
  }
}
