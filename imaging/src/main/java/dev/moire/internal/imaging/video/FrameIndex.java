package dev.moire.internal.imaging.video;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where the frames of a video lie in its file. Most modern files tell by their packets alone, and
 * can be entered at any frame. Any other is decoded once to count its frames, and always read from
 * its start.
 */
final class FrameIndex {
  /** The codecs in which each packet with a time of its own is one frame. */
  private static final Set<String> ONE_FRAME_A_PACKET =
      Set.of(
          "h264",
          "hevc",
          "vp9",
          "av1",
          "prores",
          "dnxhd",
          "cfhd",
          "ffv1",
          "huffyuv",
          "utvideo",
          "mjpeg",
          "png",
          "qtrle",
          "rawvideo",
          "v210");

  private final Ratio tick;
  private final long[] stamps;
  private final long[] keys;
  private final boolean seekable;
  private final boolean indexed;
  private final boolean jumps;
  private final FrameTimes times;

  FrameIndex(Ffmpeg ffmpeg, Path file, Probe probe, Probe.Section stream) throws IOException {
    Probe.Packets packets = probe.packets(stream);
    List<Ratio> rates =
        Stream.of("r_frame_rate", "avg_frame_rate")
            .flatMap(key -> Ratio.parse(stream.text(key)).stream())
            .toList();
    Ratio usualRate = rates.isEmpty() ? new Ratio(25, 1) : rates.getLast();
    tick = Ratio.parse(stream.text("time_base")).orElse(usualRate.inverse());
    indexed = probe.container().matches("(mov|matroska),.*");
    keys = packets.keys.build().sorted().toArray();
    long[] stored = packets.shown.build().toArray();
    long[] sorted = Arrays.stream(stored).sorted().distinct().toArray();
    long step = Math.max(1, Math.round(1 / usualRate.value() / tick.value()));
    jumps = !indexed && jumps(stored, step);
    seekable =
        ONE_FRAME_A_PACKET.contains(stream.text("codec_name"))
            && stored.length > 0
            && sorted.length == stored.length
            && sorted[0] != Probe.NONE
            && keys.length > 0
            && keys[0] <= sorted[0]
            && !jumps
            && (indexed || !isInterlaced(stream));

    stamps =
        seekable ? sorted : mended(Probe.decodedTimes(ffmpeg, file, stream.number("index")), step);
    if (stamps.length == 0) {
      throw new IOException(
          "ffmpeg can decode no frame of its " + stream.text("codec_name") + " video");
    }
    long[] ended = Arrays.copyOf(stamps, stamps.length + 1);
    ended[stamps.length] = stamps[stamps.length - 1] + lastLength(packets, stream, step);
    times =
        rates.stream()
            .filter(rate -> keepsTo(rate, ended))
            .findFirst()
            .map(rate -> FrameTimes.constant(rate, stamps.length))
            .orElseGet(() -> FrameTimes.of(tick, ended));
  }

  /** The last frame lasts as long as its packet says, or else to the stated end of the stream. */
  private long lastLength(Probe.Packets packets, Probe.Section stream, long usual) {
    long start = stream.number("start_pts");
    long length = stream.number("duration_ts");
    long rest =
        start == Probe.NONE || length == Probe.NONE
            ? 0
            : start + length - stamps[stamps.length - 1];
    return packets.latestLength > 0 ? packets.latestLength : indexed && rest > 0 ? rest : usual;
  }

  static boolean isInterlaced(Probe.Section stream) {
    return stream.text("field_order").matches("[tb][tb]");
  }

  /** Whether the clock is set back, as where two recordings were joined. */
  boolean jumps() {
    return jumps;
  }

  /** Frames are stored out of order, but never by as much as 16 of them, nor a second. */
  private boolean jumps(long[] stored, long step) {
    long[] known = Arrays.stream(stored).filter(time -> time != Probe.NONE).toArray();
    long most = Math.max(16 * step, Math.round(1 / tick.value()));
    return IntStream.range(1, known.length).anyMatch(i -> known[i - 1] - known[i] > most);
  }

  /** Times that rise: a frame with none, or after a jump back, follows the one before it. */
  private static long[] mended(long[] times, long step) {
    long shift = 0;
    for (int i = 0; i < times.length; i++) {
      long following = i == 0 ? 0 : times[i - 1] + step;
      if (times[i] == Probe.NONE) {
        times[i] = following;
        continue;
      } else if (i > 0 && times[i] + shift <= times[i - 1] - step) {
        shift = following - times[i];
      }
      times[i] = i == 0 ? times[i] : Math.max(times[i] + shift, times[i - 1] + 1);
    }
    return times;
  }

  /** Whether the times are those of a rate, but for a container's rounding to its ticks. */
  private boolean keepsTo(Ratio rate, long[] ended) {
    double tolerance = Math.min(1.01 * tick.value(), 0.25 / rate.value());
    Ratio length = rate.inverse();
    // Writers are careless about the last frame's length, so only a clear difference counts.
    return Math.abs(tick.times(ended[stamps.length] - ended[stamps.length - 1]) * rate.value() - 1)
            < 0.99
        && IntStream.range(0, stamps.length)
            .allMatch(
                i -> Math.abs(tick.times(stamps[i] - stamps[0]) - length.times(i)) <= tolerance);
  }

  boolean isSeekable() {
    return seekable;
  }

  FrameTimes times() {
    return times;
  }

  /** The time of the first frame by the file's own clock, which its sound also goes by. */
  double origin() {
    return tick.times(stamps[0]);
  }

  /** The options that take an input to a key frame no later than a frame. */
  String seekOptions(int number) {
    if (!seekable || number == 0) {
      return "";
    }
    int found = Arrays.binarySearch(keys, stamps[number]);
    // A container with no index lands on any packet, so it has to land before the key frame.
    double seconds =
        indexed ? tick.times(stamps[number]) : tick.times(keys[found < 0 ? -found - 2 : found]) - 2;
    return seconds <= Math.max(0, origin())
        ? ""
        : String.format(Locale.ROOT, "-seek_timestamp 1 -noaccurate_seek -ss %.6f", seconds);
  }

  /** The filters that drop the frames before one, and time the rest for {@link #number}. */
  String filters(int first) {
    return seekable
        ? "trim=start_pts=" + stamps[first] + ",setpts=PTS-(" + stamps[0] + ")"
        : "trim=start_frame=" + first + ",setpts=N";
  }

  Ratio tick() {
    return tick;
  }

  /** The number of the frame that came at a time, when another was expected. */
  int number(double seconds, int expected) {
    if (!seekable) {
      return expected;
    }
    int found = Arrays.binarySearch(stamps, stamps[0] + Math.round(seconds / tick.value()));
    return found >= 0 ? found : Math.max(0, -found - 2);
  }
}
