package dev.moire.internal.imaging.clip;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.read.ImageHeader;
import dev.moire.internal.imaging.read.ImageSummary;
import dev.moire.internal.imaging.tiff.DirectoryReader;
import dev.moire.internal.imaging.video.Ffmpeg;
import dev.moire.internal.imaging.video.VideoFile;
import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * Reads stills and clips alike. A clip comes as its first frame, which has the {@link Clip} with
 * it. Threads may share one. Every failure is an {@link ImageException} that reads {@code name:
 * cause}.
 */
public record MediaDecoder(ImageDecoder stills, Ffmpeg ffmpeg) {
  /** How the files of video that it reads are usually named. */
  public static final List<String> VIDEO_EXTENSIONS =
      List.of(
          "mp4", "m4v", "mov", "mkv", "webm", "avi", "mpg", "mpeg", "mts", "m2ts", "3gp", "wmv",
          "flv", "ogv", "mxf", "y4m", "apng");

  private static final int SIGNATURE_BYTES = 16;

  public MediaDecoder(ImageDecoder stills) {
    this(stills, Ffmpeg.ON_PATH);
  }

  /**
   * Reads a file, or numbered images if no file has the name and it is a {@link FrameNames}
   * pattern.
   */
  public DecodedImage read(Path file) {
    return read(file, () -> true);
  }

  /** The same, with the choice for a named pipe that a stream has. */
  public DecodedImage read(Path file, BooleanSupplier counted) {
    String name = file.toString();
    if (FrameNames.isPattern(String.valueOf(file.getFileName()))
        && !isVideoName(name)
        && !Files.exists(file)) {
      return NumberedImages.read(file, this);
    }
    Optional<DecodedImage> clip;
    try {
      if (Files.exists(file) && !Files.isRegularFile(file) && !Files.isDirectory(file)) {
        return read(Files.newInputStream(file), name, counted);
      }
      clip = Files.isRegularFile(file) ? readClip(file) : Optional.empty();
    } catch (IOException | OutOfMemoryError e) {
      throw ImageException.about(name, e);
    }
    return clip.orElseGet(() -> stills.read(file));
  }

  /**
   * Reads a still, or the first frame of a Y4M or PNM stream, which stays open for the rest.
   *
   * @param counted asked only of such a stream: whether its length is needed, for which it is first
   *     copied to a temporary file
   */
  public DecodedImage read(InputStream stream, String name, BooleanSupplier counted) {
    try {
      var in = new BufferedInputStream(stream, PnmFrames.LONGEST_HEADER);
      in.mark(SIGNATURE_BYTES);
      String start = new String(in.readNBytes(SIGNATURE_BYTES), StandardCharsets.ISO_8859_1);
      in.reset();
      return new RawStreams(stills, name).read(in, start, counted);
    } catch (IOException | OutOfMemoryError e) {
      throw ImageException.about(name, e);
    }
  }

  /** All that a file says of itself. Of a video, the first frame is decoded. */
  public ImageSummary summarise(Path file) {
    if (ImageDecoder.recognises(file) || !seemsClip(file)) {
      return stills.summarise(file);
    }
    try (DecodedImage first = read(file)) {
      PixelBuffer pixels = first.pixels();
      return new ImageSummary(
          first.clip().map(MediaDecoder::describe).orElse("image"),
          new ImageHeader(pixels.width(), pixels.height(), pixels.format()),
          first.clip().map(clip -> clip.times().count()).orElse(1),
          first.metadata(),
          first.clip().flatMap(Clip::file).map(VideoFile::warnings).orElse(List.of()));
    }
  }

  private static String describe(Clip clip) {
    return String.format(
        Locale.ROOT,
        "%s video, %.3f s at %s%.3f frames a second%s",
        clip.file().map(VideoFile::codec).orElse(clip.kind().name()),
        clip.times().duration(),
        clip.times().isConstant() ? "" : "about ",
        clip.times().rate().value(),
        clip.file().filter(file -> !file.sound().isEmpty()).isPresent() ? ", with sound" : "");
  }

  public static boolean isVideoName(String name) {
    return name.contains(".")
        && VIDEO_EXTENSIONS.contains(
            name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT));
  }

  /** Whether a file seems to be a clip, by its name or its header. It runs no ffmpeg. */
  public static boolean seemsClip(Path file) {
    try {
      return isVideoName(file.toString())
          || (Files.isRegularFile(file)
              && (ImageDecoder.mayBeVideo(file)
                  || new ImageDecoder().summarise(file).frames() > 1));
    } catch (IOException | ImageException unreadable) {
      return false;
    }
  }

  private Optional<DecodedImage> readClip(Path file) throws IOException {
    try (FileChannel channel = FileChannel.open(file)) {
      ByteSource bytes = ByteSource.of(channel, file);
      String start = bytes.text(0, Math.min(bytes.size(), SIGNATURE_BYTES));
      if (start.startsWith("GIF8")) {
        return animation(file, GifFrames.read(bytes));
      } else if (start.startsWith("\211PNG")) {
        return animation(file, ApngFrames.read(bytes));
      } else if (start.startsWith("RIFF") && start.startsWith("WEBP", 8)) {
        return animation(file, WebpFrames.read(bytes));
      } else if (start.matches("(?s)(II[*+]\0|MM\0[*+]).*")) {
        return pages(file, new DirectoryReader(bytes).pages());
      } else if (RawStreams.recognises(start)) {
        return new RawStreams(stills, file.toString()).read(file, start);
      }
    } catch (EOFException tooShort) {
      // The decoder of stills says what is wrong with it.
      return Optional.empty();
    }
    return ImageDecoder.mayBeVideo(file) ? VideoClips.read(file, ffmpeg, stills) : Optional.empty();
  }

  private Optional<DecodedImage> animation(Path file, Optional<PatchedAnimation> animation) {
    return animation.map(
        found -> {
          ImageSummary summary = stills.summarise(file);
          return firstFrame(found.clip(file, summary, stills), summary.warnings());
        });
  }

  private Optional<DecodedImage> pages(Path file, List<Long> pages) {
    Clip.Reader reader = (number, _) -> Optional.of(stills.readPage(file, pages.get(number)));
    return pages.size() < 2
        ? Optional.empty()
        : Optional.of(
            firstFrame(
                Clip.untimed(file.toString(), Clip.Kind.TIFF, pages.size(), () -> reader),
                List.of()));
  }

  /** The first frame with its clip, and with warnings that are clauses about "it". */
  static DecodedImage firstFrame(Clip clip, List<String> warnings) {
    try (Clip.Reader reader = clip.opener().get()) {
      DecodedImage first =
          reader.read(0, Clip.Detail.PIXELS).orElseThrow(() -> new IOException("it has no frames"));
      return first.withClip(clip, warnings);
    } catch (IOException e) {
      throw ImageException.about(clip.name(), e);
    }
  }
}
