package dev.moire.internal.gui.files;

import dev.moire.internal.document.Job;
import dev.moire.internal.document.Words;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.Pictures;
import dev.moire.internal.gui.model.RetainedBuffers;
import dev.moire.internal.gui.widget.LatestTask;
import dev.moire.internal.imaging.clip.FrameNames;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.ExportTarget;
import dev.moire.internal.job.Exporter;
import dev.moire.internal.job.Footage;
import dev.moire.internal.job.JobLimits;
import dev.moire.internal.job.Timeline;
import dev.moire.internal.job.TimelineRequest;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.RenderControl;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ReadOnlyBooleanProperty;
import javafx.beans.property.ReadOnlyBooleanWrapper;
import javafx.beans.property.ReadOnlyDoubleProperty;
import javafx.beans.property.ReadOnlyDoubleWrapper;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;

/** Writes the picture at full size in the background, while the user goes on editing. */
public final class Exports implements AutoCloseable {
  private static final ButtonType EXPORT = new ButtonType("Export…", ButtonBar.ButtonData.OK_DONE);

  private final EditorContext context;
  private final ExportForm still = new ExportForm.Still();
  private final ExportForm animation = new ExportForm.Animation();
  private final FolderForm folder;
  private final LatestTask worker = new LatestTask("export");
  private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
  private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper();

  public Exports(EditorContext context) {
    this.context = context;
    folder = new FolderForm(context);
  }

  public ReadOnlyBooleanProperty running() {
    return running.getReadOnlyProperty();
  }

  /** In 0..1. */
  public ReadOnlyDoubleProperty progress() {
    return progress.getReadOnlyProperty();
  }

  /** An animation of a clip or if a value has keys, and else an image. */
  public void usual() {
    export(
        context
                .model()
                .job()
                .get()
                .filter(job -> job.document().isAnimated() || Footage.lead(job).isPresent())
                .isPresent()
            ? animation
            : still);
  }

  public void image() {
    export(still);
  }

  public void animation() {
    export(animation);
  }

  /** Applies the steps to each image of a folder. */
  public void folder() {
    if (!running.get()) {
      context
          .agreedJob()
          .flatMap(job -> folder.ask(job.document()))
          .ifPresent(
              batch ->
                  run(
                      "the folder",
                      batch::run,
                      summary -> {
                        finish(summary.headline());
                        if (!summary.remarks().isEmpty()) {
                          context.dialogs().error(summary.headline(), summary.remarks());
                        }
                      }));
    }
  }

  /** The unfinished file is gone when this returns. */
  public void cancel() {
    if (running.get()) {
      worker.cancel();
      running.set(false);
      context.notice().set("The export was cancelled");
    }
  }

  private void export(ExportForm options) {
    if (running.get()) {
      return;
    }
    context
        .agreedJob()
        .filter(job -> askOptions(options, job))
        .flatMap(_ -> askTarget(options))
        .ifPresent(
            file -> {
              // The size belongs to the document, so that the command line gives the same pixels.
              context
                  .model()
                  .edit(
                      "Size of the export", project -> project.withSetup(options.size()::applyTo));
              context
                  .model()
                  .job()
                  .get()
                  .ifPresentOrElse(
                      job -> start(job, options, file),
                      () -> context.notice().set("Nothing was exported, as there is no picture"));
            });
  }

  private boolean askOptions(ExportForm options, Job job) {
    options.prepare(job, context.model().project());
    return context.dialogs().fill(options.title(), "", options.form(), EXPORT);
  }

  private Optional<Path> askTarget(ExportForm options) {

    List<String> extensions =
        Stream.concat(Stream.of(options.extension()), options.alternatives().stream())
            .distinct()
            .toList();
    return context
        .chooseTarget(
            options.title(),
            new FileKind("Images and animations", extensions),
            context.photoPrefix() + context.stackName() + "." + options.extension())
        .filter(target -> mayWriteFrames(options, target));
  }

  /** Numbered frames have names that the chooser has not seen. */
  private boolean mayWriteFrames(ExportForm options, Path target) {
    String name = String.valueOf(target.getFileName());
    if (options.timeline().isEmpty() || options.encoding().containerOf(name).isPresent()) {
      return true;
    }
    int count = options.timeline().orElseThrow().frames();
    FrameNames names = FrameNames.of(name, count);
    List<Path> taken =
        IntStream.range(0, count)
            .mapToObj(number -> target.resolveSibling(names.name(number)))
            .filter(Files::exists)
            .toList();
    return taken.isEmpty()
        || (taken.stream().allMatch(context::isNoInput)
            && context
                .dialogs()
                .confirm(
                    "Replace " + Words.count(taken.size(), "file") + "?",
                    "The first of them is " + taken.getFirst().getFileName() + ".",
                    "Replace"));
  }

  private void start(Job job, ExportForm options, Path target) {
    Encoding encoding = options.encoding();
    Optional<Timeline> timeline = options.timeline();
    RetainedBuffers retained =
        new RetainedBuffers(job.inputs().stream().map(image -> image.pixels()).toList());
    RetainedBuffers bound = Pictures.retain(job.still().picture());
    run(
        String.valueOf(target.getFileName()),
        watched -> {
          // Each frame of an animation has stages of its own, which would push the preview's out.
          try (retained;
              bound;
              var streaming = new Engine()) {
            JobLimits.DEFAULT.check(job);
            List<String> warnings =
                timeline
                    .map(
                        frames ->
                            new Exporter(streaming, encoding, watched)
                                .animation(job, frames, target))
                    .orElseGet(
                        () ->
                            new Exporter(context.engine(), encoding, watched)
                                .export(
                                    job,
                                    TimelineRequest.WHOLE.withMoment(),
                                    new ExportTarget.ToFile(target),
                                    _ -> {}));
            return String.join(
                "; ",
                Stream.concat(Stream.of("Exported " + target.getFileName()), warnings.stream())
                    .toList());
          }
        },
        this::finish);
  }

  private <T> void run(String subject, Function<RenderControl, T> work, Consumer<T> onDone) {
    running.set(true);
    progress.set(0);
    context.notice().set("Exporting " + subject + "…");
    worker.submit(
        cancellation -> work.apply(watched(cancellation)),
        onDone,
        message -> {
          finish("");
          context.dialogs().error("Cannot export " + subject, message);
        });
  }

  /** Tells the UI thread of each new percent, and not of each tile. */
  private RenderControl watched(Cancellation cancellation) {
    var told = new AtomicInteger();
    return RenderControl.standard()
        .withCancellation(cancellation)
        .withProgress(
            share -> {
              int percent = (int) (share * 100);
              if (told.getAndSet(percent) != percent && !cancellation.isCancelled()) {
                Platform.runLater(() -> progress.set(share));
              }
            });
  }

  private void finish(String notice) {
    running.set(false);
    context.notice().set(notice);
  }

  @Override
  public void close() {
    worker.close();
  }
}
