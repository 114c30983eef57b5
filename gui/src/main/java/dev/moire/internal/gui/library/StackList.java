package dev.moire.internal.gui.library;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Slot;
import dev.moire.internal.gui.widget.Widgets;
import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.util.Subscription;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The stack's filters, first to last, each with a switch. */
public final class StackList extends ListView<Slot> {
  private static final double ROW_HEIGHT = 28;
  private static final int MAX_ROWS = 6;

  private boolean showing;

  /** The action removes the selected slot, once the user has agreed. */
  public StackList(EditorModel model, Runnable remove) {
    setId("stack");
    setAccessibleText("Stack. Space switches a filter on or off.");
    setFixedCellSize(ROW_HEIGHT);
    setCellFactory(_ -> new SlotCell());
    setMinHeight(USE_PREF_SIZE);
    model.stack().subscribe(_ -> show(model));
    model.selected().subscribe(_ -> show(model));
    getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            (_, slot) -> {
              if (!showing && slot != null) {
                model.selected().set(slot);
              }
            });
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.SPACE) {
            model.selected().get().edit(step -> step.withEnabled(!step.enabled()));
            event.consume();
          } else if (event.getCode() == KeyCode.DELETE) {
            remove.run();
          }
        });
  }

  private void show(EditorModel model) {
    showing = true;
    List<Slot> slots = model.stack().get();
    if (!getItems().equals(slots)) {
      getItems().setAll(slots);
      setPrefHeight(Math.clamp(slots.size(), 2, MAX_ROWS) * ROW_HEIGHT + 2);
    }
    int selected = slots.indexOf(model.selected().get());
    if (selected != getSelectionModel().getSelectedIndex()) {
      getSelectionModel().select(selected);
      scrollTo(Math.max(0, selected + 1 - MAX_ROWS));
    }
    showing = false;
  }

  private static final class SlotCell extends ListCell<Slot> {
    private final CheckBox enabled = Widgets.styled(new CheckBox(), "switch");
    private final Label name = Widgets.label("");
    private final Label edited = Widgets.label("edited", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    private final FontIcon broken =
        Widgets.styled(new FontIcon(Feather.ALERT_CIRCLE), Styles.DANGER);
    private final HBox content = Widgets.row(enabled, name, new Spacer(), edited, broken);
    private Subscription watching = Subscription.EMPTY;

    SlotCell() {
      setPrefWidth(0);
      enabled.setFocusTraversable(false);
      enabled.setOnAction(_ -> getItem().edit(step -> step.withEnabled(enabled.isSelected())));
      broken.managedProperty().bind(broken.visibleProperty());
    }

    @Override
    protected void updateItem(@Nullable Slot slot, boolean empty) {
      super.updateItem(slot, empty);
      watching.unsubscribe();
      setGraphic(slot == null ? null : content);
      if (slot != null) {
        watching =
            Subscription.combine(
                slot.step().subscribe(step -> enabled.setSelected(step.enabled())),
                slot.modified().subscribe(edited::setVisible),
                slot.verdict()
                    .subscribe(
                        _ -> {
                          name.setText(slot.title());
                          setAccessibleText(slot.title());
                          broken.setVisible(slot.hasErrors());
                        }));
      }
    }
  }
}
