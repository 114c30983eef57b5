package dev.moire.internal.gui.window;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.moire.internal.gui.files.Exports;
import dev.moire.internal.gui.files.Opener;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.preview.PreviewPane;
import dev.moire.internal.gui.widget.Widgets;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.control.Separator;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** The menus, and after them buttons for what is done most. */
final class TopBar extends HBox {
  TopBar(
      MenuBar menus,
      EditorModel model,
      Panels panels,
      BooleanProperty dark,
      Opener opener,
      Exports exports) {
    getStyleClass().addAll("row", "top");
    menus.setMinWidth(USE_PREF_SIZE);
    Button undo = Widgets.iconButton("undo", Feather.CORNER_UP_LEFT, "Undo", model::undo);
    Button redo = Widgets.iconButton("redo", Feather.CORNER_UP_RIGHT, "Redo", model::redo);
    undo.disableProperty().bind(model.history().atStart());
    redo.disableProperty().bind(model.history().atEnd());
    PreviewPane preview = panels.preview();
    Label zoom = Widgets.named("zoom", Widgets.label("", "zoom"));
    zoom.textProperty().bind(preview.zoom().map(factor -> percent(factor.doubleValue())));
    Button actual =
        Widgets.styled(
            Widgets.button("actual-size", "1:1", preview::actualSize), Styles.FLAT, "tool");
    actual.setTooltip(Widgets.tooltip("Zoom to 100%"));
    Button theme =
        Widgets.iconButton("theme", Feather.SUN, "Light or dark", () -> dark.set(!dark.get()));
    dark.subscribe(on -> theme.setGraphic(new FontIcon(on ? Feather.SUN : Feather.MOON)));
    Button open = Widgets.button("open", "Open…", opener::chooseAny);
    open.setGraphic(new FontIcon(Feather.FOLDER));
    Button export = Widgets.button("export", "Export…", exports::usual);
    export.setGraphic(new FontIcon(Feather.DOWNLOAD));
    export.disableProperty().bind(exports.running());
    HBox tools =
        Widgets.styled(
            Widgets.row(
                undo,
                redo,
                new Separator(Orientation.VERTICAL),
                Widgets.iconToggle("crop", Feather.CROP, "Crop", panels.tools().cropping()),
                Widgets.iconToggle("split", Feather.COLUMNS, "Before and after", preview.split()),
                new Separator(Orientation.VERTICAL),
                Widgets.iconButton("zoom-out", Feather.ZOOM_OUT, "Zoom out", preview::zoomOut),
                zoom,
                Widgets.iconButton("zoom-in", Feather.ZOOM_IN, "Zoom in", preview::zoomIn),
                Widgets.iconButton("fit", Feather.MAXIMIZE, "Fit", preview::fit),
                actual),
            "tools");
    getChildren()
        .addAll(
            menus,
            new Spacer(),
            tools,
            new Spacer(),
            theme,
            open,
            Widgets.styled(export, Styles.ACCENT));
  }

  private static String percent(double factor) {
    return String.format(Locale.ROOT, factor < 0.1 ? "%.1f%%" : "%.0f%%", factor * 100);
  }
}
