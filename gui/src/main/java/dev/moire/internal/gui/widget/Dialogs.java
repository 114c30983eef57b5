package dev.moire.internal.gui.widget;

import atlantafx.base.theme.Styles;
import java.util.Optional;
import javafx.application.Platform;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Window;

/** Questions and errors, in windows that belong to the editor's. */
public record Dialogs(Window owner) {
  public void error(String heading, String message) {
    alert(Alert.AlertType.ERROR, heading, message, ButtonType.OK).show();
  }

  /** Waits for one of the answers; closing the window is the one that cancels. */
  public ButtonType ask(String heading, String message, ButtonType... answers) {
    return alert(Alert.AlertType.WARNING, heading, message, answers)
        .showAndWait()
        .orElse(ButtonType.CANCEL);
  }

  /** Whether the user agrees to something that cannot be undone. Enter does not agree. */
  public boolean confirm(String heading, String message, String verb) {
    var agree = new ButtonType(verb, ButtonBar.ButtonData.OTHER);
    return ask(heading, message, agree, ButtonType.CANCEL).equals(agree);
  }

  /** Shows a form, and returns whether the user went on from it. */
  public boolean fill(String heading, String caption, Form form, ButtonType proceed) {
    Alert alert = alert(Alert.AlertType.NONE, heading, "", proceed, ButtonType.CANCEL);
    Label words = Widgets.paragraph(caption, Styles.TEXT_MUTED);
    words.setPrefWidth(360);
    VBox content = caption.isEmpty() ? new VBox(form) : new VBox(words, form);
    alert.getDialogPane().setContent(Widgets.styled(content, "column"));
    alert.setOnShown(
        _ ->
            Platform.runLater(
                () -> {
                  if (form.getChildren().get(1) instanceof TextField first) {
                    first.requestFocus();
                  }
                }));
    return alert.showAndWait().equals(Optional.of(proceed));
  }

  private Alert alert(Alert.AlertType type, String heading, String message, ButtonType... answers) {
    var alert = new Alert(type, message, answers);
    alert.initOwner(owner);
    alert.setTitle("Moire");
    // Buttons of one width would cut the longest answer short.
    alert
        .getButtonTypes()
        .forEach(
            answer ->
                ButtonBar.setButtonUniformSize(alert.getDialogPane().lookupButton(answer), false));
    alert.setHeaderText(heading);
    alert.getDialogPane().setMinHeight(Region.USE_PREF_SIZE);
    return alert;
  }
}
