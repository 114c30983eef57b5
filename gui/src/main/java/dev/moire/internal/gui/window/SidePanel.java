package dev.moire.internal.gui.window;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.moire.internal.gui.controls.ParameterPane;
import dev.moire.internal.gui.controls.SettingsPane;
import dev.moire.internal.gui.files.Opener;
import dev.moire.internal.gui.library.StackList;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Slot;
import dev.moire.internal.gui.widget.Widgets;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The stack, over the controls of its selected filter and the render settings. */
final class SidePanel extends VBox {
  SidePanel(EditorModel model, Opener opener, Runnable browse) {
    setId("side");
    setMinWidth(250);
    Button add =
        Widgets.iconButton("stack-add", Feather.PLUS, "Add a filter from the library", browse);
    Button up =
        Widgets.iconButton(
            "stack-up", Feather.ARROW_UP, "Apply earlier", () -> model.moveSelected(-1));
    Button down =
        Widgets.iconButton(
            "stack-down", Feather.ARROW_DOWN, "Apply later", () -> model.moveSelected(1));
    Button remove =
        Widgets.iconButton(
            "stack-remove", Feather.TRASH_2, "Remove from the stack", opener::removeSelected);
    Runnable enable =
        () -> {
          List<Slot> slots = model.stack().get();
          int index = slots.indexOf(model.selected().get());
          up.setDisable(index == 0);
          down.setDisable(index == slots.size() - 1);
          remove.setDisable(slots.size() == 1);
        };
    model.stack().subscribe(enable);
    model.selected().subscribe(_ -> enable.run());
    HBox bar =
        Widgets.row(Widgets.label("Stack", Styles.TEXT_BOLD), new Spacer(), add, up, down, remove);
    var tabs =
        new TabPane(
            tab("Controls", new ParameterPane(model, opener::chooseImage)),
            tab("Settings", new SettingsPane(model)));
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    getChildren()
        .addAll(
            Widgets.styled(bar, "bar"),
            new StackList(model, opener::removeSelected),
            Widgets.growing(tabs));
  }

  private static Tab tab(String title, Node content) {
    var tab = new Tab(title, Widgets.scrolling(content));
    tab.setId("tab-" + title.toLowerCase(Locale.ROOT));
    return tab;
  }
}
