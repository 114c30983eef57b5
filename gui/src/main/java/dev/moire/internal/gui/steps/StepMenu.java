package dev.moire.internal.gui.steps;

import dev.moire.internal.document.ImageRef;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.StepCommands;
import dev.moire.internal.gui.model.Viewing;
import dev.moire.internal.gui.model.Wiring;
import dev.moire.internal.gui.widget.Dialogs;
import dev.moire.internal.gui.widget.Form;
import dev.moire.internal.gui.widget.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;

/** What can be done to the selected step, wherever it is shown. */
public record StepMenu(EditorModel model, StepCommands steps) {
  private static final ButtonType RENAME = new ButtonType("Rename", ButtonBar.ButtonData.OK_DONE);

  public void rename(Node owner) {
    String name = model.selectedName();
    TextField field = Widgets.named("step-name", new TextField(Labels.of(name)));
    var form = new Form();
    form.add("Name", field);
    if (new Dialogs(owner.getScene().getWindow()).fill("Rename the step", "", form, RENAME)) {
      steps.rename(name, field.getText());
    }
  }

  /** Shows the selected step's own picture, or the output again. */
  public void togglePreview() {
    Viewing own = new Viewing.ResultOf(model.selectedName());
    model.viewing().set(model.viewing().get().equals(own) ? new Viewing.Output() : own);
  }

  void show(Node owner, double screenX, double screenY) {
    String name = model.selectedName();
    new ContextMenu(
            Widgets.menuItem("Rename…", () -> rename(owner)),
            Widgets.menuItem("Duplicate", steps::duplicate),
            Widgets.menuItem(
                model.selectedStep().enabled() ? "Switch off" : "Switch on",
                () -> steps.toggle(name)),
            new SeparatorMenuItem(),
            Widgets.menuItem("Preview this step", this::togglePreview),
            Widgets.menuItem("Make it the output", () -> steps.makeOutput(name)),
            Widgets.menuItem("Wire it to…", () -> showTargets(owner, screenX, screenY)),
            new SeparatorMenuItem(),
            Widgets.menuItem("Remove", () -> steps.remove(name)))
        .show(owner.getScene().getWindow(), screenX, screenY);
  }

  /**
   * Lists the ports that the selected step could feed. Those that would close a loop cannot be
   * chosen.
   */
  void showTargets(Node owner, double screenX, double screenY) {
    String name = model.selectedName();
    ImageRef source = new ImageRef.Result(name);
    Wiring wiring = model.wiring();
    Set<String> upstream = wiring.upstream(name);
    var menu = new ContextMenu();
    for (String other : model.project().names()) {
      for (Wiring.Port port :
          other.equals(name) ? List.<Wiring.Port>of() : NodeView.ports(wiring, other)) {
        MenuItem item =
            Widgets.menuItem(
                Labels.of(other) + ": " + NodeView.title(port).toLowerCase(Locale.ROOT),
                () -> steps.connect(source, port));
        item.setDisable(upstream.contains(other));
        menu.getItems().add(item);
      }
    }
    menu.getItems().add(Widgets.menuItem("The output", () -> steps.makeOutput(name)));
    menu.show(owner.getScene().getWindow(), screenX, screenY);
  }

  /** Obeys the keys that the list and the graph share. Returns whether it was one of them. */
  boolean press(KeyEvent event, Node owner) {
    if (event.isShortcutDown() || event.isAltDown()) {
      return false;
    }
    Point2D middle =
        owner.localToScreen(
            owner.getLayoutBounds().getCenterX(), owner.getLayoutBounds().getCenterY());
    switch (event.getCode()) {
      case SPACE -> steps.toggle(model.selectedName());
      case DELETE, BACK_SPACE -> steps.remove(model.selectedName());
      case F2 -> Platform.runLater(() -> rename(owner));
      case P -> togglePreview();
      case O -> steps.makeOutput(model.selectedName());
      case W -> showTargets(owner, middle.getX(), middle.getY());
      default -> {
        return false;
      }
    }
    event.consume();
    return true;
  }
}
