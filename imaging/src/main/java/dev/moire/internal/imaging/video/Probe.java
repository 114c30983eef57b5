package dev.moire.internal.imaging.video;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** What ffprobe says of a file: its container, its streams, and the packets of its pictures. */
final class Probe {
  /** Stands for a time that is not known. */
  static final long NONE = Long.MIN_VALUE;

  private static final String ENTRIES =
      "packet=codec_type,stream_index,pts,duration,flags:format=format_name"
          + ":stream=index,codec_type,codec_name,width,height,pix_fmt,sample_aspect_ratio,time_base"
          + ",r_frame_rate,avg_frame_rate,start_pts,start_time,duration_ts,nb_frames,field_order,color_range,color_space"
          + ",color_transfer,color_primaries,chroma_location"
          + ":stream_disposition=attached_pic:stream_tags=alpha_mode"
          + ":stream_side_data=rotation,projection";

  /** The fields of one section of the report. A missing one is the empty string. */
  record Section(Map<String, String> fields) {
    String text(String key) {
      return fields.getOrDefault(key, "");
    }

    long number(String key) {
      try {
        return Long.parseLong(text(key));
      } catch (NumberFormatException notAvailable) {
        return NONE;
      }
    }
  }

  /** The times of a stream's packets, in the order in which they are stored. */
  static final class Packets {
    final LongStream.Builder shown = LongStream.builder();
    final LongStream.Builder keys = LongStream.builder();
    long count;
    long latest = NONE;
    long latestLength;
    boolean endsDamaged;

    private void add(Section packet) {
      long time = packet.number("pts");
      String flags = packet.text("flags");
      count++;
      endsDamaged = flags.contains("C");
      if (flags.contains("K")) {
        keys.add(time);
      }
      if (!flags.contains("D")) {
        shown.add(time);
        if (time >= latest) {
          latest = time;
          latestLength = packet.number("duration");
        }
      }
    }
  }

  /** By their numbers, since a stream is also listed with each programme that has it. */
  private final Map<Long, Section> streams = new TreeMap<>();

  private final Map<Long, Packets> packets = new HashMap<>();
  private final List<String> log;
  private String container = "";

  /** Reads through the whole file, and decodes next to nothing. */
  Probe(Ffmpeg ffmpeg, Path file) throws IOException {
    log = run(ffmpeg, file, "-show_entries " + ENTRIES, this::add);
  }

  /** The times of a stream's frames in the order in which they are shown, found by decoding. */
  static long[] decodedTimes(Ffmpeg ffmpeg, Path file, long stream) throws IOException {
    LongStream.Builder times = LongStream.builder();
    var _ =
        run(
            ffmpeg,
            file,
            "-threads 0 -select_streams " + stream + " -show_entries frame=best_effort_timestamp",
            (_, frame) -> times.add(frame.number("best_effort_timestamp")));
    return times.build().toArray();
  }

  /** The names of the demuxer, such as {@code matroska,webm}; empty if it knows no such file. */
  String container() {
    return container;
  }

  List<Section> streams(String type) {
    return streams.values().stream()
        .filter(stream -> stream.text("codec_type").equals(type))
        .toList();
  }

  Packets packets(Section stream) {
    return packets.getOrDefault(stream.number("index"), new Packets());
  }

  /** Whether one of its errors has any of these words. */
  boolean complains(String... phrases) {
    return log.stream().anyMatch(line -> Stream.of(phrases).anyMatch(line::contains));
  }

  private void add(String kind, Section section) {
    if (kind.equals("[/STREAM]")) {
      streams.put(section.number("index"), section);
    } else if (kind.equals("[/FORMAT]")) {
      container = section.text("format_name");
    } else if (section.text("codec_type").equals("video")) {
      packets.computeIfAbsent(section.number("stream_index"), _ -> new Packets()).add(section);
    }
  }

  /** Tells a listener of each section with its closing line, and gives the errors. */
  private static List<String> run(
      Ffmpeg ffmpeg, Path file, String options, BiConsumer<String, Section> listener)
      throws IOException {
    List<String> arguments = new ArrayList<>(Ffmpeg.words(options));
    arguments.addAll(Ffmpeg.input(file));
    try (ChildProcess process = ffmpeg.probe(arguments);
        var report =
            new BufferedReader(new InputStreamReader(process.output(), StandardCharsets.UTF_8))) {
      Map<String, String> fields = new HashMap<>();
      for (String line = process.exchange(report::readLine);
          line != null;
          line = process.exchange(report::readLine)) {
        int equals = line.indexOf('=');
        if (Thread.currentThread().isInterrupted()) {
          throw new InterruptedIOException("interrupted");
        } else if (equals > 0) {
          fields.put(
              line.substring(0, equals).toLowerCase(Locale.ROOT), line.substring(equals + 1));
        } else if (line.matches("\\[/(PACKET|FRAME|STREAM|FORMAT)]")) {
          listener.accept(line, new Section(fields));
          fields = new HashMap<>();
        }
      }
      boolean succeeded = process.succeeded();
      // It answers a file that it cannot open with a line that starts with the file's address.
      boolean refused = process.log().stream().anyMatch(line -> line.startsWith("file:"));
      if (!succeeded && (!refused || process.hasStalled())) {
        throw process.failure();
      }
      return process.log();
    }
  }
}
