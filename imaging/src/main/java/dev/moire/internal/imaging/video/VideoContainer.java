package dev.moire.internal.imaging.video;

import static dev.moire.internal.imaging.video.VideoCodec.AV1;
import static dev.moire.internal.imaging.video.VideoCodec.FFV1;
import static dev.moire.internal.imaging.video.VideoCodec.H264;
import static dev.moire.internal.imaging.video.VideoCodec.H265;
import static dev.moire.internal.imaging.video.VideoCodec.PNG;
import static dev.moire.internal.imaging.video.VideoCodec.PRORES;
import static dev.moire.internal.imaging.video.VideoCodec.PRORES422;
import static dev.moire.internal.imaging.video.VideoCodec.VP9;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The kinds of file that ffmpeg is asked to write, with what each can hold. */
public enum VideoContainer {
  MP4("mp4", "aac|mp3|e?ac3|alac|opus", H264, H265, AV1, VP9),
  MOV(
      "mov",
      "aac|mp3|e?ac3|alac|pcm_(u8|[sf](16|24|32|64)[lb]e|[am]u?law)",
      PRORES,
      PRORES422,
      H264,
      H265,
      PNG),
  MKV(
      "matroska",
      "aac|mp[23]|e?ac3|alac|opus|vorbis|flac|dts|truehd|pcm_(u8|s(16|24|32)[lb]e|f(32|64)le)",
      H264,
      H265,
      AV1,
      VP9,
      FFV1,
      PRORES,
      PRORES422,
      PNG),
  WEBM("webm", "opus|vorbis", VP9, AV1);

  private final String muxer;
  private final String copiedSound;

  @SuppressWarnings("ImmutableEnumChecker") // It comes from List.of.
  private final List<VideoCodec> codecs;

  VideoContainer(String muxer, String copiedSound, VideoCodec... codecs) {
    this.muxer = muxer;
    this.copiedSound = copiedSound;
    this.codecs = List.of(codecs);
  }

  /** The codecs that it holds, the default first. */
  public List<VideoCodec> codecs() {
    return codecs;
  }

  /**
   * The codec to write: the one that is asked for, or else that of a source of this same kind, or
   * else the default. Fails if ffmpeg has no encoder for it.
   */
  public VideoCodec choose(Optional<VideoCodec> wanted, Optional<VideoFile> source, Ffmpeg ffmpeg)
      throws IOException {
    Set<String> installed = ffmpeg.encoders();
    List<VideoCodec> usable =
        codecs.stream().filter(codec -> codec.encoder(installed).isPresent()).toList();
    VideoCodec chosen =
        wanted
            .or(
                () ->
                    source
                        .filter(
                            file ->
                                file.path()
                                    .toString()
                                    .toUpperCase(Locale.ROOT)
                                    .endsWith("." + name()))
                        .flatMap(file -> VideoCodec.named(file.codec()))
                        .filter(usable::contains))
            .orElse(codecs.getFirst());
    if (!usable.contains(chosen)) {
      throw new IOException(
          "this ffmpeg has no encoder for "
              + chosen.word()
              + " ("
              + chosen.encoderNames()
              + "); for "
              + this
              + (usable.isEmpty()
                  ? " it has none at all"
                  : " it has "
                      + usable.stream().map(VideoCodec::word).collect(Collectors.joining(", "))
                      + ", which --codec chooses"));
    }
    return chosen;
  }

  /** The options for a track of sound, which is the output's {@code number}th. */
  String soundOptions(VideoFile.Track track, int number, Set<String> installed) {
    String option = "-c:a:" + number;
    if (track.codec().matches(copiedSound)) {
      return option + " copy";
    } else if (this != WEBM) {
      return option + " aac -q:a:" + number + " 2";
    }
    // Opus knows surround sound only with its speakers at the back.
    return option
        + (installed.contains("libopus") ? " libopus" : " libvorbis")
        + " -filter:a:"
        + number
        + " aformat=channel_layouts=mono|stereo|5.1|7.1";
  }

  String options(VideoCodec codec, FrameTimes times, boolean sphere) {
    if (this == MKV || this == WEBM) {
      return "-f " + muxer;
    }
    return "-movflags +faststart"
        // Apple's players know H.265 only by this name.
        + (codec == H265 ? " -tag:v hvc1" : "")
        + (sphere ? " -strict unofficial" : "")
        + (times.isConstant() ? "" : " -video_track_timescale " + times.tick().denominator())
        + (endsUnevenly(times) ? " -bf 0" : "")
        + " -f "
        + muxer;
  }

  /**
   * These files state their length by the order of decoding. With frames out of order, that is
   * wrong by as much as the first and the last few differ in length.
   */
  private static boolean endsUnevenly(FrameTimes times) {
    LongSummaryStatistics lengths =
        IntStream.of(0, 1, times.count() - 3, times.count() - 2, times.count() - 1)
            .filter(number -> number >= 0 && number < times.count())
            .mapToLong(number -> times.stamp(number + 1) - times.stamp(number))
            .summaryStatistics();
    return lengths.getMax() > 1.5 * lengths.getMin();
  }
}
