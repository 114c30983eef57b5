package dev.moire.internal.gui.code;

import atlantafx.base.theme.Styles;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Position;
import dev.moire.internal.syntax.Span;
import java.util.function.Consumer;
import javafx.beans.binding.Bindings;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The errors and warnings of the selected script. Choosing one goes to its place. */
final class ProblemList extends ListView<Diagnostic> {
  private static final double ROW_HEIGHT = 24;
  private static final int MAX_ROWS = 3;

  private final EditorModel model;
  private final Consumer<Span> reveal;

  ProblemList(EditorModel model, Consumer<Span> reveal) {
    this.model = model;
    this.reveal = reveal;
    setId("problems");
    setAccessibleText("Problems. Enter goes to one.");
    setFixedCellSize(ROW_HEIGHT);
    setMinHeight(USE_PREF_SIZE);
    setCellFactory(_ -> new ProblemCell());
    Widgets.shownWhile(Bindings.isNotEmpty(getItems()), this);
    model
        .selected()
        .flatMap(StepScript::checked)
        .subscribe(
            checked -> {
              getItems().setAll(checked.diagnostics());
              setPrefHeight(Math.min(getItems().size(), MAX_ROWS) * ROW_HEIGHT + 3);
            });
    setOnMouseClicked(_ -> revealSelected());
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER) {
            revealSelected();
          }
        });
  }

  void next() {
    if (!getItems().isEmpty()) {
      int index = (getSelectionModel().getSelectedIndex() + 1) % getItems().size();
      getSelectionModel().select(index);
      scrollTo(index);
      revealSelected();
    }
  }

  private void revealSelected() {
    Diagnostic problem = getSelectionModel().getSelectedItem();
    if (problem != null && isInText(problem)) {
      reveal.accept(problem.span());
    }
  }

  /** A problem may also lie in a library file that the script calls. */
  private boolean isInText(Diagnostic problem) {
    return model.selected().get().problemsInText().contains(problem);
  }

  private final class ProblemCell extends ListCell<Diagnostic> {
    ProblemCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Diagnostic problem, boolean empty) {
      super.updateItem(problem, empty);
      setGraphic(problem == null ? null : describe(problem));
      setTooltip(
          problem == null
              ? null
              : Widgets.tooltip((problem.message() + "\n" + problem.hint()).strip()));
    }

    private Node describe(Diagnostic problem) {
      FontIcon icon =
          problem.severity() == Diagnostic.Severity.ERROR
              ? Widgets.styled(new FontIcon(Feather.X_CIRCLE), Styles.DANGER)
              : Widgets.styled(new FontIcon(Feather.ALERT_TRIANGLE), Styles.WARNING);
      Position position = problem.position();
      String where =
          isInText(problem) ? position.line() + ":" + position.column() : problem.location();
      Label place = Widgets.label(where, "mono", Styles.TEXT_MUTED);
      place.setMinWidth(USE_PREF_SIZE);
      Label hint =
          Widgets.growing(Widgets.label(Widgets.oneLine(problem.hint()), Styles.TEXT_MUTED));
      hint.setPrefWidth(0);
      hint.setMinWidth(0);
      return Widgets.row(icon, place, Widgets.label(problem.message()), hint);
    }
  }
}
