package dev.moire.internal.imaging.video;

import dev.moire.internal.imaging.PixelBuffer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/** Pipes frames to an {@code ffmpeg} process, which encodes them and adds the sound. */
public final class VideoEncoder implements AutoCloseable {
  /** Some versions exit with 0 after one of these. */
  private static final Pattern WRITE_ERROR =
      Pattern.compile(
          "No space left on device|Disk quota exceeded|File too large|Error (writing"
              + " trailer|closing file).*");

  /**
   * What to write.
   *
   * @param format of the frames, as {@link VideoEncoder#formatFor} gives it
   * @param sphere whether they are a whole equirectangular panorama
   */
  public record Settings(
      VideoContainer container,
      VideoCodec codec,
      int quality,
      Effort effort,
      RawFormat format,
      FrameTimes times,
      boolean sphere) {}

  /**
   * The file that gives the sound, the title and the like.
   *
   * @param start the time in it of the first frame that is written
   */
  public record Source(VideoFile file, double start, KeptTags tags) {
    boolean isPart(FrameTimes written) {
      return start > 0 || written.duration() < file.times().duration() - 1e-6;
    }
  }

  /** How much of a file's metadata is passed on. */
  public enum KeptTags {
    ALL,
    ALL_BUT_LOCATION,
    NONE
  }

  private final ChildProcess process;
  private final RawFrame frame;
  private final MatroskaWriter stream;
  private int written;

  public VideoEncoder(Ffmpeg ffmpeg, Settings settings, Optional<Source> source, Path output)
      throws IOException {
    frame = new RawFrame(settings.format());
    process = ffmpeg.run(arguments(ffmpeg, settings, source, output));
    stream =
        new MatroskaWriter(process.input(), settings.format(), settings.times(), settings.sphere());
  }

  /** A format with the sides that a codec needs, which may be one pixel more. */
  public static RawFormat formatFor(VideoCodec codec, RawFormat format) {
    int across = codec.needsWholeChroma() ? format.layout().planes().across : 1;
    int down = codec.needsWholeChroma() ? format.layout().planes().down : 1;
    return new RawFormat(
        Math.ceilDiv(format.width(), across) * across,
        Math.ceilDiv(format.height(), down) * down,
        format.layout(),
        format.tags(),
        format.pixelShape());
  }

  /** Takes a frame, as {@link RawFrame#setPixels} does. */
  public void add(PixelBuffer image, Optional<RawFrame> source) throws IOException {
    frame.setPixels(image, source);
    send(
        () -> {
          stream.write(written, frame);
          return written++;
        });
  }

  /** Waits until the file is complete. */
  public void finish() throws IOException {
    send(
        () -> {
          process.input().close();
          return written;
        });
    if (!process.succeeded() || writeError().isPresent()) {
      throw failure();
    }
  }

  /** Any thread may call this. */
  @Override
  public void close() {
    process.close();
  }

  private void send(ChildProcess.Exchange<Integer> writing) throws IOException {
    try {
      var _ = process.exchange(writing);
    } catch (IOException brokenPipe) {
      var _ = process.succeeded();
      throw failure();
    }
  }

  private IOException failure() {
    return writeError().map(IOException::new).orElseGet(process::failure);
  }

  private Optional<String> writeError() {
    return process.log().stream()
        .flatMap(line -> WRITE_ERROR.matcher(line).results())
        .map(found -> found.group().replaceAll(".*: ", ""))
        .findFirst();
  }

  private static List<String> arguments(
      Ffmpeg ffmpeg, Settings settings, Optional<Source> source, Path output) throws IOException {
    List<String> words =
        new ArrayList<>(Ffmpeg.words("-y -protocol_whitelist pipe -f matroska -i pipe:0"));
    if (source.isPresent()) {
      words.addAll(Ffmpeg.words(source.get().file().soundClock(source.get().start())));
      words.addAll(Ffmpeg.input(source.get().file().path()));
    }
    words.addAll(Ffmpeg.words("-map 0:v " + pictureOptions(ffmpeg, settings)));
    if (source.isPresent()) {
      words.addAll(Ffmpeg.words(soundOptions(ffmpeg, settings, source.get())));
    }
    // A fixed number of threads gives the same bytes on any machine.
    words.addAll(Ffmpeg.words("-threads 8 -fflags +bitexact"));
    words.addAll(
        Ffmpeg.words(
            settings.container().options(settings.codec(), settings.times(), settings.sphere())));
    words.addAll(List.of("-protocol_whitelist", "file", Ffmpeg.address(output)));
    return words;
  }

  private static String pictureOptions(Ffmpeg ffmpeg, Settings settings) throws IOException {
    RawFormat format = settings.format();
    ColourTags tags = format.tags();
    FrameTimes times = settings.times();
    String encoder = settings.codec().encoder(ffmpeg.encoders()).orElseThrow();
    return String.join(
        " ",
        "-vf setsar=" + format.pixelShape() + ":max=65535",
        ffmpeg.timingOption(),
        times.isConstant()
            ? "cfr -r " + times.rate()
            : "passthrough -enc_time_base:v " + times.tick() + lastLength(ffmpeg, times),
        settings.codec().options(encoder, format.layout(), settings.quality(), settings.effort()),
        // Version 5 goes by these, and later ones by the same tags on their input.
        "-color_primaries " + tags.primaries(),
        "-color_trc " + tags.transfer(),
        "-colorspace " + tags.matrix(),
        "-color_range " + (tags.fullRange() ? "pc" : "tv"));
  }

  /** Every other frame lasts until the next starts. */
  private static String lastLength(Ffmpeg ffmpeg, FrameTimes times) throws IOException {
    int last = times.count() - 1;
    String between = decimal((times.seconds(last - 1) + times.seconds(last)) / 2);
    String length = decimal(times.duration() - times.seconds(last));
    return ffmpeg.needsLengthsSet()
        ? " -bsf:v setts=pts=PTS:dts=DTS:duration=if(gt(PTS*TB\\,"
            + between
            + ")\\,"
            + length
            + "/TB\\,0)"
        : "";
  }

  private static String soundOptions(Ffmpeg ffmpeg, Settings settings, Source source)
      throws IOException {
    var options = new StringJoiner(" ");
    List<VideoFile.Track> tracks = source.file().sound();
    for (int i = 0; i < tracks.size(); i++) {
      options.add("-map 1:" + tracks.get(i).index());
      options.add(settings.container().soundOptions(tracks.get(i), i, ffmpeg.encoders()));
    }
    if (source.isPart(settings.times())) {
      options.add(
          (source.start() > 0 ? "-ss 0 -t " : "-t ") + decimal(settings.times().duration()));
    }
    options.add(
        switch (source.tags()) {
          case ALL -> "-map_metadata 1";
          case ALL_BUT_LOCATION ->
              "-map_metadata 1 -metadata location= -metadata location-eng="
                  + " -metadata com.apple.quicktime.location.ISO6709="
                  + " -metadata com.apple.quicktime.location.name=";
          case NONE -> "-map_metadata -1 -map_chapters -1";
        });
    return options.toString();
  }

  private static String decimal(double seconds) {
    return String.format(Locale.ROOT, "%.6f", seconds);
  }
}
