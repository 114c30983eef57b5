package dev.moire.internal.gui.window;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.engine.Tuning;
import dev.moire.internal.gui.files.Autosave;
import dev.moire.internal.gui.files.EditorContext;
import dev.moire.internal.gui.files.Exports;
import dev.moire.internal.gui.files.FilePicker;
import dev.moire.internal.gui.files.Opener;
import dev.moire.internal.gui.files.Saver;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.gui.model.Slot;
import dev.moire.internal.gui.preview.PreviewPane;
import dev.moire.internal.gui.store.Preferences;
import dev.moire.internal.gui.widget.Dialogs;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.render.StagePolicy;
import java.io.IOException;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.stage.Stage;
import org.fxmisc.richtext.CodeArea;

/**
 * One editor: it makes the parts, shows them on a stage, and closes them when the stage is hidden.
 */
public final class Editor {
  private static final KeyCombination PASTE = KeyCombination.valueOf("Shortcut+V");

  private final Stage stage;
  private final EditorContext context;
  private final Saver saver;
  private final Opener opener;
  private final Exports exports;
  private final Autosave autosave;
  private final Panels panels;

  private Editor(Stage stage, Start start, Function<Preferences, FilePicker> picker) {
    this.stage = stage;
    var preferences = new Preferences(start.config());
    LibraryModel shelf = start.shelf();
    context =
        new EditorContext(
            new EditorModel(new Slot(start.script(), shelf)),
            shelf,
            new Engine(Tuning.standard().withStages(StagePolicy.KEEPING)),
            new Dialogs(stage),
            picker.apply(preferences),
            preferences,
            new SimpleStringProperty(""));
    saver = new Saver(context);
    opener = new Opener(context, saver);
    opener.openImage(start.image());
    start.preset().ifPresent(opener::restore);
    exports = new Exports(context);
    autosave = new Autosave(context, start.config());
    panels = new Panels(context, opener);
  }

  /** Shows an editor; on the UI thread. */
  public static Editor open(Stage stage, Start start, Function<Preferences, FilePicker> picker) {
    var editor = new Editor(stage, start, picker);
    editor.show();
    return editor;
  }

  private void show() {
    BooleanProperty dark = context.preferences().flag("dark", true);
    var root = new BorderPane(panels.root());
    root.setTop(new Menus(context, opener, saver, exports, panels, stage).bar(dark));
    root.setBottom(new StatusBar(context, panels.preview(), exports));
    var scene = new Scene(Widgets.styled(root, "main"));
    Theme.follow(dark, scene);
    acceptDropsAndPastes(scene);
    stage.setScene(scene);
    stage.getIcons().add(Theme.icon());
    model().onChange(this::showTitle);
    model().selected().subscribe(_ -> showTitle());
    WindowPlacement.follow(stage, context.preferences());
    stage.focusedProperty().subscribe((_, _) -> saver.followDisk());
    stage.setOnCloseRequest(
        request -> {
          if (!mayClose()) {
            request.consume();
          }
        });
    stage.setOnHidden(_ -> close());
    stage.show();
    panels.preview().requestFocus();
    Platform.runLater(() -> autosave.start(opener));
  }

  private void acceptDropsAndPastes(Scene scene) {
    scene.setOnDragOver(
        event -> {
          if (Opener.canOpen(event.getDragboard())) {
            event.acceptTransferModes(TransferMode.COPY);
          }
        });
    scene.setOnDragDropped(
        event -> {
          opener.open(event.getDragboard());
          event.setDropCompleted(true);
        });
    // Text goes to the control that has the keyboard. Copied files come with their names as text.
    scene.addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          Clipboard clipboard = Clipboard.getSystemClipboard();
          boolean typing =
              scene.getFocusOwner() instanceof TextInputControl
                  || scene.getFocusOwner() instanceof CodeArea;
          if (PASTE.match(event) && (!typing || clipboard.hasFiles() || !clipboard.hasString())) {
            opener.open(clipboard);
            event.consume();
          }
        });
  }

  private void showTitle() {
    String image = model().input().get().map(p -> " – " + p.source().title()).orElse("");
    stage.setTitle(model().selected().get().caption() + image + " – Moire");
  }

  private boolean mayClose() {
    return (!exports.running().get()
            || context
                .dialogs()
                .confirm("An export is running", "Quitting cancels it.", "Quit anyway"))
        && saver.settle(model().stack().get());
  }

  EditorModel model() {
    return context.model();
  }

  PreviewPane preview() {
    return panels.preview();
  }

  Engine engine() {
    return context.engine();
  }

  private void close() {
    exports.close();
    autosave.close();
    opener.close();
    panels.close();
    context.shelf().close();
    model().close();
    context.engine().close();
    try {
      context.preferences().save();
    } catch (IOException e) {
      System.err.println("moire: warning: cannot keep the layout: " + ImageException.describe(e));
    }
  }
}
