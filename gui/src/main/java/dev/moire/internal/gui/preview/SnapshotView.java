package dev.moire.internal.gui.preview;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.widget.Widgets;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.Rectangle;
import org.kordamp.ikonli.feather.Feather;

/** A snapshot beside the preview, at the same zoom and place. */
public final class SnapshotView extends StackPane implements AutoCloseable {
  private final EditorModel model;
  private final PreviewPane preview;
  private final RenderedView picture;
  private final ObjectProperty<Optional<Project.Snapshot>> compared =
      new SimpleObjectProperty<>(Optional.empty());

  public SnapshotView(EditorModel model, PreviewPane preview, Engine engine) {
    this.model = model;
    this.preview = preview;
    picture = new RenderedView("snapshot-picture", model, engine, model.notice()::set);
    Label name = Widgets.label("");
    name.textProperty().bind(compared.map(now -> now.map(Project.Snapshot::name).orElse("")));
    HBox caption =
        Widgets.styled(
            Widgets.row(
                name,
                Widgets.iconButton(
                    "stop-comparing",
                    Feather.X,
                    "Stop comparing",
                    () -> compared.set(Optional.empty()))),
            "floating");
    caption.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    setAlignment(Pos.BOTTOM_CENTER);
    setMinSize(80, 80);
    setPrefSize(80, 80);
    getChildren().addAll(picture, caption);
    Widgets.shownWhile(compared.map(Optional::isPresent), this);
    layoutBoundsProperty()
        .subscribe(bounds -> setClip(new Rectangle(bounds.getWidth(), bounds.getHeight())));
    compared.subscribe((_, _) -> refresh());
    preview.geometry().subscribe((_, _) -> refresh());
    model.onChange(this::refresh);
  }

  /** The snapshot on show, if any. */
  public ObjectProperty<Optional<Project.Snapshot>> compared() {
    return compared;
  }

  private void refresh() {
    compared.set(compared.get().filter(model.project().snapshots()::contains));
    compared
        .get()
        .flatMap(
            snapshot ->
                model
                    .input()
                    .get()
                    .flatMap(photo -> model.jobOf(snapshot.document(), photo.decoded())))
        .ifPresent(
            job -> {
              PreviewGeometry view = preview.geometry().getValue();
              picture.request(
                  job,
                  job.canvas().equals(view.canvas())
                      ? view
                      : PreviewGeometry.fitting(view.pane(), job.canvas()),
                  preview.density());
            });
  }

  @Override
  public void close() {
    picture.close();
  }
}
