package dev.moire.internal.imaging.write;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.colour.Conversion;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.video.RawFrame;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * Takes the frames of one animation. Closing it before {@link #finish}, from any thread, leaves no
 * file. Every failure is an {@link ImageException} that reads {@code name: cause}.
 */
public final class AnimationSink implements AutoCloseable {
  /** One format's part of the work. */
  interface Encoder {
    /** The frames that it takes. */
    default Intake intake() {
      return new Intake(PixelFormat.U8, ColourSpace.SRGB, true);
    }

    /** Takes a frame, which it may overwrite. */
    void add(int number, PixelBuffer frame) throws IOException;

    /**
     * The same for an encoder that is {@link Intake#exact}, with the samples that it was made from.
     */
    default void add(int number, PixelBuffer frame, Optional<RawFrame> source) throws IOException {
      add(number, frame);
    }

    /** Whether all frames must have one size. */
    default boolean hasOneSize() {
      return true;
    }

    default void finish() throws IOException {}

    /** Stops whatever else writes to the file. */
    default void abort() {}
  }

  /**
   * The depth and the colour space of some frames, and whether they may be transparent.
   *
   * @param exact whether the source's samples of YCbCr are to be kept where a filter has changed
   *     nothing
   */
  record Intake(PixelFormat depth, ColourSpace space, boolean alpha, boolean exact) {
    Intake(PixelFormat depth, ColourSpace space, boolean alpha) {
      this(depth, space, alpha, false);
    }
  }

  /** A file, a stream, or a temporary file that is copied to a stream in the end. */
  record Outlet(String name, Optional<OutputFile> file, Optional<OutputStream> out) {
    OutputStream stream() {
      return file.map(OutputFile::stream).or(() -> out).orElseThrow();
    }

    FileChannel seekable() throws IOException {
      return file.flatMap(OutputFile::seekable)
          .orElseThrow(() -> new IOException("this format needs a file, or - for standard output"));
    }

    void commit(boolean replacing) throws IOException {
      if (out.isPresent()) {
        if (file.isPresent()) {
          Files.copy(file.get().path(), out.get());
        }
        out.get().flush();
      } else if (replacing) {
        file.orElseThrow().commit();
      } else {
        file.orElseThrow().commitAsNew();
      }
    }

    void close() throws IOException {
      if (file.isPresent()) {
        file.get().close();
      }
    }
  }

  private final Outlet outlet;
  private final AnimationSettings settings;
  private final Encoder encoder;
  private ColourSpace space;
  private Conversion conversion;
  private final PixelFormat depth;
  private int count;

  AnimationSink(Outlet outlet, AnimationSettings settings, Encoder encoder) {
    this.outlet = outlet;
    this.settings = settings;
    this.encoder = encoder;
    space = settings.metadata().colourSpace();
    conversion = new Conversion(space, encoder.intake().space());
    PixelFormat stored = encoder.intake().depth();
    depth =
        conversion.isIdentity()
            ? stored
            : Collections.max(List.of(stored, settings.metadata().depth()));
  }

  /** The depth at which to make the frames. A conversion needs all that the source had. */
  public PixelFormat depth() {
    return depth;
  }

  /** What the frames of the source have to come with, for {@link #add} to lose nothing. */
  public Clip.Detail detail() {
    return encoder.intake().exact() ? Clip.Detail.SAMPLES : Clip.Detail.PIXELS;
  }

  /** Adds a frame that was made from no other. */
  public void add(PixelBuffer frame) {
    add(frame, Optional.empty());
  }

  /**
   * Adds a frame of any depth, which it may overwrite. The buffer may be reused once this returns.
   *
   * @param source the first image that it was made from, whose pixels need not exist any more
   */
  public void add(PixelBuffer frame, Optional<DecodedImage> source) {
    Intake intake = encoder.intake();
    ColourSpace own = source.map(DecodedImage::metadata).orElse(settings.metadata()).colourSpace();
    Optional<RawFrame> samples = source.flatMap(DecodedImage::samples);
    if (!own.equals(space)) {
      space = own;
      conversion = new Conversion(own, intake.space());
    }
    try {
      if (encoder.hasOneSize()
          && (frame.width() != settings.width() || frame.height() != settings.height())) {
        throw new IOException(
            "frame "
                + (count + 1)
                + " is "
                + frame.width()
                + "x"
                + frame.height()
                + " and the first "
                + settings.width()
                + "x"
                + settings.height()
                + "; --fill WxH gives all one size");
      } else if (frame.format() == intake.depth()) {
        encode(frame, frame, samples);
      } else {
        try (PixelBuffer copy =
            PixelBuffer.allocate(frame.width(), frame.height(), intake.depth())) {
          encode(frame, copy, samples);
        }
      }
    } catch (IOException | ImageException | OutOfMemoryError e) {
      throw ImageException.about(outlet.name(), e);
    }
  }

  private void encode(PixelBuffer frame, PixelBuffer converted, Optional<RawFrame> samples)
      throws IOException {
    conversion.apply(frame, converted, Runtime.getRuntime().availableProcessors());
    if (!encoder.intake().alpha()) {
      Alpha.flatten(converted, settings.background());
    }
    encoder.add(count++, converted, samples);
  }

  /** Completes the file and gives it its name. */
  public void finish() {
    finish(true);
  }

  /** As {@link #finish}, but fails if the name is taken. */
  public void finishAsNew() {
    finish(false);
  }

  private void finish(boolean replacing) {
    try {
      if (count == 0) {
        throw new IOException("an animation needs at least one frame");
      }
      encoder.finish();
      outlet.commit(replacing);
    } catch (IOException e) {
      throw ImageException.about(outlet.name(), e);
    }
  }

  @Override
  public void close() {
    try {
      encoder.abort();
      outlet.close();
    } catch (IOException e) {
      throw ImageException.about(outlet.name(), e);
    }
  }
}
