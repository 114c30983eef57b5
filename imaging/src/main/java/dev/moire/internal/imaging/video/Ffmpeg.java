package dev.moire.internal.imaging.video;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An installation of {@code ffmpeg} and {@code ffprobe}. Threads may share one. */
public final class Ffmpeg {
  public static final Ffmpeg ON_PATH = new Ffmpeg("ffmpeg", "ffprobe", Duration.ofSeconds(20));

  private static final Pattern ENCODER = Pattern.compile("(?m)^ [VA][A-Z.]{5} (\\w\\S*)");
  private static final Pattern FORMATS_VERSION = Pattern.compile("libavformat +(\\d+)\\. *(\\d+)");

  private static final int FORMATS_OF_5_1 = 59_027;
  private static final int FORMATS_OF_7_0 = 61_000;

  /**
   * What an ffmpeg can do.
   *
   * @param formats the version of its libavformat, which even a nightly build states
   */
  private record Build(int formats, Set<String> encoders) {}

  /** One of the programs cannot be started. */
  public static final class MissingException extends IOException {
    MissingException(String program, IOException cause) {
      super(
          "video needs "
              + program
              + ", which was not found on the PATH or cannot be run; install "
              + (program.equals("ffmpeg") ? "it, or use a GIF or numbered images" : "ffmpeg"),
          cause);
    }
  }

  private final String ffmpeg;
  private final String ffprobe;
  private final Duration patience;
  private @Nullable Build build;

  /**
   * Programs by their names or paths.
   *
   * @param patience how long one may do nothing while it is waited for
   */
  public Ffmpeg(String ffmpeg, String ffprobe, Duration patience) {
    this.ffmpeg = ffmpeg;
    this.ffprobe = ffprobe;
    this.patience = patience;
  }

  /**
   * The words for an input, which is a file whatever its name looks like, and reaches no network.
   */
  static List<String> input(Path file) {
    return List.of("-protocol_whitelist", "file,pipe", "-i", address(file));
  }

  static String address(Path file) {
    return "file:" + file.toAbsolutePath();
  }

  /** Options that have no spaces in them, as words. */
  static List<String> words(String options) {
    return options.isBlank() ? List.of() : List.of(options.strip().split(" +"));
  }

  ChildProcess run(List<String> arguments) throws IOException {
    return start("ffmpeg", ffmpeg, "-nostdin -v error", arguments);
  }

  ChildProcess probe(List<String> arguments) throws IOException {
    return start("ffprobe", ffprobe, "-v error", arguments);
  }

  private ChildProcess start(String name, String program, String options, List<String> arguments)
      throws IOException {
    return new ChildProcess(
        name,
        Stream.of(List.of(program), words(options), arguments).flatMap(List::stream).toList(),
        patience);
  }

  /** Fails if it cannot be run. The first call also learns what it can do, which takes a moment. */
  public void check() throws IOException {
    var _ = build();
  }

  /** The names of the encoders for pictures and sound that it was built with. */
  Set<String> encoders() throws IOException {
    return build().encoders();
  }

  /** The option that says how frames are timed, which version 5.1 renamed. */
  String timingOption() throws IOException {
    return build().formats() < FORMATS_OF_5_1 ? "-vsync" : "-fps_mode";
  }

  /** Whether its encoders forget how long each frame lasts, and a packet can be told afterwards. */
  boolean needsLengthsSet() throws IOException {
    return build().formats() >= FORMATS_OF_5_1 && build().formats() < FORMATS_OF_7_0;
  }

  private synchronized Build build() throws IOException {
    if (build == null) {
      // The banner, which has the versions, is printed only with the usual messages.
      try (ChildProcess process = start("ffmpeg", ffmpeg, "-nostdin", List.of("-encoders"))) {
        String list =
            new String(process.exchange(process.output()::readAllBytes), StandardCharsets.UTF_8);
        if (!process.succeeded()) {
          throw process.failure();
        }
        Matcher version = FORMATS_VERSION.matcher(String.join("\n", process.log()));
        build =
            new Build(
                version.find()
                    ? Integer.parseInt(version.group(1)) * 1000 + Integer.parseInt(version.group(2))
                    : FORMATS_OF_7_0,
                ENCODER
                    .matcher(list)
                    .results()
                    .map(found -> found.group(1))
                    .collect(Collectors.toSet()));
      }
    }
    return build;
  }
}
