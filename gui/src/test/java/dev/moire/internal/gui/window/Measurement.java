package dev.moire.internal.gui.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.document.Size;
import dev.moire.internal.gui.files.SystemPicker;
import dev.moire.internal.gui.model.Pictures;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.preview.PreviewPane;
import dev.moire.internal.gui.preview.Quality;
import dev.moire.internal.gui.store.Preferences;
import dev.moire.internal.scene.Frame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.control.Slider;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.stage.Stage;
import javafx.util.Subscription;
import org.fxmisc.richtext.CodeArea;
import org.testfx.util.WaitForAsyncUtils;

/**
 * Measures a photo in a real window whose picture is 1280x720: frames a second on the last slider
 * of a five-step look and on that of a twirl, the time from a keystroke to its picture, and memory
 * over many edits.
 */
public final class Measurement {
  private static final Size PICTURE = new Size(1280, 720);
  private static final Duration SLIDING = Duration.ofSeconds(5);
  private static final int KEYSTROKES = 100;
  private static final int EDITS = 2000;

  private final Stage stage = Ui.get(Stage::new);
  private final Editor editor;
  private int edits;

  private Measurement(String photo, Path config) {
    Start start = Start.parse(List.of("twirl", photo), config);
    editor = Ui.get(() -> Editor.open(stage, start, chosen -> new SystemPicker(stage, chosen)));
    Ui.settle(editor);
  }

  /** Takes the photo's path, and then {@code sliders} to measure nothing else. */
  public static void main(String[] arguments) throws IOException {
    System.setProperty("prism.lcdtext", "false");
    Path config = Files.createTempDirectory("moire");
    // With a low script panel the window fits a 1920x1080 screen.
    var preferences = new Preferences(config);
    preferences.put("size.code-pane", 170);
    preferences.save();
    var measurement = new Measurement(arguments[0], config);
    measurement.sizePicture();

    Project twirl = Ui.get(measurement.editor.model()::project);
    Ui.run(
        () ->
            measurement
                .editor
                .model()
                .edit("Look", twirl.withDocument(FiveSteps.LOOK), "vignette"));
    measurement.measureSlider("Five steps", "amount", 0.5, 0.4);
    Ui.run(() -> measurement.editor.model().goTo(0));
    measurement.editor.engine().forgetStages();
    measurement.measureSlider("Twirl", "angle", 230, 170);
    if (arguments.length == 1) {
      System.out.println(measurement.typeWithPauses());
      measurement.editOnAndOn();
    }
    Ui.run(measurement.stage::hide);
    try (Stream<Path> files = Files.walk(config)) {
      files.sorted(Comparator.reverseOrder()).forEach(file -> file.toFile().delete());
    }
    Platform.exit();
  }

  /** Zooms so that the photo fills the preview, and sizes the window around that. */
  private void sizePicture() {
    Region preview = editor.preview();
    Ui.run(
        () -> {
          stage.setMaximized(false);
          stage.setX(0);
          stage.setY(0);
        });
    Ui.eventually(
        () -> {
          double wider = PICTURE.width() - preview.getWidth();
          double higher = PICTURE.height() - preview.getHeight();
          stage.setWidth(stage.getWidth() - stage.getScene().getWidth() + rootWidth() + wider);
          stage.setHeight(stage.getHeight() - stage.getScene().getHeight() + rootHeight() + higher);
          assertThat(List.of(wider, higher)).as("room for a %s preview", PICTURE).containsOnly(0.0);
        });
    Ui.run(editor.preview()::zoomIn);
    Ui.settle(editor);
    Image shown = Ui.get(() -> node("#picture", ImageView.class).getImage());
    System.out.printf(
        Locale.ROOT,
        "A %s photo, shown on %.0fx%.0f pixels, with %d processors%n",
        Ui.get(() -> editor.model().job().get().orElseThrow().canvas()),
        shown.getWidth(),
        shown.getHeight(),
        Runtime.getRuntime().availableProcessors());
    WaitForAsyncUtils.sleep(SLIDING.toSeconds(), TimeUnit.SECONDS);
  }

  private double rootWidth() {
    return stage.getScene().getRoot().getLayoutBounds().getWidth();
  }

  private double rootHeight() {
    return stage.getScene().getRoot().getLayoutBounds().getHeight();
  }

  private <N extends Node> N node(String query, Class<N> type) {
    return type.cast(stage.getScene().lookup(query));
  }

  /** The first run warms the JVM up. */
  private void measureSlider(String title, String parameter, double middle, double swing) {
    Ui.settle(editor);
    slide(parameter, middle, swing);
    System.out.println(title + ": " + slide(parameter, middle, swing));
  }

  private static Duration cpuTime() {
    return ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO);
  }

  /** Moves a slider 125 times a second, as a mouse does, and counts what that gives. */
  private String slide(String parameter, double middle, double swing) {
    Slider slider = Ui.get(() -> node("#parameter-" + parameter, Slider.class));
    List<PreviewPane.Shown> frames = new ArrayList<>();
    Set<Integer> drawn = new HashSet<>();
    Runnable pulse = () -> drawn.add(frames.size());
    Subscription counting =
        Ui.get(() -> editor.preview().shown().subscribe((_, now) -> frames.add(now.orElseThrow())));
    Ui.run(() -> stage.getScene().addPostLayoutPulseListener(pulse));
    int compilations = editor.engine().statistics().compilations();
    int stages = editor.engine().statistics().stages();
    var waiting = new AtomicBoolean();
    Duration cpu = cpuTime();
    long start = System.nanoTime();
    for (long due = start; due < start + SLIDING.toNanos(); due += 8_000_000) {
      java.util.concurrent.locks.LockSupport.parkNanos(due - System.nanoTime());
      double value = middle + swing * Math.sin((due - start) / 3e8);
      // The system too joins the moves that a busy window has not yet taken.
      if (waiting.compareAndSet(false, true)) {
        Platform.runLater(
            () -> {
              waiting.set(false);
              slider.setValue(value);
            });
      }
    }
    Ui.run(
        () -> {
          counting.unsubscribe();
          stage.getScene().removePostLayoutPulseListener(pulse);
        });
    double seconds = (System.nanoTime() - start) / 1e9;
    Duration used = cpuTime().minus(cpu);
    Ui.settle(editor);
    return String.format(
        Locale.ROOT,
        "%.1f frames rendered a second (%d of %d as drafts), %.1f drawn, %d compilations, %d"
            + " stages, %.1f ms of CPU a frame",
        frames.size() / seconds,
        frames.stream().filter(frame -> frame.quality() == Quality.DRAFT).count(),
        frames.size(),
        (drawn.size() - 1) / seconds,
        editor.engine().statistics().compilations() - compilations,
        editor.engine().statistics().stages() - stages,
        (double) used.toMillis() / frames.size());
  }

  private String typeWithPauses() {
    double[] times = new double[KEYSTROKES];
    for (int i = 0; i < times.length; i++) {
      // From the middle of a burst to a fresh start.
      WaitForAsyncUtils.sleep(i % 5 * 100L, TimeUnit.MILLISECONDS);
      times[i] = edit() / 1e6;
    }
    Arrays.sort(times);
    return String.format(
        Locale.ROOT,
        "Keystroke to picture: median %.0f ms, 95th percentile %.0f ms, longest %.0f ms",
        times[KEYSTROKES / 2],
        times[KEYSTROKES * 95 / 100],
        times[KEYSTROKES - 1]);
  }

  /** Changes the code so that it needs a new kernel, and times until a pulse has its picture. */
  private long edit() {
    var drawn = new CompletableFuture<Long>();
    CodeArea code = Ui.get(() -> node("#code", CodeArea.class));
    Runnable pulse =
        () -> {
          Frame frame = editor.preview().shown().get().orElseThrow().frame();
          if (Pictures.filters(frame.picture()).getFirst().source().text().equals(code.getText())) {
            drawn.complete(System.nanoTime());
          }
        };
    long start = System.nanoTime();
    Ui.run(
        () -> {
          Matcher exponent = Pattern.compile("\\^ ([\\d.]+)").matcher(code.getText());
          assertThat(exponent.find()).as("the twirl has an exponent").isTrue();
          code.replaceText(exponent.start(1), exponent.end(1), "2." + (10_000 + ++edits));
          stage.getScene().addPostLayoutPulseListener(pulse);
        });
    long end = drawn.orTimeout(1, TimeUnit.MINUTES).join();
    Ui.run(() -> stage.getScene().removePostLayoutPulseListener(pulse));
    return end - start;
  }

  private void editOnAndOn() throws IOException {
    for (int done = 0; done <= EDITS; done++) {
      if (done % (EDITS / 4) == 0) {
        Ui.settle(editor);
        System.out.println("After " + done + " edits: " + memory());
      }
      edit();
    }
  }

  /** The resident size is Linux's figure, which counts native memory too. */
  private static String memory() throws IOException {
    System.gc();
    WaitForAsyncUtils.sleep(2, TimeUnit.SECONDS);
    long heap = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    Path status = Path.of("/proc/self/status");
    Matcher resident =
        Pattern.compile("VmRSS:\\s*(\\d+)")
            .matcher(Files.exists(status) ? Files.readString(status) : "");
    return (heap >> 20)
        + " MB of live heap"
        + (resident.find()
            ? ", " + (Long.parseLong(resident.group(1)) >> 10) + " MB resident"
            : "");
  }
}
