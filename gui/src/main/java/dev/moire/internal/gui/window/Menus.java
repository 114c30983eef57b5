package dev.moire.internal.gui.window;

import atlantafx.base.theme.Styles;
import dev.moire.internal.gui.files.EditorContext;
import dev.moire.internal.gui.files.Exports;
import dev.moire.internal.gui.files.Opener;
import dev.moire.internal.gui.files.Saver;
import dev.moire.internal.gui.help.HelpWindow;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.Slot;
import dev.moire.internal.gui.preview.PreviewPane;
import dev.moire.internal.gui.widget.Widgets;
import java.nio.file.Path;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.HBox;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The menu bar, which is also where every shortcut is declared. */
final class Menus {
  private final EditorContext context;
  private final Opener opener;
  private final Saver saver;
  private final Exports exports;
  private final Panels panels;
  private final Stage stage;
  private @Nullable HelpWindow help;

  Menus(
      EditorContext context,
      Opener opener,
      Saver saver,
      Exports exports,
      Panels panels,
      Stage stage) {
    this.context = context;
    this.opener = opener;
    this.saver = saver;
    this.exports = exports;
    this.panels = panels;
    this.stage = stage;
  }

  /** The menus, and after them buttons for what is done most. */
  Node bar(BooleanProperty dark) {
    var menus = new MenuBar(file(), edit(), stack(), view(dark), help());
    menus.setUseSystemMenuBar(true);
    Button theme =
        Widgets.iconButton("theme", Feather.SUN, "Light or dark", () -> dark.set(!dark.get()));
    dark.subscribe(on -> theme.setGraphic(new FontIcon(on ? Feather.SUN : Feather.MOON)));
    Button open = Widgets.button("open", "Open…", opener::chooseAny);
    open.setGraphic(new FontIcon(Feather.FOLDER));
    Button export = Widgets.button("export", "Export…", exports::image);
    export.setGraphic(new FontIcon(Feather.DOWNLOAD));
    export.disableProperty().bind(exports.running());
    HBox bar =
        Widgets.row(Widgets.growing(menus), theme, open, Widgets.styled(export, Styles.ACCENT));
    return Widgets.styled(bar, "top");
  }

  private Menu file() {
    Supplier<Slot> selected = context.model().selected()::get;
    MenuItem image = item("_Export image…", "Shortcut+E", exports::image);
    MenuItem animation = item("Export a_nimation…", "Shortcut+Shift+E", exports::animation);
    Stream.of(image, animation).forEach(item -> item.disableProperty().bind(exports.running()));
    return menu(
        "_File",
        item("_New script", "Shortcut+N", opener::newScript),
        item("_Open…", "Shortcut+O", opener::chooseAny),
        recent(),
        samples(),
        new SeparatorMenuItem(),
        item("_Save script", "Shortcut+S", () -> saver.save(selected.get())),
        item("Save script _as…", "Shortcut+Shift+S", () -> saver.saveAs(selected.get())),
        new SeparatorMenuItem(),
        item("_Load preset…", "Shortcut+Shift+O", opener::choosePreset),
        item("Save _preset…", "Shortcut+Shift+P", saver::savePreset),
        new SeparatorMenuItem(),
        image,
        animation,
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

  private Menu samples() {
    return menu(
        "Open sa_mple",
        Stream.of(ImageSource.Sample.values())
            .map(sample -> item(sample.title(), () -> opener.openImage(sample)))
            .toArray(MenuItem[]::new));
  }

  private Menu edit() {
    return menu(
        "_Edit",
        item("_Undo", "Shortcut+Z", () -> panels.code().text().undo()),
        item("_Redo", "Shortcut+Shift+Z", () -> panels.code().text().redo()),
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

  private Menu stack() {
    EditorModel model = context.model();
    return menu(
        "_Stack",
        item("_Choose a filter", "Shortcut+L", panels::browse),
        item("_Add a filter", "Shortcut+Shift+L", panels::browseToStack),
        item("Add a _script file…", opener::chooseScriptToStack),
        new SeparatorMenuItem(),
        item("Apply _earlier", "Shortcut+Shift+Page Up", () -> model.moveSelected(-1)),
        item("Apply _later", "Shortcut+Shift+Page Down", () -> model.moveSelected(1)),
        item("_Remove", opener::removeSelected));
  }

  private Menu view(BooleanProperty dark) {
    PreviewPane preview = panels.preview();
    Menu menu =
        menu(
            "_View",
            item("Zoom _in", "Shortcut+Equals", preview::zoomIn),
            item("Zoom _out", "Shortcut+Minus", preview::zoomOut),
            item("_Fit", "Shortcut+0", preview::fit),
            item("_100%", "Shortcut+1", preview::actualSize),
            keyed("Shortcut+B", check("_Before and after", preview.split())),
            keyed("F5", check("_Play", panels.playback().playing())),
            new SeparatorMenuItem(),
            check("_Library", panels.libraryShown()),
            check("_Script", panels.codeShown()));
    for (Details.Content content : Details.Content.values()) {
      menu.getItems().add(check(content.title(), panels.details().showing(content)));
    }
    menu.getItems()
        .addAll(
            new SeparatorMenuItem(),
            item("_Next panel", "F6", () -> panels.cycleFocus(1)),
            item("Pre_vious panel", "Shift+F6", () -> panels.cycleFocus(-1)),
            new SeparatorMenuItem(),
            check("_Dark theme", dark));
    return menu;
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
