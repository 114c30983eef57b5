package dev.moire.internal.gui.window;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.moire.internal.gui.controls.FilterPane;
import dev.moire.internal.gui.controls.MaskPane;
import dev.moire.internal.gui.controls.SettingsPane;
import dev.moire.internal.gui.files.EditorContext;
import dev.moire.internal.gui.files.Opener;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.StepCommands;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.gui.preview.PictureTools;
import dev.moire.internal.gui.steps.StepList;
import dev.moire.internal.gui.widget.Widgets;
import java.util.List;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/**
 * The histogram and the steps, over the controls of the selected one, the settings and the history.
 */
final class SidePanel extends VBox {
  private final TabPane tabs;

  SidePanel(
      EditorContext context,
      Opener opener,
      PictureTools tools,
      Node histogram,
      Node history,
      Runnable browse) {
    EditorModel model = context.model();
    StepCommands steps = context.steps();
    setId("side");
    setMinWidth(270);
    Button add =
        Widgets.iconButton("stack-add", Feather.PLUS, "Add a step from the library", browse);
    Button copy =
        Widgets.iconButton("stack-duplicate", Feather.COPY, "Duplicate the step", steps::duplicate);
    Button up =
        Widgets.iconButton(
            "stack-up", Feather.ARROW_UP, "Apply earlier", () -> steps.moveSelected(-1));
    Button down =
        Widgets.iconButton(
            "stack-down", Feather.ARROW_DOWN, "Apply later", () -> steps.moveSelected(1));
    Button remove =
        Widgets.iconButton(
            "stack-remove",
            Feather.TRASH_2,
            "Remove the step",
            () -> steps.remove(model.selectedName()));
    model.onChange(
        () -> {
          List<StepScript> scripts = model.stack().get();
          up.setDisable(scripts.getFirst().equals(model.selected().get()));
          down.setDisable(scripts.getLast().equals(model.selected().get()));
        });
    Tab mask =
        tab("Mask", Widgets.scrolling(new MaskPane(model, steps, tools, opener::chooseImage)));
    tabs =
        new TabPane(
            tab(
                "Filter",
                Widgets.scrolling(new FilterPane(model, steps, tools, opener::chooseImage))),
            mask,
            tab("Settings", Widgets.scrolling(new SettingsPane(model))),
            tab("History", history));
    tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
    tools.editsMask().bind(mask.selectedProperty());
    getChildren()
        .addAll(
            histogram,
            Widgets.styled(
                Widgets.row(
                    Widgets.label("Steps", Styles.TEXT_BOLD),
                    new Spacer(),
                    add,
                    copy,
                    up,
                    down,
                    remove),
                "bar"),
            new StepList(model, steps),
            Widgets.growing(tabs));
  }

  /** Brings the tab of this title to the front. */
  void show(String title) {
    tabs.getTabs().stream()
        .filter(tab -> tab.getText().equals(title))
        .forEach(tabs.getSelectionModel()::select);
  }

  private static Tab tab(String title, Node content) {
    var tab = new Tab(title, content);
    tab.setId("tab-" + title.toLowerCase(Locale.ROOT));
    return tab;
  }
}
