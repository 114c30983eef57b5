package dev.moire.internal.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.job.batch.Converter;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.syntax.ScriptException;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.file.Files;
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
        .animation(shot(), new Timeline(4, 25, Timeline.Course.PERIODIC), folder.resolve("f.png"));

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
    Shot shot = shot();
    var timeline = new Timeline(3, 25, Timeline.Course.ONCE);

    assertThatThrownBy(() -> exporter.animation(shot, timeline, folder.resolve(name)))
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
    Shot shot = shot();

    assertThatThrownBy(
            () ->
                new Exporter(ENGINE, Encoding.DEFAULT, control)
                    .still(shot, folder.resolve("a.gif")))
        .isInstanceOf(RenderException.class);
    released.complete(true);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  void streamsConvertToTheSameBytesAsFiles() throws Exception {
    Path input = folder.resolve("in.png");
    RenderControl control = RenderControl.standard();
    new Exporter(ENGINE, Encoding.DEFAULT, control).still(shot(), input);
    var out = new ByteArrayOutputStream();

    try (var recipe = new Recipe(steps("in(-xy)"), Setup.DEFAULT, new ImageDecoder()::read);
        InputStream in = Files.newInputStream(input)) {
      var converter = new Converter(ENGINE, recipe, Encoding.DEFAULT, Limits.DEFAULT);
      converter.convert(input, folder.resolve("out.jpg"), control);
      converter.convert(in, "in.png", out, "out.jpg", control);
    }

    assertThat(folder.resolve("out.jpg")).hasBinaryContent(out.toByteArray());
  }

  private static List<CheckedStep> steps(String body) throws ScriptException {
    return List.of(CheckedStep.of(Step.of(new FilterRef.Inline(body)), Catalogue.bundled()));
  }

  private static Shot shot() throws ScriptException {
    var link = new Link(steps("grayColor(x + t)").getFirst().script().main(), Map.of());
    return new Shot(
        new Chain(List.of(link)), List.of(), Setup.DEFAULT.withSize(new Size(9, 7)), Metadata.NONE);
  }
}
