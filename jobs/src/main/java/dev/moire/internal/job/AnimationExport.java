package dev.moire.internal.job;

import dev.moire.internal.document.Job;
import dev.moire.internal.engine.Feedback;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.clip.FrameNames;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.write.AnimationFormat;
import dev.moire.internal.imaging.write.AnimationSink;
import dev.moire.internal.render.Threads;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.Viewport;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.IntConsumer;

/**
 * Takes a job through the frames of a timeline. While one frame is rendered, the next is decoded
 * and the one before is encoded, each on a thread of its own, so at most a few frames exist at a
 * time. Each has a new buffer, since stages are cached by their buffers, over memory that is used
 * again.
 */
final class AnimationExport {
  private final Exporter exporter;
  private final RenderControl control;
  private final Job job;
  private final Timeline timeline;
  private final IntConsumer framesDone;
  private final List<String> warnings = new ArrayList<>();

  /** The frame that the encoder is working on. */
  private CompletableFuture<?> encoding = CompletableFuture.completedFuture(0);

  private interface Writer {
    void write(Job now, Frame frame, RenderControl part);
  }

  AnimationExport(Exporter exporter, Job job, Timeline timeline, IntConsumer framesDone) {
    this.exporter = exporter;
    this.job = job;
    this.timeline = timeline;
    this.framesDone = framesDone;
    control = exporter.control();
  }

  /** Gives the warnings. */
  List<String> run(ExportTarget target) {
    warnings.addAll(Footage.misfits(job, timeline));
    Optional<AnimationFormat> container = exporter.encoding().containerOf(target.name());
    if (container.isPresent()) {
      film(container.get(), target);
    } else if (target instanceof ExportTarget.ToFile(Path path)) {
      numbered(path);
    } else {
      throw JobException.usage("an animation in a stream needs a format such as y4m, ppm or gif");
    }
    return warnings;
  }

  private void numbered(Path target) {
    try {
      Files.createDirectories(target.toAbsolutePath().resolveSibling(""));
    } catch (IOException e) {
      throw JobException.about(target, e);
    }
    FrameNames names = FrameNames.of(String.valueOf(target.getFileName()), timeline.frames());
    try (var footage = new Footage(job, timeline)) {
      play(
          footage,
          (now, frame, part) ->
              new Exporter(exporter.engine(), exporter.encoding(), part, exporter.replaces())
                  .write(now, frame, target.resolveSibling(names.name(frame.number()))));
    }
  }

  private void film(AnimationFormat format, ExportTarget target) {

    control.cancellation().check();
    try (AnimationSink sink = exporter.openFilm(job, timeline, target);
        var footage = new Footage(job, timeline, sink.detail())) {
      exporter.closingOnCancel(
          sink,
          () -> {
            play(footage, (now, frame, part) -> encode(frame, now.firstImage(), sink, part));
            Threads.join(encoding);
            exporter.finish(sink);
          });
    }
    warnOfLosses(format, target.name());
  }

  private void warnOfLosses(AnimationFormat format, String name) {
    boolean sound =
        Footage.lead(job).flatMap(Clip::file).filter(file -> !file.sound().isEmpty()).isPresent();
    if (sound && format.container().isEmpty()) {
      warnings.add(name + ": " + format + " has no place for the sound");
    }
    if (format.isRaw() && !timeline.times().isConstant()) {
      warnings.add(
          name
              + ": "
              + format
              + " cannot vary its rate, so the frames move in time; --fps N keeps them in place");
    } else if (format == AnimationFormat.GIF && timeline.framesPerSecond() > 50) {
      warnings.add(
          name
              + ": a GIF shows at most 50 frames a second, so it is slowed; --fps 50 keeps its"
              + " speed");
    }
  }

  private void encode(
      Frame frame, Optional<DecodedImage> source, AnimationSink sink, RenderControl part) {
    PixelBuffer pixels =
        PixelBuffer.painted(
            frame.width(),
            frame.height(),
            sink.depth(),
            buffer -> {
              exporter.engine().render(frame, Viewport.ORIGIN, buffer, part);
              Threads.join(encoding, control.cancellation());
            });
    encoding =
        Threads.start(
            () -> {
              try (pixels) {
                sink.add(pixels, source);
                return frame.number();
              }
            });
  }

  private void play(Footage footage, Writer writer) {
    CompletableFuture<Optional<Footage.Moment>> next = Threads.start(() -> footage.at(0));
    try (var feedback = new Feedback(exporter.engine())) {
      for (int number = 0; number < timeline.frames(); number++) {
        Optional<Footage.Moment> decoded = Threads.join(next, control.cancellation());
        if (decoded.isEmpty()) {
          break;
        }
        int following = number + 1;
        next =
            Threads.start(
                () -> following < timeline.frames() ? footage.at(following) : Optional.empty());
        try (Footage.Moment moment = decoded.get()) {
          writer.write(moment.job(), feedback.advance(moment.frame(), control), part(number));
        }
        framesDone.accept(following);
      }
      warnings.addAll(footage.warnings());
    } finally {
      var _ = next.thenAccept(unused -> unused.ifPresent(Footage.Moment::close));
    }
  }

  private RenderControl part(int number) {
    return timeline.times().isEndless()
        ? control.withProgress(_ -> {})
        : exporter.part(number, 1, timeline.frames());
  }
}
