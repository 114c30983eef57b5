package dev.moire.internal.gui.widget;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/** Makes controls in the editor's style. */
public final class Widgets {
  private static final double TOOLTIP_WIDTH = 420;

  private Widgets() {}

  /**
   * A flat button that shows an icon alone; its name is the tooltip and what screen readers say.
   */
  public static Button iconButton(String id, Ikon icon, String name, Runnable action) {
    Button button = iconOnly(new Button(), id, icon, name);
    button.setOnAction(_ -> action.run());
    return button;
  }

  public static ToggleButton iconToggle(String id, Ikon icon, String name, BooleanProperty state) {
    ToggleButton button = iconOnly(new ToggleButton(), id, icon, name);
    button.selectedProperty().bindBidirectional(state);
    return button;
  }

  private static <B extends ButtonBase> B iconOnly(B button, String id, Ikon icon, String name) {
    button.setId(id);
    button.setGraphic(new FontIcon(icon));
    button.setTooltip(tooltip(name));
    button.setAccessibleText(name);
    return styled(button, Styles.FLAT, "tool");
  }

  public static Button button(String id, String text, Runnable action) {
    var button = new Button(text);
    button.setId(id);
    button.setMinWidth(Region.USE_PREF_SIZE);
    button.setOnAction(_ -> action.run());
    return button;
  }

  /** A flat button with an icon and a word, which stays down while its state is on. */
  public static ToggleButton wordToggle(String id, Ikon icon, String text, BooleanProperty state) {
    ToggleButton button = named(id, new ToggleButton(text, new FontIcon(icon)));
    button.selectedProperty().bindBidirectional(state);
    button.setMinWidth(Region.USE_PREF_SIZE);
    return styled(button, Styles.FLAT, "tool", "wordy");
  }

  public static Button wordButton(String id, Ikon icon, String text, Runnable action) {
    Button button = button(id, text, action);
    button.setGraphic(new FontIcon(icon));
    return styled(button, Styles.FLAT, "tool", "wordy");
  }

  /** A switch that shows whether a value is one thing, and asks for that or for its opposite. */
  public static BooleanProperty switchOf(
      ObservableValue<Boolean> state, Consumer<Boolean> onRequest) {
    var on = new SimpleBooleanProperty();
    state.subscribe(now -> on.set(now));
    on.subscribe(
        (_, wanted) -> {
          if (!wanted.equals(state.getValue())) {
            onRequest.accept(wanted);
            on.set(state.getValue());
          }
        });
    return on;
  }

  /** An item whose text is shown as it is. */
  public static MenuItem menuItem(String text, Runnable action) {
    var item = new MenuItem(text);
    item.setMnemonicParsing(false);
    item.setOnAction(_ -> action.run());
    return item;
  }

  public static CustomTextField searchField(String id, String prompt) {
    CustomTextField field = named(id, new CustomTextField());
    field.setPromptText(prompt);
    field.setAccessibleText(prompt);
    field.setLeft(new FontIcon(Feather.SEARCH));
    return field;
  }

  /** A label whose text is shown as it is, underscores included. */
  public static Label label(String text, String... styles) {
    var label = new Label(text);
    label.setMnemonicParsing(false);
    return styled(label, styles);
  }

  /** A label that wraps and is never cut short. */
  public static Label paragraph(String text, String... styles) {
    Label label = label(text, styles);
    label.setWrapText(true);
    label.setMinHeight(Region.USE_PREF_SIZE);
    return label;
  }

  /** A doc string without the line breaks and indentation that it has in its script. */
  public static String oneLine(String text) {
    return text.strip().replaceAll("\\s+", " ");
  }

  public static Tooltip tooltip(String text) {
    var tooltip = new Tooltip(text);
    tooltip.setWrapText(true);
    tooltip.setMaxWidth(TOOLTIP_WIDTH);
    tooltip.setShowDelay(javafx.util.Duration.millis(400));
    tooltip.setShowDuration(javafx.util.Duration.INDEFINITE);
    return tooltip;
  }

  /** A row of vertically centred controls. */
  public static HBox row(Node... children) {
    return styled(new HBox(children), "row");
  }

  /** Lets a member of a row or column take the spare room. */
  public static <R extends Region> R growing(R region) {
    HBox.setHgrow(region, Priority.ALWAYS);
    VBox.setVgrow(region, Priority.ALWAYS);
    region.setMaxWidth(Double.MAX_VALUE);
    return region;
  }

  /** Scrolls the content up and down, at the width there is. */
  public static ScrollPane scrolling(Node content) {
    var pane = new ScrollPane(content);
    pane.setFitToWidth(true);
    // The skin keeps a picture of all the content, which each move of one slider would draw again.
    pane.skinProperty()
        .subscribe((_, _) -> pane.getChildrenUnmodifiable().forEach(part -> part.setCache(false)));
    pane.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
    return pane;
  }

  /** Shows a node, and gives it room, only while the condition holds. */
  public static <N extends Node> N shownWhile(ObservableValue<Boolean> condition, N node) {
    node.visibleProperty().bind(condition);
    node.managedProperty().bind(node.visibleProperty());
    return node;
  }

  public static <N extends Node> N styled(N node, String... styles) {
    node.getStyleClass().addAll(styles);
    return node;
  }

  public static <N extends Node> N named(String id, N node) {
    node.setId(id);
    return node;
  }
}
