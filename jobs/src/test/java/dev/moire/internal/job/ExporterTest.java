package dev.moire.internal.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Size;
import dev.moire.internal.document.Step;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.job.batch.BatchPlan;
import dev.moire.internal.job.batch.Converter;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.syntax.ScriptException;
import java.io.ByteArrayOutputStream;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ExporterTest {
  private static final Engine ENGINE = new Engine();

  @TempDir Path folder;

  @AfterAll
  static void closeEngine() {
    ENGINE.close();
  }

  @Test
  void progressCoversAWholeAnimationOnce() throws ScriptException {
    List<Double> shares = new CopyOnWriteArrayList<>();
    RenderControl control = RenderControl.standard().withThreads(1).withProgress(shares::add);

    new Exporter(ENGINE, Encoding.DEFAULT, control)
        .animation(job(), new Timeline(4, 25, Timeline.Course.PERIODIC), folder.resolve("f.png"));

    assertThat(shares).isSorted().contains(0.25, 0.5, 0.75).endsWith(1.0);
  }

  @ParameterizedTest
  @ValueSource(strings = {"f.gif", "f.png"})
  void cancellingRemovesTheUnfinishedFileBeforeItReturns(String name) throws ScriptException {
    var cancellation = new Cancellation();
    var leftAfterCancel = new CompletableFuture<String[]>();
    RenderControl control =
        RenderControl.standard()
            .withCancellation(cancellation)
            .withProgress(
                _ -> {
                  cancellation.cancel();
                  leftAfterCancel.complete(folder.toFile().list());
                });
    var exporter = new Exporter(ENGINE, Encoding.DEFAULT, control);
    Job job = job();
    var timeline = new Timeline(3, 25, Timeline.Course.ONCE);

    assertThatThrownBy(() -> exporter.animation(job, timeline, folder.resolve(name)))
        .isInstanceOf(RenderException.class);
    assertThat(leftAfterCancel.join()).isEmpty();
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  @Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void cancellingDoesNotWaitForWorkThatIgnoresIt() throws ScriptException {
    var cancellation = new Cancellation();
    var released = new CompletableFuture<Boolean>();
    RenderControl control =
        RenderControl.standard()
            .withCancellation(cancellation)
            .withProgress(
                _ -> {
                  cancellation.cancel();
                  released.join();
                });
    Job job = job();

    assertThatThrownBy(
            () ->
                new Exporter(ENGINE, Encoding.DEFAULT, control).still(job, folder.resolve("a.gif")))
        .isInstanceOf(RenderException.class);
    released.complete(true);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void streamsConvertToTheSameBytesAsFiles() throws Exception {
    Path input = folder.resolve("in.png");
    RenderControl control = RenderControl.standard();
    new Exporter(ENGINE, Encoding.DEFAULT, control).still(job(), input);
    var out = new ByteArrayOutputStream();

    try (var document =
        new OpenDocument(bound("in(-xy)", Setup.DEFAULT), new ImageDecoder()::read)) {
      var converter = new Converter(ENGINE, document, Encoding.DEFAULT, JobLimits.DEFAULT);
      converter.convert(
          input,
          new ExportTarget.ToFile(folder.resolve("out.jpg")),
          BatchPlan.Existing.REFUSE,
          control);
      converter.convert(
          input, new ExportTarget.ToStream(out, "out.jpg"), BatchPlan.Existing.REFUSE, control);
    }

    assertThat(folder.resolve("out.jpg")).hasBinaryContent(out.toByteArray());
  }

  private static BoundDocument bound(String body, Setup setup) throws ScriptException {
    return StepChecker.of(Catalogue.bundled())
        .bind(Document.of(List.of(Step.of(new FilterRef.Inline(body))), setup));
  }

  private static Job job() throws ScriptException {
    return new Job(
        bound("grayColor(x + t)", Setup.DEFAULT.withSize(new Size(9, 7))), List.of(), Map.of());
  }
}
