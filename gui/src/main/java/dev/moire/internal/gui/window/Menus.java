package dev.moire.internal.gui.window;

import dev.moire.internal.gui.files.EditorContext;
import dev.moire.internal.gui.files.Exports;
import dev.moire.internal.gui.files.LibraryCommands;
import dev.moire.internal.gui.files.Opener;
import dev.moire.internal.gui.files.Saver;
import dev.moire.internal.gui.help.HelpWindow;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.StepCommands;
import dev.moire.internal.gui.preview.PreviewPane;
import dev.moire.internal.gui.steps.StepMenu;
import dev.moire.internal.gui.widget.Widgets;
import java.nio.file.Path;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.collections.ObservableList;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCombination;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;

/** The menu bar, which is also where every shortcut is declared. */
final class Menus {
  private final EditorContext context;
  private final Opener opener;
  private final Saver saver;
  private final Exports exports;
  private final LibraryCommands library;
  private final Panels panels;
  private final Stage stage;
  private @Nullable HelpWindow help;

  Menus(
      EditorContext context,
      Opener opener,
      Saver saver,
      Exports exports,
      LibraryCommands library,
      Panels panels,
      Stage stage) {
    this.library = library;
    this.context = context;
    this.opener = opener;
    this.saver = saver;
    this.exports = exports;
    this.panels = panels;
    this.stage = stage;
  }

  MenuBar bar(BooleanProperty dark) {
    var menus = new MenuBar(file(), edit(), step(), view(dark), help());
    menus.setUseSystemMenuBar(true);
    return menus;
  }

  private Menu file() {
    MenuItem image = item("_Export image…", "Shortcut+E", exports::image);
    MenuItem animation = item("Export an_imation…", "Shortcut+Shift+E", exports::animation);
    MenuItem folder = item("Apply to a _folder…", "Shortcut+Shift+F", exports::folder);
    Stream.of(image, animation, folder)
        .forEach(item -> item.disableProperty().bind(exports.running()));
    return menu(
        "_File",
        item("_New", "Shortcut+N", opener::newDocument),
        item("_Open…", "Shortcut+O", opener::chooseAny),
        recent(),
        samples(),
        item("Apply a _preset…", "Shortcut+Shift+O", opener::choosePreset),
        new SeparatorMenuItem(),
        item("_Save", "Shortcut+S", saver::save),
        item("Save _as…", "Shortcut+Shift+S", saver::saveAs),
        item("Save as a MathMap composition…", saver::saveAsComposition),
        item(
            "Save the scrip_t as…", () -> saver.scripts().saveAs(context.model().selected().get())),
        new SeparatorMenuItem(),
        item("Save to my _library…", "Shortcut+Shift+P", library::save),
        folders(),
        new SeparatorMenuItem(),
        image,
        animation,
        folder,
        item("_Copy batch command", "Shortcut+Shift+C", saver::copyCommand),
        new SeparatorMenuItem(),
        item(
            "_Quit",
            "Shortcut+Q",
            () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST))));
  }

  private Menu recent() {
    Menu menu = menu("Open _recent");
    ObservableList<Path> files = context.preferences().recent();
    Runnable refresh =
        () -> {
          menu.setDisable(files.isEmpty());
          menu.getItems().clear();
          for (Path file : files) {
            MenuItem item = item(file.toString(), () -> opener.open(file));
            item.setMnemonicParsing(false);
            menu.getItems().add(item);
          }
        };
    files.subscribe(refresh);
    refresh.run();
    return menu;
  }

  private Menu folders() {
    Menu menu = menu("Library fol_ders", item("_Add a folder…", library::addFolder));
    ObservableList<Path> added = context.library().added();
    Runnable refresh =
        () -> {
          menu.getItems().remove(1, menu.getItems().size());
          added.forEach(
              folder ->
                  menu.getItems()
                      .add(
                          Widgets.menuItem(
                              "Remove " + folder, () -> library.removeFolder(folder))));
        };
    added.subscribe(refresh);
    refresh.run();
    return menu;
  }

  private Menu samples() {
    return menu(
        "Open sa_mple",
        Stream.of(ImageSource.Sample.values())
            .map(sample -> item(sample.title(), () -> opener.openPhoto(sample)))
            .toArray(MenuItem[]::new));
  }

  private Menu edit() {
    EditorModel model = context.model();
    MenuItem undo = item("_Undo", "Shortcut+Z", model::undo);
    MenuItem redo = item("_Redo", "Shortcut+Shift+Z", model::redo);
    undo.disableProperty().bind(model.history().atStart());
    redo.disableProperty().bind(model.history().atEnd());
    return menu(
        "_Edit",
        undo,
        redo,
        item("_History", "Shortcut+Shift+H", () -> panels.side().show("History")),
        item(
            "Take a _snapshot",
            "Shortcut+T",
            () -> {
              context.steps().takeSnapshot();
              panels.side().show("History");
            }),
        new SeparatorMenuItem(),
        item("Cu_t", () -> panels.code().text().cut()),
        item("_Copy", () -> panels.code().text().copy()),
        item("_Paste", () -> panels.code().text().paste()),
        item("Paste _image", "Shortcut+Shift+V", () -> opener.open(Clipboard.getSystemClipboard())),
        new SeparatorMenuItem(),
        item("_Find and replace", "Shortcut+F", () -> panels.code().find()),
        item("Find _next", "Shortcut+G", () -> panels.code().findNext()),
        item("Find pre_vious", "Shortcut+Shift+G", () -> panels.code().findPrevious()),
        new SeparatorMenuItem(),
        item("C_omplete word", "Ctrl+Space", () -> panels.code().complete()),
        item("E_xplain word", "Shortcut+I", () -> panels.code().explain()),
        item("Co_mment lines", "Shortcut+Slash", () -> panels.code().toggleComment()),
        item("Next pro_blem", "F8", () -> panels.code().nextProblem()),
        new UpgradeMenu(context, () -> panels.code().text()).menu());
  }

  private Menu step() {
    EditorModel model = context.model();
    StepCommands steps = context.steps();
    var selected = new StepMenu(model, steps);
    return menu(
        "_Step",
        item("_Try a filter", "Shortcut+L", panels::browse),
        item("_Add a filter", "Shortcut+Shift+L", panels::browseToAdd),
        item("Add a _script file…", opener::chooseScript),
        item(
            "_New script",
            "Shortcut+Shift+N",
            () -> {
              opener.newScript();
              panels.code().focus();
            }),
        keyed("Shortcut+K", check("_Crop", panels.tools().cropping())),
        new SeparatorMenuItem(),
        item("Opacity, blend and _mask", "Shortcut+M", () -> panels.side().show("Mask")),
        item("_Duplicate", "Shortcut+D", steps::duplicate),
        item("Rename…", "F2", () -> selected.rename(panels.root())),
        item("_Preview this step", "Shortcut+P", selected::togglePreview),
        item("Apply _earlier", "Shortcut+Shift+Page Up", () -> steps.moveSelected(-1)),
        item("Apply _later", "Shortcut+Shift+Page Down", () -> steps.moveSelected(1)),
        item("_Remove", () -> steps.remove(model.selectedName())));
  }

  private Menu view(BooleanProperty dark) {
    PreviewPane preview = panels.preview();
    Menu listings = menu("_Compiler");
    for (Details.Content content : Details.Content.values()) {
      if (content != Details.Content.INSPECTOR) {
        listings.getItems().add(detail(content));
      }
    }
    return menu(
        "_View",
        item("Zoom _in", "Shortcut+Equals", preview::zoomIn),
        item("Zoom _out", "Shortcut+Minus", preview::zoomOut),
        item("_Fit", "Shortcut+0", preview::fit),
        item("_100%", "Shortcut+1", preview::actualSize),
        keyed("Shortcut+B", check("_Before and after", preview.split())),
        keyed("F5", check("_Play", panels.playback().playing())),
        item("Previous key", "Shortcut+Comma", () -> panels.playback().seekKey(-1)),
        item("Next key", "Shortcut+Period", () -> panels.playback().seekKey(1)),
        new SeparatorMenuItem(),
        check("_Library", panels.libraryShown()),
        check("_Histogram", panels.histogramShown()),
        keyed("F3", check("_Graph", panels.graphShown())),
        keyed("F4", check("_Script", panels.codeShown())),
        detail(Details.Content.INSPECTOR),
        listings,
        new SeparatorMenuItem(),
        item("_Next panel", "F6", () -> panels.cycleFocus(1)),
        item("Pre_vious panel", "Shift+F6", () -> panels.cycleFocus(-1)),
        new SeparatorMenuItem(),
        check("_Dark theme", dark));
  }

  /** The details stand beside the script, so choosing one shows that too. */
  private MenuItem detail(Details.Content content) {
    MenuItem item = check(content.title(), panels.details().showing(content));
    item.setOnAction(_ -> panels.codeShown().set(true));
    return item;
  }

  private Menu help() {
    return menu(
        "_Help",
        item("_Language reference", "F1", () -> showHelp(HelpWindow.Page.LANGUAGE)),
        item("Using the _editor", () -> showHelp(HelpWindow.Page.EDITOR)));
  }

  private void showHelp(HelpWindow.Page page) {
    if (help == null) {
      help = new HelpWindow(stage);
    }
    help.show(page);
  }

  private static Menu menu(String title, MenuItem... items) {
    return new Menu(title, null, items);
  }

  private static MenuItem item(String title, Runnable action) {
    var item = new MenuItem(title);
    item.setOnAction(_ -> action.run());
    return item;
  }

  private static MenuItem item(String title, String keys, Runnable action) {
    return keyed(keys, item(title, action));
  }

  private static MenuItem check(String title, BooleanProperty state) {
    var item = new CheckMenuItem(title);
    item.selectedProperty().bindBidirectional(state);
    return item;
  }

  private static MenuItem keyed(String keys, MenuItem item) {
    item.setAccelerator(KeyCombination.valueOf(keys));
    return item;
  }
}
