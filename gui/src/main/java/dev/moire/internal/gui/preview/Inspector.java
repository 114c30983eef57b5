package dev.moire.internal.gui.preview;

import dev.moire.internal.document.Job;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.engine.Inspection;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Pictures;
import dev.moire.internal.gui.model.RetainedBuffers;
import dev.moire.internal.gui.widget.LatestTask;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.scene.Frame;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.beans.value.ObservableValue;

/** The pixel that the user chose, and what happens there. It follows changes of the document. */
public final class Inspector implements AutoCloseable {
  /** The most sample positions that are marked. */
  private static final int MAX_MARKS = 256;

  /** A pixel of the canvas, counted from the top left. */
  public record Pixel(int column, int row) {}

  private final EditorModel model;
  private final Engine engine;
  private final LatestTask worker = new LatestTask("inspector");
  private final ReadOnlyObjectWrapper<Optional<Pixel>> pixel =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final ReadOnlyObjectWrapper<Optional<Inspection>> inspection =
      new ReadOnlyObjectWrapper<>(Optional.empty());
  private final ReadOnlyStringWrapper failure = new ReadOnlyStringWrapper("");

  private final ObservableValue<Boolean> wanted;

  /** A click inspects only while that is wanted. */
  public Inspector(EditorModel model, Engine engine, ObservableValue<Boolean> wanted) {
    this.wanted = wanted;
    wanted.subscribe(
        (_, _) -> {
          if (!isWanted()) {
            clear();
          }
        });
    this.model = model;
    this.engine = engine;
    model.viewedJob().subscribe((_, _) -> inspect());
  }

  public ReadOnlyObjectProperty<Optional<Pixel>> pixel() {
    return pixel.getReadOnlyProperty();
  }

  ReadOnlyObjectProperty<Optional<Inspection>> inspection() {
    return inspection.getReadOnlyProperty();
  }

  /** Why the pixel has no inspection, or the empty string. */
  ReadOnlyStringProperty failure() {
    return failure.getReadOnlyProperty();
  }

  /** The first samples that are at a position. */
  List<Inspection.Sample> samples() {
    return inspection.get().stream()
        .flatMap(found -> found.samples().stream())
        .filter(sample -> Float.isFinite(sample.column()) && Float.isFinite(sample.row()))
        .limit(MAX_MARKS)
        .toList();
  }

  /** Inspects a pixel, or nothing if it is not on the canvas. */
  void choose(int column, int row) {
    pixel.set(Optional.of(new Pixel(column, row)).filter(this::isOnCanvas));
    inspect();
  }

  void nudge(int right, int down) {
    pixel
        .get()
        .map(old -> new Pixel(old.column() + right, old.row() + down))
        .filter(this::isOnCanvas)
        .ifPresent(next -> choose(next.column(), next.row()));
  }

  void clear() {
    worker.cancel();
    pixel.set(Optional.empty());
    inspection.set(Optional.empty());
  }

  private boolean isOnCanvas(Pixel place) {
    return model
        .viewedJob()
        .get()
        .map(Job::canvas)
        .filter(canvas -> place.column() >= 0 && place.column() < canvas.width())
        .filter(canvas -> place.row() >= 0 && place.row() < canvas.height())
        .isPresent();
  }

  private void inspect() {
    if (model.viewedJob().get().isEmpty()) {
      return;
    }
    if (pixel.get().filter(this::isOnCanvas).isEmpty()) {
      clear();
      return;
    }
    Pixel place = pixel.get().orElseThrow();
    Frame frame = model.viewedJob().get().orElseThrow().still();
    RetainedBuffers retained = Pictures.retain(frame.picture());
    worker.submit(
        cancellation -> {
          try (retained) {
            Tasks.pause(Duration.ofMillis(40), cancellation);
            return engine.inspect(frame, place.column(), place.row(), cancellation);
          }
        },
        found -> {
          failure.set("");
          inspection.set(Optional.of(found));
        },
        message -> {
          failure.set(message);
          inspection.set(Optional.empty());
        });
  }

  @Override
  public void close() {
    worker.close();
  }

  boolean isWanted() {
    return wanted.getValue();
  }
}
