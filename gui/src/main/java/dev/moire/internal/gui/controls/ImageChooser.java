package dev.moire.internal.gui.controls;

import dev.moire.internal.document.ImageRef;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Labels;
import dev.moire.internal.gui.model.StepCommands;
import dev.moire.internal.gui.model.Wiring;
import dev.moire.internal.gui.widget.Dialogs;
import dev.moire.internal.gui.widget.Form;
import dev.moire.internal.gui.widget.Widgets;
import java.util.stream.Stream;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextField;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * Says what an image parameter or a mask reads, and offers the photo, the other steps, a file and
 * words.
 */
public final class ImageChooser extends MenuButton {
  /** Asks the user for a file, and wires it. */
  public interface FileAsker {
    void ask(Wiring.Port port, boolean isTable);
  }

  private static final ButtonType USE = new ButtonType("Use", ButtonBar.ButtonData.OK_DONE);

  private final EditorModel model;
  private final StepCommands steps;
  private final Wiring.Port port;

  ImageChooser(
      EditorModel model, StepCommands steps, Wiring.Port port, boolean isTable, FileAsker files) {
    this.model = model;
    this.steps = steps;
    this.port = port;
    setId(port.isMask() ? "mask-image" : "parameter-" + port.parameter());
    setGraphic(new FontIcon(Feather.IMAGE));
    setMnemonicParsing(false);
    setMinWidth(0);
    setPrefWidth(0);
    getStyleClass().add("image-chooser");
    getItems().add(Widgets.menuItem("A file…", () -> files.ask(port, isTable)));
    if (!isTable) {
      getItems().add(Widgets.menuItem("Some text…", this::askText));
      int fixed = getItems().size();
      setOnShowing(_ -> listSources(fixed));
    }
  }

  private void listSources(int fixed) {
    getItems().remove(fixed, getItems().size());
    getItems().add(new SeparatorMenuItem());
    Wiring wiring = model.wiring();
    Stream.concat(
            Stream.concat(
                Stream.of(ImageRef.INPUT), model.offeredFiles().stream().map(ImageRef.File::new)),
            model.project().names().stream()
                .filter(name -> !name.equals(port.step()))
                .map(ImageRef.Result::new))
        .forEach(
            source -> {
              MenuItem item =
                  Widgets.menuItem(Labels.of(source), () -> steps.connect(source, port));
              item.setDisable(wiring.wouldLoop(source, port.step()));
              getItems().add(item);
            });
  }

  private void askText() {
    TextField field =
        Widgets.named(
            "image-text",
            new TextField(source() instanceof ImageRef.Text(String words) ? words : ""));
    var form = new Form();
    form.add("Text", field);
    if (new Dialogs(getScene().getWindow())
            .fill("Use text as the image", "It is drawn in white on nothing.", form, USE)
        && !field.getText().isBlank()) {
      steps.connect(new ImageRef.Text(field.getText()), port);
    }
  }

  private ImageRef source() {
    return model.wiring().wires(port.step()).getOrDefault(port, ImageRef.INPUT);
  }

  void refresh() {
    setText(Labels.of(source()));
  }
}
