package dev.moire.internal.gui.library;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.catalogue.Problem;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.gui.widget.Dialogs;
import dev.moire.internal.gui.widget.Widgets;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The catalogue as a list with a search field. A click uses a filter; its plus button stacks it.
 */
public final class LibraryPane extends VBox implements AutoCloseable {
  private static final String PROMPT = "Search filters";
  private static final double THUMBNAIL_WIDTH = 64;
  private static final double THUMBNAIL_HEIGHT = 44;
  private static final double ROW_HEIGHT = 52;

  /** How many rows stand above the selected filter when the whole list comes back. */
  private static final int ROWS_ABOVE = 2;

  private final CustomTextField search = Widgets.searchField("search", PROMPT);
  private final BooleanProperty stacking = new SimpleBooleanProperty();
  private final ListView<Entry> list = Widgets.named("library", new ListView<>());
  private final EditorModel model;
  private final Consumer<Entry> use;
  private final Consumer<Entry> stack;
  private final Thumbnails thumbnails;

  public LibraryPane(
      LibraryModel shelf,
      EditorModel model,
      ObservableValue<Boolean> previewBusy,
      Consumer<Entry> use,
      Consumer<Entry> stack) {
    this.use =
        entry -> (stacking.get() ? stack : use).andThen(_ -> stacking.set(false)).accept(entry);
    this.stack = stack.andThen(_ -> stacking.set(false));
    thumbnails = new Thumbnails(shelf, model, previewBusy, this::onShow);
    setId("library-pane");
    setMinWidth(170);
    focusWithinProperty().subscribe((_, within) -> stacking.set(stacking.get() && within));
    this.model = model;
    search.textProperty().subscribe(() -> find(shelf));
    model.selected().subscribe((_, _) -> markSelected());
    shelf.entries().subscribe(_ -> find(shelf));
    search.addEventFilter(KeyEvent.KEY_PRESSED, this::pressInSearch);
    list.setFixedCellSize(ROW_HEIGHT);
    list.setCellFactory(_ -> new EntryCell());
    list.setPlaceholder(Widgets.label("No filter matches", Styles.TEXT_MUTED));
    list.setAccessibleText("Filters. Enter uses one and Shift with Enter adds it to the stack.");
    list.setOnKeyPressed(event -> choose(event, list.getSelectionModel().getSelectedIndex()));
    getChildren()
        .addAll(
            Widgets.styled(Widgets.row(Widgets.growing(search)), "bar"),
            Widgets.shownWhile(
                stacking,
                Widgets.growing(Widgets.paragraph("Choose the filter to add", "invitation"))),
            Widgets.growing(list));
    VBox.setVgrow(getChildren().get(1), Priority.NEVER);
    shelf
        .problems()
        .subscribe(
            problems -> {
              getChildren().remove(3, getChildren().size());
              if (!problems.isEmpty()) {
                getChildren().add(problems(problems));
              }
            });
  }

  public void focusSearch() {
    search.requestFocus();
    search.selectAll();
  }

  /** Lets the next filter that is chosen join the stack, in place of replacing the selected one. */
  public void chooseToStack() {
    focusSearch();
    search.clear();
    stacking.set(true);
  }

  /**
   * Lists the matches: first the filter of that very name, then those whose names hold the query.
   */
  private void find(LibraryModel shelf) {
    String query = search.getText();
    String name = query.strip().toLowerCase(Locale.ROOT).replace(' ', '_');
    list.getItems()
        .setAll(
            shelf.entries().getValue().stream()
                .filter(entry -> query.isBlank() || entry.matches(query))
                .sorted(
                    Comparator.comparing((Entry entry) -> !entry.name().equals(name))
                        .thenComparing(entry -> !entry.name().contains(name)))
                .toList());
    markSelected();
    int place = list.getSelectionModel().getSelectedIndex();
    list.scrollTo(query.isBlank() ? Math.max(0, place - ROWS_ABOVE) : 0);
  }

  /** Highlights the filter whose script is on show. */
  private void markSelected() {
    String shown = model.selected().get().origin().get().source().name();
    list.getSelectionModel().clearSelection();
    list.getItems().stream()
        .filter(entry -> entry.source().name().equals(shown))
        .findFirst()
        .ifPresent(list.getSelectionModel()::select);
  }

  private static Node problems(List<Problem> problems) {
    String text =
        problems.size() == 1 ? "1 file has a problem" : problems.size() + " files have problems";
    String details = problems.stream().map(Problem::message).collect(Collectors.joining("\n"));
    var link = new Hyperlink(text, new FontIcon(Feather.ALERT_TRIANGLE));
    link.setId("library-problems");
    link.setOnAction(_ -> new Dialogs(link.getScene().getWindow()).error(text, details));
    return Widgets.styled(Widgets.row(link), "bar");
  }

  private void pressInSearch(KeyEvent event) {
    if (event.getCode() == KeyCode.DOWN) {
      list.requestFocus();
      list.getSelectionModel().selectFirst();
      event.consume();
    } else if (event.getCode() == KeyCode.ESCAPE) {
      search.clear();
      stacking.set(false);
    } else {
      choose(event, 0);
    }
  }

  private void choose(KeyEvent event, int index) {
    if (event.getCode() == KeyCode.ENTER && index >= 0 && index < list.getItems().size()) {
      (event.isShiftDown() ? stack : use).accept(list.getItems().get(index));
      event.consume();
    }
  }

  private Stream<Entry> onShow() {
    if (getScene() == null || !(list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow)) {
      return Stream.empty();
    }
    IndexedCell<?> first = flow.getFirstVisibleCell();
    int rows = (int) (list.getHeight() / ROW_HEIGHT) + 2;
    return list.getItems().stream()
        .skip(first == null ? 0 : Math.max(0, first.getIndex()))
        .limit(rows);
  }

  @Override
  public void close() {
    thumbnails.close();
  }

  private final class EntryCell extends ListCell<Entry> {
    private final ImageView picture = new ImageView();
    private final Label name = Widgets.label("");
    private final Label category = Widgets.label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    private final Tooltip tooltip = Widgets.tooltip("");
    private final HBox content;

    EntryCell() {
      picture.setFitWidth(THUMBNAIL_WIDTH);
      picture.setFitHeight(THUMBNAIL_HEIGHT);
      picture.setPreserveRatio(true);
      var frame = Widgets.styled(new StackPane(picture), "thumbnail");
      frame.setMinSize(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
      frame.setMaxSize(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
      var text = new VBox(name, category);
      text.setAlignment(Pos.CENTER_LEFT);
      text.setMinWidth(0);
      Button add =
          Widgets.iconButton(
              "add-to-stack", Feather.PLUS, "Add to the stack", () -> stack.accept(getItem()));
      add.setFocusTraversable(false);
      content = Widgets.row(frame, Widgets.growing(text), Widgets.shownWhile(hoverProperty(), add));
      content.prefWidthProperty().bind(widthProperty());
      setPrefWidth(0);
      setOnMouseClicked(
          event -> {
            if (!isEmpty()
                && event.getButton() == MouseButton.PRIMARY
                && event.getClickCount() == 1) {
              use.accept(getItem());
            }
          });
      thumbnails.images().subscribe(this::showThumbnail);
    }

    @Override
    protected void updateItem(@Nullable Entry entry, boolean empty) {
      super.updateItem(entry, empty);
      setGraphic(entry == null ? null : content);
      setTooltip(entry == null || entry.summary().isEmpty() ? null : tooltip);
      if (entry != null) {
        name.setText(entry.name());
        category.setText(entry.category());
        tooltip.setText(entry.summary());
        setAccessibleText(entry.name());
        showThumbnail();
        Platform.runLater(thumbnails::proceed);
      }
    }

    private void showThumbnail() {
      picture.setImage(thumbnails.images().getOrDefault(getItem(), Optional.empty()).orElse(null));
    }
  }
}
