package dev.moire.internal.gui.window;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.engine.Tuning;
import dev.moire.internal.gui.files.ApplyBar;
import dev.moire.internal.gui.files.ApplyRequest;
import dev.moire.internal.gui.files.Autosave;
import dev.moire.internal.gui.files.EditorContext;
import dev.moire.internal.gui.files.Exports;
import dev.moire.internal.gui.files.FilePicker;
import dev.moire.internal.gui.files.LibraryCommands;
import dev.moire.internal.gui.files.Opener;
import dev.moire.internal.gui.files.Saver;
import dev.moire.internal.gui.library.Looks;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.StepCommands;
import dev.moire.internal.gui.preview.PreviewPane;
import dev.moire.internal.gui.store.CompositionFile;
import dev.moire.internal.gui.store.Preferences;
import dev.moire.internal.gui.widget.Dialogs;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.render.StagePolicy;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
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
  private final LibraryCommands library;
  private final Panels panels;
  private final Optional<ApplyRequest> request;

  private Editor(Stage stage, Start start, Function<Preferences, FilePicker> picker) {
    this.stage = stage;
    request = start.request();
    var preferences = new Preferences(start.config());
    Engine engine = newEngine();
    var model = new EditorModel(start.project(), start.library(), engine);
    request.ifPresent(asked -> model.offeredFiles().addAll(asked.others()));
    context =
        new EditorContext(
            model,
            new StepCommands(model),
            engine,
            new Dialogs(stage),
            picker.apply(preferences),
            preferences,
            start.config());
    saver = new Saver(context);
    saver.markSaved(start.file());
    if (start.file().isEmpty()) {
      context.steps().markAllAsTried();
    }
    if (request.isEmpty() && start.project().photo() instanceof ImageSource.File(Path photo)) {
      preferences.remember(photo);
    }
    start.file().ifPresent(preferences::remember);
    model.notice().set(start.remark());
    opener = new Opener(context, saver);
    exports = new Exports(context);
    autosave = new Autosave(context, saver);
    var looks = new Looks(start.config());
    library = new LibraryCommands(context, saver.scripts(), looks);
    panels = new Panels(context, opener, looks, library);
  }

  /** It keeps its stages, as the editor renders nearly the same picture again and again. */
  static Engine newEngine() {
    return new Engine(Tuning.standard().withStages(StagePolicy.KEEPING));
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
    root.setTop(
        new TopBar(
            new Menus(context, opener, saver, exports, library, panels, stage).bar(dark),
            model(),
            panels,
            dark,
            opener,
            exports));
    var bottom = new VBox(new StatusBar(model(), panels, exports));
    request.ifPresent(asked -> bottom.getChildren().add(new ApplyBar(context, asked)));
    root.setBottom(bottom);
    var scene = new Scene(Widgets.styled(root, "main"));
    Theme.follow(dark, scene);
    acceptDropsAndPastes(scene);
    UndoKeys.install(model(), scene);
    stage.setScene(scene);
    stage.getIcons().add(Theme.icon());
    model().onChange(this::showTitle);
    saver.modified().subscribe((_, _) -> showTitle());
    saver.file().subscribe(this::belongTo);
    WindowPlacement.follow(stage, context.preferences());
    stage.focusedProperty().subscribe((_, _) -> saver.scripts().followDisk());
    stage.setOnCloseRequest(
        closing -> {
          if (!mayClose()) {
            closing.consume();
          }
        });
    stage.setOnHidden(_ -> close());
    stage.show();
    panels.preview().requestFocus();
    // A recovery copy could not bring back the files of another program.
    if (request.isEmpty()) {
      Platform.runLater(autosave::start);
    }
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
    stage.setTitle(
        saver.title()
            + (saver.modified().get() ? " •" : "")
            + " – "
            + model().project().photo().title()
            + " – Moire");
  }

  /** The document is noted at once, so that it opens next time even after a crash. */
  private void belongTo(Optional<Path> file) {
    showTitle();
    if (request.isPresent() && file.isEmpty()) {
      return;
    }
    file.ifPresentOrElse(
        path -> context.preferences().put(Start.LAST_DOCUMENT, path),
        () -> context.preferences().remove(Start.LAST_DOCUMENT));
    if (file.isPresent()) {
      keepPreferences();
    }
    if (file.filter(CompositionFile::isComposition).isPresent()) {
      panels.graphShown().set(true);
    }
  }

  private boolean mayClose() {
    return (!exports.running().get()
            || context
                .dialogs()
                .confirm("An export is running", "Quitting cancels it.", "Quit anyway"))
        && saver.mayDiscard();
  }

  EditorModel model() {
    return context.model();
  }

  StepCommands steps() {
    return context.steps();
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

    panels.close();
    context.library().close();
    model().close();
    context.engine().close();
    keepPreferences();
  }

  private void keepPreferences() {
    try {
      context.preferences().save();
    } catch (IOException e) {
      System.err.println("moire: warning: cannot keep the layout: " + ImageException.describe(e));
    }
  }
}
