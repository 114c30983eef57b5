package dev.moire.internal.gui.steps;

import atlantafx.base.controls.Spacer;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.History;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.model.StepCommands;
import dev.moire.internal.gui.widget.Widgets;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The snapshots, and every edit so far. Choosing an edit goes back or forward to it. */
public final class HistoryPane extends VBox {
  private static final PseudoClass UNDONE = PseudoClass.getPseudoClass("undone");

  private final StepCommands steps;
  private final ObjectProperty<Optional<Project.Snapshot>> compared;
  private final VBox snapshots = new VBox();
  private final ListView<History.State> list = Widgets.named("history", new ListView<>());
  private List<Project.Snapshot> shown = List.of();
  private boolean showing;

  public HistoryPane(
      EditorModel model, StepCommands steps, ObjectProperty<Optional<Project.Snapshot>> compared) {
    this.steps = steps;
    this.compared = compared;
    list.setFixedCellSize(26);
    list.setAccessibleText("History");
    list.setPrefHeight(0);
    list.setCellFactory(_ -> new StateCell(model.history()));
    list.getSelectionModel()
        .selectedIndexProperty()
        .subscribe(
            (_, index) -> {
              if (!showing && index.intValue() >= 0) {
                model.goTo(index.intValue());
              }
            });
    Button take =
        Widgets.wordButton("take-snapshot", Feather.CAMERA, "Take one", steps::takeSnapshot);
    getChildren()
        .addAll(
            Widgets.styled(
                Widgets.row(Widgets.label("Snapshots", "caption"), new Spacer(), take), "bar"),
            snapshots,
            Widgets.styled(Widgets.row(Widgets.label("Edits", "caption")), "bar"),
            Widgets.growing(list));

    model.onChange(() -> refresh(model));
  }

  private void refresh(EditorModel model) {
    showing = true;
    List<History.State> states = model.history().states();
    int position = model.history().position().get();
    if (list.getItems().size() != states.size()
        || !list.getItems().getLast().label().equals(states.getLast().label())) {
      list.getItems().setAll(states);
      list.scrollTo(Math.max(0, position - 3));
    }
    if (list.getSelectionModel().getSelectedIndex() != position) {
      list.getSelectionModel().clearAndSelect(position);
    }
    showing = false;
    if (!model.project().snapshots().equals(shown)) {
      shown = model.project().snapshots();
      showSnapshots();
    }
  }

  private void showSnapshots() {
    snapshots.getChildren().clear();
    for (Project.Snapshot snapshot : shown) {
      BooleanProperty comparing =
          Widgets.switchOf(
              compared.map(now -> now.equals(Optional.of(snapshot))),
              on -> compared.set(Optional.of(snapshot).filter(_ -> on)));
      snapshots
          .getChildren()
          .add(
              Widgets.styled(
                  Widgets.row(
                      Widgets.label(snapshot.name()),
                      new Spacer(),
                      Widgets.wordToggle("compare", Feather.COLUMNS, "Compare", comparing),
                      Widgets.iconButton(
                          "restore-snapshot",
                          Feather.CORNER_UP_LEFT,
                          "Return to this snapshot",
                          () -> steps.restore(snapshot)),
                      Widgets.iconButton(
                          "delete-snapshot",
                          Feather.TRASH_2,
                          "Delete this snapshot",
                          () -> steps.discard(snapshot))),
                  "snapshot"));
    }
  }

  private static final class StateCell extends ListCell<History.State> {
    private final History history;

    StateCell(History history) {
      this.history = history;
      setPrefWidth(0);
      setMnemonicParsing(false);
      history.position().subscribe((_, _) -> mark());
    }

    private void mark() {
      pseudoClassStateChanged(UNDONE, getIndex() > history.position().get());
    }

    @Override
    protected void updateItem(History.@Nullable State state, boolean empty) {
      super.updateItem(state, empty);
      setText(state == null ? null : state.label());
      mark();
    }
  }
}
