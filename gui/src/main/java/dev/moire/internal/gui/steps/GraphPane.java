package dev.moire.internal.gui.steps;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.GraphLayout;
import dev.moire.internal.gui.model.StepCommands;
import dev.moire.internal.gui.widget.Widgets;
import java.util.Map;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/**
 * The steps as a graph of nodes, under a bar with its commands. It works only while it is on show.
 */
public final class GraphPane extends VBox implements AutoCloseable {
  private final GraphDrawing drawing;
  private final GraphView view;
  private final NodeThumbnails thumbnails;

  /** The actions open the library to add a step, and save the graph as a filter. */
  public GraphPane(
      EditorModel model,
      StepCommands steps,
      ObservableValue<Boolean> previewBusy,
      Runnable add,
      Runnable save) {
    drawing = new GraphDrawing(model);
    view = new GraphView(model, steps, drawing);
    thumbnails =
        new NodeThumbnails(
            model,
            Bindings.createBooleanBinding(
                () -> previewBusy.getValue() || getScene() == null, previewBusy, sceneProperty()));
    setId("graph-pane");
    Runnable tidy =
        () -> {
          model.edit("Tidy the graph", project -> GraphLayout.placed(project, Map.of()));
          view.fit();
        };
    getChildren()
        .addAll(
            Widgets.styled(
                Widgets.row(
                    Widgets.label("Graph", Styles.TEXT_BOLD),
                    new Spacer(),
                    Widgets.wordButton("graph-add", Feather.PLUS, "Add", add),
                    Widgets.wordButton("graph-tidy", Feather.GRID, "Tidy", tidy),
                    Widgets.wordButton("graph-save", Feather.BOOKMARK, "Save as a filter", save),
                    Widgets.iconButton(
                        "graph-zoom-out",
                        Feather.ZOOM_OUT,
                        "Zoom out",
                        () -> view.zoomAboutMiddle(0.8)),
                    Widgets.iconButton(
                        "graph-zoom-in",
                        Feather.ZOOM_IN,
                        "Zoom in",
                        () -> view.zoomAboutMiddle(1.25)),
                    Widgets.iconButton(
                        "graph-fit", Feather.MAXIMIZE, "Show the whole graph", view::fit)),
                "bar"),
            Widgets.growing(view));
    thumbnails.images().subscribe(() -> drawing.showThumbnails(thumbnails.images()));
    sceneProperty().subscribe((_, _) -> refresh());
    model.onChange(this::refresh);
  }

  private void refresh() {
    if (getScene() != null) {
      drawing.refresh();
      thumbnails.refresh();
      drawing.showThumbnails(thumbnails.images());
      view.follow();
    }
  }

  @Override
  public void close() {
    thumbnails.close();
  }
}
