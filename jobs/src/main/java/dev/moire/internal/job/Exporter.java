package dev.moire.internal.job;

import dev.moire.internal.document.Job;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.video.Ffmpeg;
import dev.moire.internal.imaging.video.FrameTimes;
import dev.moire.internal.imaging.video.VideoEncoder;
import dev.moire.internal.imaging.write.AnimationFormat;
import dev.moire.internal.imaging.write.AnimationSettings;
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
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.IntConsumer;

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

  /** Writes a film or numbered images, with the frames of the job's clips. Gives the warnings. */
  public List<String> animation(Job job, Timeline timeline, Path target) {
    return new AnimationExport(this, job, timeline, _ -> {}).run(new ExportTarget.ToFile(target));
  }

  /**
   * Writes an animation or a still, whichever the job, the request and the name call for. Gives the
   * warnings, each as {@code name: cause}.
   *
   * @param framesDone told how many frames of an animation are rendered
   */
  public List<String> export(
      Job job, TimelineRequest request, ExportTarget target, IntConsumer framesDone) {
    Encoding fitted = request.fitted(encoding, job, target.name());
    Optional<Timeline> animation = request.animation(job, fitted, target.name());
    if (animation.isPresent()) {
      return new AnimationExport(
              new Exporter(engine, fitted, control, replaces), job, animation.get(), framesDone)
          .run(target);
    }
    Optional<Clip> clip = Footage.lead(job);
    if (clip.isEmpty()) {
      write(job, job.still(), target);
      return List.of();
    }
    float time = job.document().setup().time();
    double seconds = request.stillAt(job, time);
    try (var footage =
            new Footage(
                job,
                new Timeline(
                    FrameTimes.constant(request.rateOf(clip.get()), 1),
                    Timeline.Course.ONCE,
                    seconds));
        Footage.Moment moment =
            Threads.join(Threads.start(() -> footage.at(0, time)), control.cancellation())
                .orElseThrow(
                    () ->
                        JobException.failure(
                            clip.get().name() + ": it ends before " + Footage.seconds(seconds)))) {
      write(moment.job(), moment.frame(), target);
    }
    boolean chosen = request.moment() || request.start().isPresent() || time != 0;
    FrameTimes times = clip.get().times();
    return chosen || times.count() == 1
        ? List.of()
        : List.of(
            clip.get().name()
                + ": only the first of its "
                + (times.isEndless() ? "" : times.count() + " ")
                + "frames or pages is read, as the output is a still");
  }

  /** Writes any frame of a job as a still. */
  public void write(Job job, Frame frame, ExportTarget target) {
    if (!encoding.holdsStill(target.name())) {
      try (AnimationSink sink =
              openFilm(job, new Timeline(1, Timeline.DEFAULT_RATE, Timeline.Course.ONCE), target);
          PixelBuffer pixels = PixelBuffer.allocate(frame.width(), frame.height(), sink.depth())) {
        engine.render(frame, Viewport.ORIGIN, pixels, control);
        sink.add(pixels);
        finish(sink);
      }
      return;
    }
    switch (target) {
      case ExportTarget.ToFile(Path path) -> write(job, frame, path);
      case ExportTarget.ToStream(OutputStream out, String name) -> write(job, frame, out, name);
    }
  }

  /** Starts the film that a name calls for, with the sound and the tags of the job's first clip. */
  public AnimationSink openFilm(Job job, Timeline timeline, ExportTarget target) {
    AnimationFormat format = encoding.containerOf(target.name()).orElseThrow();
    encoding.checkFilm(format, target.name());
    VideoEncoder.KeptTags tags =
        switch (encoding.tags()) {
          case KEEP -> VideoEncoder.KeptTags.ALL;
          case STRIP_LOCATION -> VideoEncoder.KeptTags.ALL_BUT_LOCATION;
          case STRIP -> VideoEncoder.KeptTags.NONE;
        };
    var settings =
        new AnimationSettings(
            job.canvas().width(),
            job.canvas().height(),
            timeline.times(),
            metadata(job).withGeometry(job.geometry(engine, 0, control)),
            encoding.background(),
            encoding.quality(),
            encoding.depth(),
            encoding.codec(),
            encoding.effort(),
            encoding.profile(),
            Footage.lead(job)
                .map(clip -> new AnimationSettings.Origin(clip, timeline.start(), tags)),
            Ffmpeg.ON_PATH);
    return switch (target) {
      case ExportTarget.ToFile(Path path) -> format.open(path, settings);
      case ExportTarget.ToStream(OutputStream out, String name) -> format.open(out, name, settings);
    };
  }

  void finish(AnimationSink sink) {
    if (replaces) {
      sink.finish();
    } else {
      sink.finishAsNew();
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

  /**
   * An encoder does not watch the switch. Cancelling closes its output under it, and leaves it to
   * find that out on a thread of its own.
   */
  void closingOnCancel(AutoCloseable output, Runnable writing) {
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
  RenderControl part(int first, int count, int total) {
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
