package dev.moire.internal.gui.steps;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.moire.internal.document.BlendMode;
import dev.moire.internal.document.Compositing;
import dev.moire.internal.document.Step;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.Project;
import dev.moire.internal.gui.model.StepCommands;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.gui.model.ValueRef;
import dev.moire.internal.gui.model.Wiring;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.param.Setting;
import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.css.PseudoClass;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The steps, first to last, each with a switch. Dragging one moves it. */
public final class StepList extends ListView<StepList.Row> {
  private static final double ROW_HEIGHT = 28;
  private static final int MAX_ROWS = 6;
  private static final PseudoClass DROP_ABOVE = PseudoClass.getPseudoClass("drop-above");
  private static final PseudoClass DROP_BELOW = PseudoClass.getPseudoClass("drop-below");

  /**
   * All that is shown of a step.
   *
   * @param note such as its opacity and blend mode
   * @param trouble why it is marked, or the empty string
   */
  public record Row(
      String name, boolean enabled, boolean seen, boolean masked, String note, String trouble) {}

  private final EditorModel model;
  private final StepCommands steps;
  private final StepMenu menu;

  /** Where the step that is being dragged would go; negative if none is. */
  private final IntegerProperty dropAt = new SimpleIntegerProperty(-1);

  private boolean showing;

  public StepList(EditorModel model, StepCommands steps) {
    this.model = model;
    this.steps = steps;
    menu = new StepMenu(model, steps);
    setId("stack");
    setAccessibleText("Steps. Space switches one on or off.");
    setFixedCellSize(ROW_HEIGHT);
    setCellFactory(_ -> new StepCell());
    setMinHeight(USE_PREF_SIZE);
    getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            (_, row) -> {
              if (!showing && row != null) {
                model.selected().set(model.script(row.name()));
              }
            });
    addEventFilter(KeyEvent.KEY_PRESSED, event -> menu.press(event, this));
    addEventFilter(
        MouseEvent.MOUSE_RELEASED,
        _ -> {
          int target = dropAt.get();
          dropAt.set(-1);
          if (target >= 0 && target != getSelectionModel().getSelectedIndex()) {
            steps.move(model.selectedName(), target);
          }
        });
    setOnContextMenuRequested(event -> menu.show(this, event.getScreenX(), event.getScreenY()));
    model.onChange(this::follow);
  }

  private void follow() {
    showing = true;
    Wiring wiring = model.wiring();
    Set<String> seen = wiring.upstream(wiring.output());
    List<Row> rows = model.project().steps().stream().map(step -> row(step, seen)).toList();
    if (rows.size() != getItems().size()) {
      getItems().setAll(rows);
      setPrefHeight(Math.clamp(rows.size(), 2, MAX_ROWS) * ROW_HEIGHT + 2);
    }
    IntStream.range(0, rows.size())
        .filter(i -> !rows.get(i).equals(getItems().get(i)))
        .forEach(i -> getItems().set(i, rows.get(i)));
    int selected = wiring.indexOf(model.selectedName());
    if (selected != getSelectionModel().getSelectedIndex()) {
      getSelectionModel().clearAndSelect(selected);
      scrollTo(Math.max(0, selected + 1 - MAX_ROWS));
    }
    showing = false;
  }

  private Row row(Step step, Set<String> seen) {
    String name = Project.nameOf(step);
    StepScript script = model.script(name);
    Compositing compositing = step.compositing().orElse(Compositing.NEUTRAL);
    var note = new StringJoiner(" ");
    if (compositing.mode() != BlendMode.NORMAL) {
      note.add(Labels.of(compositing.mode()));
    }
    if (step.compositing().isPresent()
        && model.get(ValueRef.opacityOf(name)) instanceof Setting.Scalar(float opacity)
        && opacity < 1) {
      note.add(Math.round(opacity * 100) + "%");
    }
    if (script.isEdited()) {
      note.add("edited");
    }
    return new Row(
        name,
        step.enabled(),
        seen.contains(name),
        compositing.mask().isPresent(),
        note.toString(),
        model.lack(step).orElse(script.hasErrors() ? "its script has errors" : ""));
  }

  private final class StepCell extends ListCell<Row> {
    private final CheckBox enabled = Widgets.styled(new CheckBox(), "switch");
    private final Label name = Widgets.label("", "step-name");
    private final Label note = Widgets.label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    private final Region masked = Widgets.styled(new Region(), "mask-badge");
    private final FontIcon broken =
        Widgets.styled(new FontIcon(Feather.ALERT_CIRCLE), Styles.DANGER);
    private final HBox content = Widgets.row(enabled, name, new Spacer(), note, masked, broken);

    StepCell() {
      setPrefWidth(0);
      enabled.setFocusTraversable(false);
      enabled.setOnMouseDragged(MouseEvent::consume);
      enabled.setOnAction(_ -> steps.toggle(getItem().name()));
      Stream.of(masked, broken)
          .forEach(mark -> mark.managedProperty().bind(mark.visibleProperty()));
      setOnMouseDragged(
          event -> {
            if (!isEmpty() && event.getButton() == MouseButton.PRIMARY) {
              dropAt.set(
                  Math.clamp(
                      getIndex() + (long) Math.floor(event.getY() / ROW_HEIGHT),
                      0,
                      getItems().size() - 1));
            }
          });

      setOnMouseClicked(
          event -> {
            if (!isEmpty() && event.getClickCount() == 2 && event.isStillSincePress()) {
              menu.rename(StepList.this);
            }
          });
      dropAt.subscribe(
          (_, target) -> {
            int from = getSelectionModel().getSelectedIndex();
            pseudoClassStateChanged(
                DROP_ABOVE, target.intValue() == getIndex() && getIndex() < from);
            pseudoClassStateChanged(
                DROP_BELOW, target.intValue() == getIndex() && getIndex() > from);
          });
    }

    @Override
    protected void updateItem(@Nullable Row row, boolean empty) {
      super.updateItem(row, empty);
      setGraphic(row == null ? null : content);
      setTooltip(null);
      if (row != null) {
        enabled.setSelected(row.enabled());
        name.setText(Labels.of(row.name()));
        name.setOpacity(row.enabled() && row.seen() ? 1 : 0.55);
        note.setText(row.seen() ? row.note() : "not wired in");
        masked.setVisible(row.masked());
        broken.setVisible(!row.trouble().isEmpty());
        setAccessibleText(name.getText());
        if (broken.isVisible()) {
          setTooltip(Widgets.tooltip(row.trouble()));
        }
      }
    }
  }
}
