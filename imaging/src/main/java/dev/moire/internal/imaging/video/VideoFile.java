package dev.moire.internal.imaging.video;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BiConsumer;

/** A file of video that ffmpeg decodes, with all that its frames do not tell. Immutable. */
public final class VideoFile {
  /** A stream of sound, by its number in the file and ffmpeg's name for its codec. */
  public record Track(int index, String codec) {}

  private final Ffmpeg ffmpeg;
  private final Path path;
  private final Probe.Section stream;
  private final FrameIndex index;
  private final boolean still;
  private final List<Track> sound;
  private final double soundStart;
  private final List<String> warnings = new ArrayList<>();

  private VideoFile(Ffmpeg ffmpeg, Path path, Probe probe, Probe.Section stream)
      throws IOException {
    this.ffmpeg = ffmpeg;
    this.path = path;
    this.stream = stream;
    index = new FrameIndex(ffmpeg, path, probe, stream);
    still = probe.container().matches("image2|.*_pipe") && index.times().count() == 1;
    List<Track> tracks =
        probe.streams("audio").stream()
            .map(audio -> new Track((int) audio.number("index"), audio.text("codec_name")))
            .toList();
    sound = tracks.stream().filter(track -> !track.codec().matches("|unknown|none")).toList();
    soundStart =
        probe.streams("audio").stream()
            .map(audio -> audio.text("start_time"))
            .filter(time -> time.matches("-?[\\d.]+"))
            .mapToDouble(Double::parseDouble)
            .min()
            .orElse(0);
    if (sound.size() < tracks.size()) {
      warnings.add("a track of its sound is in a codec that ffmpeg does not know, and is left out");
    }
    if (!probe.streams("subtitle").isEmpty()) {
      warnings.add("its subtitles are left out");
    }
    if (pictures(probe).size() > 1) {
      warnings.add("only the first of its " + pictures(probe).size() + " video tracks is read");
    }
    if (FrameIndex.isInterlaced(stream)) {
      warnings.add("it is interlaced, and both fields of a frame are filtered as one picture");
    }
  }

  /**
   * Looks through a file; empty if ffmpeg sees no video in it.
   *
   * @param sizeCheck hears the width and the height before anything is decoded, and may throw
   */
  public static Optional<VideoFile> open(
      Ffmpeg ffmpeg, Path path, BiConsumer<Integer, Integer> sizeCheck) throws IOException {
    var probe = new Probe(ffmpeg, path);
    if (probe.complains("moov atom not found")) {
      throw new IOException("truncated video: it lacks the index that a recording ends with");
    }
    // ffmpeg also plays text.
    if (probe.container().matches("|tty|bin|xbin|adf|idf|ico")) {
      return Optional.empty();
    }
    List<Probe.Section> pictures = pictures(probe);
    if (pictures.isEmpty() && !probe.streams("audio").isEmpty()) {
      throw new IOException("it has sound but no pictures");
    } else if (pictures.isEmpty()) {
      return Optional.empty();
    }
    Probe.Section stream = pictures.getFirst();
    Probe.Packets packets = probe.packets(stream);
    if (stream.number("width") < 1 && probe.container().matches("image2|.*_pipe")) {
      return Optional.empty();
    } else if (isCutShort(probe, stream)) {
      throw new IOException("truncated video: the file ends after " + packets.count + " frames");
    }
    sizeCheck.accept((int) stream.number("width"), (int) stream.number("height"));
    return Optional.of(new VideoFile(ffmpeg, path, probe, stream));
  }

  private static boolean isCutShort(Probe probe, Probe.Section stream) {
    // An AVI's header has the count of frames, and ffprobe shortens the duration to what is there.
    return probe.packets(stream).endsDamaged
        || probe.complains("partial file", "ended prematurely")
        || (probe.container().equals("avi")
            && stream.number("duration_ts") > 0
            && stream.number("nb_frames") > stream.number("duration_ts") + 1);
  }

  private static List<Probe.Section> pictures(Probe probe) {
    return probe.streams("video").stream()
        .filter(video -> video.number("disposition:attached_pic") != 1)
        .toList();
  }

  /** Whether it is one image in a format of stills. */
  public boolean isStill() {
    return still;
  }

  /** Whether decoding can start at any frame, without going through all before it. */
  public boolean isSeekable() {
    return index.isSeekable();
  }

  public Path path() {
    return path;
  }

  /** ffmpeg's name for the codec. */
  public String codec() {
    return stream.text("codec_name");
  }

  public FrameTimes times() {
    return index.times();
  }

  public List<Track> sound() {
    return sound;
  }

  /** Whether it says that it is an equirectangular panorama. */
  public boolean isPanorama() {
    return stream.text("projection").equals("equirectangular");
  }

  /** What reading it leaves out, each a clause about "it". */
  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** Starts decoding at a frame. */
  public VideoDecoder decode(int first) throws IOException {
    List<String> arguments =
        new ArrayList<>(Ffmpeg.words("-copyts " + index.seekOptions(first) + alphaDecoder()));
    arguments.addAll(Ffmpeg.input(path));
    arguments.addAll(
        Ffmpeg.words(
            String.join(
                " ",
                "-map 0:" + stream.number("index"),
                "-map_metadata -1 -map_chapters -1",
                "-vf " + index.filters(first) + "," + conversion(),
                ffmpeg.timingOption() + " passthrough",
                "-enc_time_base " + index.tick(),
                "-c:v rawvideo -threads 1 -write_index 0 -f nut pipe:1")));
    return new VideoDecoder(ffmpeg.run(arguments), this, first);
  }

  /**
   * The options of an input that gives the sound, with a time in the clip as its time 0. Where the
   * file's clock jumps, ffmpeg has to mend it, and then counts from the start of the sound.
   */
  String soundClock(double start) {
    double shift = index.origin() + start - (index.jumps() ? soundStart : 0);
    return String.format(Locale.ROOT, "%s -itsoffset %.6f", index.jumps() ? "" : "-copyts", -shift);
  }

  FrameIndex index() {
    return index;
  }

  /** The format of its frames, which ffmpeg has turned upright and which then have this size. */
  RawFormat format(int width, int height) {
    Ratio shape = Ratio.parse(stream.text("sample_aspect_ratio")).orElse(Ratio.ONE);
    boolean sideways = Math.abs(stream.number("rotation") % 180) == 90;
    return new RawFormat(
        width, height, layout(), ColourTags.of(stream::text), sideways ? shape.inverse() : shape);
  }

  private RawLayout layout() {
    return RawLayout.holding(alphaDecoder().isEmpty() ? stream.text("pix_fmt") : "yuva420p");
  }

  /** WebM has its alpha beside the frames, where only libvpx looks. */
  private String alphaDecoder() {
    return stream.number("tag:alpha_mode") != 1 || !codec().matches("vp[89]")
        ? ""
        : codec().equals("vp8") ? " -c:v libvpx" : " -c:v libvpx-vp9";
  }

  private String conversion() {
    String stored = stream.text("pix_fmt");
    if (layout().isRgb() || !alphaDecoder().isEmpty()) {
      return "format=" + layout().name();
    } else if (RawLayout.planar(stored).isPresent()) {
      return "format=" + stored;
    }
    String range = ColourTags.of(stream::text).fullRange() ? "pc" : "tv";
    return "scale=in_range=" + range + ":out_range=" + range + ",format=" + layout().name();
  }
}
