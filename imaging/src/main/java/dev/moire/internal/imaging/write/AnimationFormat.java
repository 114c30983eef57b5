package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.video.VideoContainer;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** The formats that hold a whole animation. Those of video need an {@code ffmpeg} on the PATH. */
public enum AnimationFormat {
  GIF,
  MP4,
  WEBM,
  MOV,
  MKV,
  WEBP,
  APNG,
  /** Pages. No name stands for it, since one that ends in {@code .tif} is a still's. */
  TIFF,
  Y4M,
  PPM,
  PAM;

  /** The format of an extension without its dot, in either case. */
  public static Optional<AnimationFormat> ofExtension(String extension) {
    String upper = extension.toUpperCase(Locale.ROOT).replace("M4V", "MP4").replace("PNM", "PPM");
    return Stream.of(values())
        .filter(format -> format != TIFF && format.name().equals(upper))
        .findFirst();
  }

  public static Optional<AnimationFormat> ofFileName(String name) {
    int dot = name.lastIndexOf('.');
    return dot < 0 ? Optional.empty() : ofExtension(name.substring(dot + 1));
  }

  /** The usual extension, without its dot. */
  public String extension() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** The container, for the formats that ffmpeg writes. They have codecs and sound. */
  public Optional<VideoContainer> container() {
    return Stream.of(VideoContainer.values())
        .filter(kind -> kind.name().equals(name()))
        .findFirst();
  }

  /** The format of stills that has the same name, and so holds a single frame. */
  public Optional<FileFormat> still() {
    return this == GIF || this == WEBP ? FileFormat.ofExtension(extension()) : Optional.empty();
  }

  /** Whether it keeps a colour profile and all the metadata that a still does. */
  public boolean holdsMetadata() {
    return this == APNG || this == TIFF;
  }

  /** The most bits that a sample can have. */
  public PixelFormat deepest() {
    return this == TIFF ? PixelFormat.F32 : still().isPresent() ? PixelFormat.U8 : PixelFormat.U16;
  }

  /** Whether a file holds nothing but pixels, and is as good for one frame as for many. */
  public boolean isRaw() {
    return this == Y4M || this == PPM || this == PAM;
  }

  /** Starts an animation in a file, or throws an {@link ImageException}. */
  public AnimationSink open(Path target, AnimationSettings settings) {
    try {
      // Before there is a file that Ctrl-C could leave behind.
      if (container().isPresent()) {
        settings.ffmpeg().check();
      }
      OutputFile file = OutputFile.beside(target);
      return open(
          new AnimationSink.Outlet(target.toString(), Optional.of(file), Optional.empty()),
          settings);
    } catch (IOException e) {
      throw ImageException.about(target.toString(), e);
    }
  }

  /** The same in a stream, which stays open; {@code name} is for messages. */
  public AnimationSink open(OutputStream out, String name, AnimationSettings settings) {
    try {
      Optional<OutputFile> spool = Optional.empty();
      if (!isRaw() && this != GIF) {
        spool =
            Optional.of(
                OutputFile.beside(
                    Path.of(System.getProperty("java.io.tmpdir"), "moire-" + UUID.randomUUID())));
      }
      return open(new AnimationSink.Outlet(name, spool, Optional.of(out)), settings);
    } catch (IOException e) {
      throw ImageException.about(name, e);
    }
  }

  private AnimationSink open(AnimationSink.Outlet outlet, AnimationSettings settings)
      throws IOException {
    try {
      return new AnimationSink(outlet, settings, encoder(outlet, settings));
    } catch (IOException | ImageException | OutOfMemoryError e) {
      outlet.close();
      throw ImageException.about(outlet.name(), e);
    }
  }

  private AnimationSink.Encoder encoder(AnimationSink.Outlet outlet, AnimationSettings settings)
      throws IOException {
    return switch (this) {
      case GIF -> new GifLoop(outlet.stream(), settings);
      case WEBP -> new WebpLoop(outlet.seekable(), settings);
      case APNG -> new PngLoop(outlet.seekable(), settings);
      case TIFF -> new TiffPages(outlet.seekable(), settings);
      case Y4M -> new Y4mWriter(outlet.stream(), settings);
      case PPM -> new PnmWriter(outlet.stream(), StoredChannels.RGB, settings);
      case PAM -> new PnmWriter(outlet.stream(), StoredChannels.RGBA, settings);
      case MP4, WEBM, MOV, MKV ->
          new VideoWriter(container().orElseThrow(), outlet.file().orElseThrow().path(), settings);
    };
  }
}
