package dev.moire.internal.imaging.clip;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.video.FrameTimes;
import dev.moire.internal.imaging.video.Y4m;
import java.io.BufferedInputStream;
import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.SequenceInputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Makes clips of Y4M and of joined PNM images, in a file or as they come down a pipe. */
record RawStreams(ImageDecoder stills, String name) {
  static boolean recognises(String start) {
    return start.startsWith(Y4m.SIGNATURE) || start.matches("(?s)P[4-7][\\s#].*");
  }

  /** The first frame of a file with its clip; empty for a single PNM image. */
  Optional<DecodedImage> read(Path file, String start) throws IOException {
    try (InputStream in = open(file)) {
      int count = 0;
      try {
        FrameStream frames = frames(in, start);
        if (frames instanceof PnmFrames images) {
          if (images.nextLength().isEmpty() || !images.skip() || images.nextLength().isEmpty()) {
            return Optional.empty();
          }
          count++;
        }
        while (frames.skip()) {
          count++;
        }
        return Optional.of(
            MediaDecoder.firstFrame(
                frames.clip(count, () -> new FileFrames(file, start)), List.of()));
      } catch (EOFException e) {
        if (count == 0 && !start.startsWith(Y4m.SIGNATURE)) {
          return Optional.empty();
        }
        throw truncated(count);
      }
    }
  }

  /** A still, or the first frame of a stream with its clip. The stream must support marks. */
  DecodedImage read(InputStream in, String start, BooleanSupplier counted) throws IOException {
    if (start.startsWith(Y4m.SIGNATURE)) {
      try {
        return counted.getAsBoolean() ? spooled(in, start) : piped(frames(in, start), -1);
      } catch (EOFException e) {
        throw truncated(0);
      }
    } else if (!recognises(start)) {
      return stills.read(in, name);
    }
    var images = new PnmFrames(in, name, stills);
    byte[] first = in.readNBytes(images.nextLength().orElse(0));
    var all = new SequenceInputStream(new ByteArrayInputStream(first), in);
    if (images.nextLength().isEmpty()) {
      return stills.read(all, name);
    }
    images.hold(first);
    return counted.getAsBoolean() ? spooled(all, start) : piped(images, 0);
  }

  private DecodedImage spooled(InputStream in, String start) throws IOException {
    Path copy = Files.createTempFile("moire", null);
    copy.toFile().deleteOnExit();
    try (OutputStream out = Files.newOutputStream(copy)) {
      in.transferTo(out);
    } catch (IOException e) {
      throw new IOException(
          "its length is needed for t, and it cannot be kept in "
              + copy.getParent()
              + " to be measured ("
              + ImageException.describe(e)
              + "); give --duration or --frames",
          e);
    }
    return read(copy, start).orElseThrow(() -> truncated(0));
  }

  private DecodedImage piped(FrameStream frames, int held) {
    var reader = new PipedFrames(frames, held);
    return MediaDecoder.firstFrame(frames.clip(FrameTimes.ENDLESS, () -> reader), List.of());
  }

  private FrameStream frames(InputStream in, String start) throws IOException {
    return start.startsWith(Y4m.SIGNATURE)
        ? new Y4mFrames(in, name, stills)
        : new PnmFrames(in, name, stills);
  }

  private static InputStream open(Path file) throws IOException {
    return new BufferedInputStream(Files.newInputStream(file));
  }

  private static IOException truncated(int count) {
    return new IOException("truncated stream: it ends in the middle of frame " + (count + 1));
  }

  /** Reads a pipe, which cannot go back. */
  private static final class PipedFrames implements Clip.Reader {
    private final FrameStream frames;
    private int held;

    PipedFrames(FrameStream frames, int held) {
      this.frames = frames;
      this.held = held;
    }

    @Override
    public Optional<DecodedImage> read(int number, Clip.Detail detail) throws IOException {
      if (number < held) {
        throw new IOException("a stream can be read only once");
      }
      try {
        while (held < number && frames.advance()) {
          held++;
        }
      } catch (EOFException e) {
        throw truncated(held + 1);
      }
      return held == number ? Optional.of(frames.image(detail)) : Optional.empty();
    }
  }

  /** Reads a file, which it opens again to go back. */
  private final class FileFrames implements Clip.Reader {
    private final Path file;
    private final String start;
    private volatile InputStream in = InputStream.nullInputStream();
    private @Nullable FrameStream frames;
    private int next;

    FileFrames(Path file, String start) {
      this.file = file;
      this.start = start;
    }

    @Override
    public Optional<DecodedImage> read(int number, Clip.Detail detail) throws IOException {
      if (frames == null || number < next) {
        in.close();
        in = open(file);
        frames = frames(in, start);
        next = 0;
      }
      while (next < number && frames.skip()) {
        next++;
      }
      next++;
      return frames.advance() ? Optional.of(frames.image(detail)) : Optional.empty();
    }

    @Override
    public void close() throws IOException {
      in.close();
    }
  }
}
