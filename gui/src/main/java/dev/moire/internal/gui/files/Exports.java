package dev.moire.internal.gui.files;

import dev.moire.internal.document.Job;
import dev.moire.internal.document.Size;
import dev.moire.internal.document.Words;
import dev.moire.internal.gui.model.Lease;
import dev.moire.internal.gui.model.Photo;
import dev.moire.internal.gui.model.Pictures;
import dev.moire.internal.gui.widget.Latest;
import dev.moire.internal.imaging.clip.FrameNames;
import dev.moire.internal.job.Encoding;
import dev.moire.internal.job.Exporter;
import dev.moire.internal.job.JobLimits;
import dev.moire.internal.job.Timeline;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.RenderControl;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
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
  private final Latest worker = new Latest("export");
  private final ReadOnlyBooleanWrapper running = new ReadOnlyBooleanWrapper();
  private final ReadOnlyDoubleWrapper progress = new ReadOnlyDoubleWrapper();

  public Exports(EditorContext context) {
    this.context = context;
  }

  public ReadOnlyBooleanProperty running() {
    return running.getReadOnlyProperty();
  }

  /** In 0..1. */
  public ReadOnlyDoubleProperty progress() {
    return progress.getReadOnlyProperty();
  }

  public void image() {
    export(still);
  }

  public void animation() {
    export(animation);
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
        .filter(job -> askOptions(options, job.canvas()))
        .flatMap(_ -> askTarget(options))
        // An image may have finished opening, and the old one closed, while the user was asked.
        .ifPresent(file -> context.model().job().get().ifPresent(s -> start(s, options, file)));
  }

  private boolean askOptions(ExportForm options, Size canvas) {
    String size = canvas.width() + " × " + canvas.height() + " pixels";
    return context.dialogs().fill(options.title(), size, options.form(), EXPORT);
  }

  private Optional<Path> askTarget(ExportForm options) {
    String input =
        context
            .model()
            .input()
            .get()
            .flatMap(Photo::file)
            .map(file -> String.valueOf(file.getFileName()).replaceFirst("\\.[^.]*$", "") + "-")
            .orElse("");
    List<String> extensions =
        Stream.concat(Stream.of(options.extension()), options.alternatives().stream())
            .distinct()
            .toList();
    return context
        .chooseTarget(
            options.title(),
            new FileKind("Images and animations", extensions),
            input + context.stackName() + "." + options.extension())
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
    Lease lease = new Lease(job.inputs().stream().map(image -> image.pixels()).toList());
    Lease bound = Pictures.lease(job.still().picture());
    running.set(true);
    progress.set(0);
    context.notice().set("Exporting " + target.getFileName() + "…");
    worker.submit(
        cancellation -> {
          try (lease;
              bound) {
            JobLimits.DEFAULT.enforce(
                job,
                watched(cancellation),
                control -> {
                  var exporter = new Exporter(context.engine(), encoding, control);
                  timeline.ifPresentOrElse(
                      frames -> exporter.animation(job, frames, target),
                      () -> exporter.still(job, target));
                });
            return "Exported " + target.getFileName();
          }
        },
        this::finish,
        message -> {
          finish("");
          context.dialogs().error("Cannot export " + target.getFileName(), message);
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
