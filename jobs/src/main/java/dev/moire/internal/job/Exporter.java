package dev.moire.internal.job;

import dev.moire.internal.document.Job;
import dev.moire.internal.document.Size;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.engine.Feedback;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.write.AnimationFormat;
import dev.moire.internal.imaging.write.AnimationSink;
import dev.moire.internal.imaging.write.ImageEncoder;
import dev.moire.internal.imaging.write.OutputFile;
import dev.moire.internal.imaging.write.Strips;
import dev.moire.internal.render.Threads;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.scene.Viewport;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/**
 * Renders jobs into files. A file appears whole or not at all, and cancelling removes an unfinished
 * one at once. Progress covers the whole export. Failures are {@link JobException}s, {@link
 * ImageException}s and {@link RenderException}s.
 *
 * @param replaces whether an image may take the place of a file that is there when it is finished
 */
public record Exporter(Engine engine, Encoding encoding, RenderControl control, boolean replaces) {
  public Exporter(Engine engine, Encoding encoding, RenderControl control) {
    this(engine, encoding, control, true);
  }

  public void still(Job job, Path target) {
    write(job, job.still(), target);
  }

  /** Writes any frame of a job to a stream, which stays open; the name gives the format. */
  public void write(Job job, Frame frame, OutputStream out, String name) {
    ImageEncoder encoder = encoder(job, frame, name);
    encoder.write(strips(encoder, frame), out, name);
  }

  /** Writes a GIF, MP4 or WebM file, or numbered images as {@link FrameNames} has them. */
  public void animation(Job job, Timeline timeline, Path target) {
    String name = String.valueOf(target.getFileName());
    Optional<AnimationFormat> container = encoding.containerOf(name);
    if (container.isPresent()) {
      film(job, timeline, container.get(), target);
      return;
    }
    try {
      Files.createDirectories(target.toAbsolutePath().resolveSibling(""));
    } catch (IOException e) {
      throw JobException.about(target, e);
    }
    FrameNames names = FrameNames.of(name, timeline.frames());
    try (var feedback = new Feedback(engine)) {
      for (int number = 0; number < timeline.frames(); number++) {
        Frame frame = feedback.advance(job.frame(timeline.time(number), number), control);
        new Exporter(engine, encoding, part(number, 1, timeline.frames()), replaces)
            .write(job, frame, target.resolveSibling(names.name(number)));
      }
    }
  }

  private ImageEncoder encoder(Job job, Frame frame, String name) {
    return new ImageEncoder(
        encoding.formatOf(name),
        encoding.quality(),
        encoding.background(),
        metadata(job).withGeometry(job.geometry(engine, frame.time(), control)),
        control.threads(),
        encoding.depth().or(() -> Optional.of(job.depth())),
        encoding.profile());
  }

  private Metadata metadata(Job job) {
    Metadata kept =
        switch (encoding.tags()) {
          case KEEP -> job.metadata();
          case STRIP_LOCATION -> job.metadata().withoutLocation();
          case STRIP -> job.metadata().stripped();
        };
    return encoding.embedsRecipe() ? kept.withRecipe(Recipe.of(job.document())) : kept;
  }

  private Strips strips(ImageEncoder encoder, Frame frame) {
    return new Strips(frame.width(), frame.height(), encoder.renderDepth(), new Filler(frame));
  }

  /** Writes any frame of a job to a file. */
  public void write(Job job, Frame frame, Path target) {
    control.cancellation().check();
    String name = target.toString();
    try (OutputFile file = OutputFile.beside(target)) {
      ImageEncoder encoder = encoder(job, frame, name);
      closingOnCancel(file, () -> encoder.write(strips(encoder, frame), file));
      if (replaces) {
        file.commit();
      } else {
        file.commitAsNew();
      }
    } catch (IOException e) {
      throw JobException.about(target, e);
    }
  }

  private void film(Job job, Timeline timeline, AnimationFormat format, Path target) {
    Size canvas = job.canvas();
    try (AnimationSink sink =
        format.open(target, timeline.framesPerSecond(), encoding.background(), metadata(job))) {
      closingOnCancel(
          sink,
          () -> {
            try (PixelBuffer pixels =
                    PixelBuffer.allocate(canvas.width(), canvas.height(), job.depthForSrgb());
                var feedback = new Feedback(engine)) {
              for (int number = 0; number < timeline.frames(); number++) {
                RenderControl part = part(number, 1, timeline.frames());
                Frame frame = feedback.advance(job.frame(timeline.time(number), number), control);
                engine.render(frame, Viewport.ORIGIN, pixels, part);
                sink.add(pixels);
              }
            }
            sink.finish();
          });
    }
  }

  /**
   * An encoder does not watch the switch. Cancelling closes its output under it, and leaves it to
   * find that out on a thread of its own.
   */
  private void closingOnCancel(AutoCloseable output, Runnable writing) {
    Cancellation cancellation = control.cancellation();
    Runnable abort =
        () -> {
          try {
            output.close();
          } catch (Exception _) {
            // The waiting thread closes it again, and reports what goes wrong.
          }
        };
    cancellation.addListener(abort);
    try {
      var _ =
          Threads.join(
              Threads.start(
                  () -> {
                    writing.run();
                    return output;
                  }),
              cancellation);
    } catch (RuntimeException e) {
      cancellation.check();
      throw e;
    } finally {
      cancellation.removeListener(abort);
    }
    cancellation.check();
  }

  /** The control for {@code count} of {@code total} equal parts, from the part {@code first} on. */
  private RenderControl part(int first, int count, int total) {
    return control.withProgress(
        share -> control.progress().accept((first + share * count) / total));
  }

  /** Renders the strips of a frame. Rows that an encoder asks for twice print only once. */
  private final class Filler implements Strips.Filler {
    private final Frame frame;
    private int rowsSeen;

    Filler(Frame frame) {
      this.frame = frame;
    }

    @Override
    public void fill(int firstRow, PixelBuffer strip) {
      RenderControl part = part(firstRow, strip.height(), frame.height());
      engine.render(
          frame,
          Viewport.at(0, firstRow),
          strip,
          firstRow < rowsSeen ? part.withPrinter(_ -> {}) : part);
      rowsSeen = Math.max(rowsSeen, firstRow + strip.height());
    }
  }
}
