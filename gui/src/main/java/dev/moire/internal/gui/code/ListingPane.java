package dev.moire.internal.gui.code;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.engine.Listing;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Pictures;
import dev.moire.internal.gui.model.RetainedBuffers;
import dev.moire.internal.gui.widget.LatestTask;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.tree.Filter;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.StackPane;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.util.UndoUtils;
import org.jspecify.annotations.Nullable;

/** One stage of the compilation of the whole stack. It works only while it is on show. */
public final class ListingPane extends StackPane implements AutoCloseable {
  private static final Duration REST = Duration.ofMillis(250);

  /** All that shapes the code; values and time do not. */
  private record Subject(Listing stage, List<Filter> code, RenderSettings settings) {}

  private final EditorModel model;
  private final Engine engine;
  private final ObservableValue<Optional<Listing>> stage;
  private final CodeArea area = Widgets.named("listing", new CodeArea());
  private final LatestTask worker = new LatestTask("listing");
  private @Nullable Subject subject;

  /** The stage is empty while the pane is hidden. */
  public ListingPane(EditorModel model, Engine engine, ObservableValue<Optional<Listing>> stage) {
    this.model = model;
    this.engine = engine;
    this.stage = stage;
    area.setEditable(false);
    area.setUndoManager(UndoUtils.noOpUndoManager());
    area.setAccessibleText("Listing");
    getChildren().add(new VirtualizedScrollPane<>(area));
    stage.subscribe(_ -> refresh());
    model.job().subscribe((_, _) -> refresh());
  }

  private void refresh() {
    if (stage.getValue().isEmpty() || model.job().get().isEmpty()) {
      return;
    }
    Frame frame = model.job().get().orElseThrow().still();
    var next =
        new Subject(
            stage.getValue().orElseThrow(), Pictures.filters(frame.picture()), frame.settings());
    if (next.equals(subject)) {
      return;
    }
    boolean sameStage = subject != null && subject.stage() == next.stage();
    subject = next;
    RetainedBuffers retained = Pictures.retain(frame.picture());
    worker.submit(
        cancellation -> {
          try (retained) {
            Tasks.pause(sameStage ? REST : Duration.ZERO, cancellation);
            return engine.explain(frame, next.stage());
          }
        },
        text -> show(text, sameStage ? area.getEstimatedScrollY() : 0),
        message -> show(message, 0));
  }

  private void show(String text, double scroll) {
    area.replaceText(text);
    area.moveTo(0);
    area.scrollToPixel(0, scroll);
  }

  @Override
  public void close() {
    worker.close();
    area.dispose();
  }
}
