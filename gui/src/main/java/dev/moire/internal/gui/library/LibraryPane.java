package dev.moire.internal.gui.library;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.catalogue.Problem;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.gui.model.ScriptOrigin;
import dev.moire.internal.gui.store.Preferences;
import dev.moire.internal.gui.widget.Dialogs;
import dev.moire.internal.gui.widget.Widgets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.Observable;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableSet;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.Tooltip;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.image.ImageView;
import javafx.scene.input.DataFormat;
import javafx.scene.input.Dragboard;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The looks and filters, in categories that fold, with a search field. A click tries one; its plus
 * button adds it.
 */
public final class LibraryPane extends VBox implements AutoCloseable {
  /** A filter that is being dragged, as the word that a command line has for it. */
  public static final DataFormat FILTER = new DataFormat("application/x-moire-filter");

  private static final double THUMBNAIL_WIDTH = 60;
  private static final double THUMBNAIL_HEIGHT = 40;
  private static final Set<String> OPEN_AT_FIRST =
      Set.of(LibraryRow.FAVOURITES, Looks.CATEGORY, Looks.OWN_CATEGORY, "My filters");

  /** Takes the user's choice. */
  public interface Listener {
    void choose(LibraryItem item, boolean onTrial);
  }

  private final CustomTextField search = Widgets.searchField("search", "Search");
  private final BooleanProperty adding = new SimpleBooleanProperty();
  private final ListView<LibraryRow> list = Widgets.named("library", new ListView<>());
  private final Hyperlink problems =
      Widgets.named("library-problems", new Hyperlink("", new FontIcon(Feather.ALERT_TRIANGLE)));
  private final LibraryModel library;
  private final Looks looks;
  private final Listener listener;
  private final Thumbnails thumbnails;
  private final ObservableSet<String> favourites;

  /** The categories that are not as they are at first. */
  private final ObservableSet<String> toggled;

  public LibraryPane(
      EditorModel model,
      Looks looks,
      Preferences preferences,
      ObservableValue<Boolean> previewBusy,
      Listener listener,
      Runnable addFolder) {
    this.looks = looks;
    this.listener = listener;
    library = model.library();
    favourites = preferences.set("favourites");
    toggled = preferences.set("categories");
    thumbnails = new Thumbnails(model, previewBusy, this::onShow);
    setId("library-pane");
    setMinWidth(170);
    focusWithinProperty().subscribe((_, within) -> adding.set(adding.get() && within));
    search
        .textProperty()
        .subscribe(
            (_, _) -> {
              refresh();
              list.scrollTo(0);
            });
    library.entries().subscribe(_ -> refresh());
    library.problems().subscribe((_, _) -> refresh());
    Stream.<Observable>of(looks.all(), favourites, toggled)
        .forEach(source -> source.subscribe(this::refresh));
    search.addEventFilter(KeyEvent.KEY_PRESSED, this::pressInSearch);
    list.setCellFactory(_ -> new RowCell());
    list.setPlaceholder(Widgets.label("Nothing matches", Styles.TEXT_MUTED));
    list.setAccessibleText(
        "Library. Enter tries a filter or folds a category, Shift with Enter adds the filter, and F"
            + " marks a favourite.");
    list.setOnKeyPressed(event -> press(event, list.getSelectionModel().getSelectedIndex()));
    Label invitation = Widgets.paragraph("Choose what to add", "invitation");
    invitation.setMaxWidth(Double.MAX_VALUE);
    getChildren()
        .addAll(
            Widgets.styled(
                Widgets.row(
                    Widgets.growing(search),
                    Widgets.iconButton(
                        "add-folder", Feather.FOLDER_PLUS, "Add a folder of filters", addFolder)),
                "bar"),
            Widgets.shownWhile(adding, invitation),
            Widgets.growing(list),
            Widgets.shownWhile(
                problems.textProperty().isNotEmpty(),
                Widgets.styled(Widgets.row(problems), "bar")));
  }

  public void focusSearch() {
    search.requestFocus();
    search.selectAll();
  }

  /** Lets the next choice be added for good, and not only tried. */
  public void chooseToAdd() {
    focusSearch();
    search.clear();
    adding.set(true);
  }

  private void refresh() {
    List<LibraryItem> items = new ArrayList<>(looks.all());
    library.entries().getValue().stream()
        .sorted(Comparator.comparing(entry -> !entry.category().equals("user")))
        .map(LibraryItem.OneFilter::new)
        .forEach(items::add);
    int selected = list.getSelectionModel().getSelectedIndex();
    list.getItems()
        .setAll(
            search.getText().isBlank()
                ? LibraryRow.outline(
                    items,
                    favourites,
                    category -> OPEN_AT_FIRST.contains(category) != toggled.contains(category))
                : LibraryRow.matches(items, search.getText()));
    if (list.isFocused()) {
      list.getSelectionModel().select(selected);
    }
    List<String> messages =
        Stream.concat(
                library.problems().getValue().stream().map(Problem::message),
                looks.problems().stream())
            .toList();
    problems.setText(
        messages.isEmpty()
            ? ""
            : messages.size() == 1
                ? "1 file has a problem"
                : messages.size() + " files have problems");
    problems.setOnAction(
        _ ->
            new Dialogs(getScene().getWindow())
                .error(problems.getText(), String.join("\n", messages)));
  }

  private void activate(LibraryRow row, boolean keep) {
    switch (row) {
      case LibraryRow.Heading heading -> flip(toggled, heading.category());
      case LibraryRow.Offer offer -> {
        listener.choose(offer.item(), !keep && !adding.get());
        adding.set(false);
      }
    }
  }

  private static void flip(Set<String> set, String member) {
    if (!set.remove(member)) {
      set.add(member);
    }
  }

  private void pressInSearch(KeyEvent event) {
    if (event.getCode() == KeyCode.DOWN) {
      list.requestFocus();
      list.getSelectionModel().selectFirst();
      event.consume();
    } else if (event.getCode() == KeyCode.ESCAPE) {
      search.clear();
      adding.set(false);
    } else if (event.getCode() == KeyCode.ENTER && !search.getText().isBlank()) {
      press(event, 0);
      search.selectAll();
    }
  }

  private void press(KeyEvent event, int index) {
    if (index < 0 || index >= list.getItems().size() || event.isShortcutDown()) {
      return;
    }
    LibraryRow row = list.getItems().get(index);
    if (event.getCode() == KeyCode.ENTER) {
      activate(row, event.isShiftDown());
      event.consume();
    } else if (event.getCode() == KeyCode.F && row instanceof LibraryRow.Offer offer) {
      flip(favourites, offer.item().key());
    }
  }

  private Stream<LibraryItem> onShow() {
    if (getScene() == null
        || !(list.lookup(".virtual-flow") instanceof VirtualFlow<?> flow)
        || flow.getFirstVisibleCell() == null
        || flow.getLastVisibleCell() == null) {
      return Stream.empty();
    }
    return list.getItems().stream()
        .limit(flow.getLastVisibleCell().getIndex() + 2L)
        .skip(Math.max(0, flow.getFirstVisibleCell().getIndex()))
        .flatMap(
            row ->
                row instanceof LibraryRow.Offer offer ? Stream.of(offer.item()) : Stream.empty());
  }

  @Override
  public void close() {
    thumbnails.close();
  }

  private final class RowCell extends ListCell<LibraryRow> {
    private final ImageView picture = new ImageView();
    private final Label name = Widgets.label("");
    private final Label category = Widgets.label("", Styles.TEXT_MUTED, Styles.TEXT_SMALL);
    private final Tooltip tooltip = Widgets.tooltip("");
    private final BooleanProperty favourite = new SimpleBooleanProperty();
    private final HBox content;

    RowCell() {
      picture.setFitWidth(THUMBNAIL_WIDTH);
      picture.setFitHeight(THUMBNAIL_HEIGHT);
      picture.setPreserveRatio(true);
      var frame = Widgets.styled(new StackPane(picture), "thumbnail");
      frame.setMinSize(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
      frame.setMaxSize(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
      var text = new VBox(name, Widgets.shownWhile(category.textProperty().isNotEmpty(), category));
      text.setAlignment(Pos.CENTER_LEFT);
      text.setMinWidth(0);
      Button add =
          Widgets.iconButton(
              "add-to-stack", Feather.PLUS, "Add as a step", () -> activate(getItem(), true));
      Button star =
          Widgets.iconButton(
              "favourite",
              Feather.STAR,
              "Favourite",
              () -> item().ifPresent(item -> flip(favourites, item.key())));
      favourite.subscribe(
          on -> star.pseudoClassStateChanged(PseudoClass.getPseudoClass("marked"), on));
      Stream.of(add, star)
          .forEach(button -> Widgets.styled(button, "reset").setFocusTraversable(false));
      var buttons =
          new HBox(
              Widgets.shownWhile(hoverProperty().or(favourite), star),
              Widgets.shownWhile(hoverProperty(), add));
      buttons.setAlignment(Pos.CENTER);
      content = Widgets.styled(Widgets.row(frame, Widgets.growing(text), buttons), "offer");
      setPrefWidth(0);
      setOnMouseClicked(
          event -> {
            if (!isEmpty()
                && event.getButton() == MouseButton.PRIMARY
                && event.isStillSincePress()) {
              activate(getItem(), event.getClickCount() == 2);
            }
          });
      setOnDragDetected(_ -> startDrag());
      thumbnails.images().subscribe(this::showThumbnail);
    }

    private Optional<LibraryItem> item() {
      return getItem() instanceof LibraryRow.Offer offer
          ? Optional.of(offer.item())
          : Optional.empty();
    }

    private void startDrag() {
      if (item().orElse(null) instanceof LibraryItem.OneFilter(Entry entry)) {
        Dragboard board = startDragAndDrop(TransferMode.COPY);
        board.setContent(
            Map.of(
                FILTER,
                ScriptOrigin.refTo(entry) instanceof FilterRef.File(Path path)
                    ? path.toString()
                    : entry.name()));
        board.setDragView(picture.getImage());
      }
    }

    @Override
    protected void updateItem(@Nullable LibraryRow row, boolean empty) {
      super.updateItem(row, empty);
      setTooltip(null);
      switch (row) {
        case null -> setGraphic(null);
        case LibraryRow.Heading heading -> {
          setGraphic(
              Widgets.styled(
                  Widgets.row(
                      new FontIcon(heading.open() ? Feather.CHEVRON_DOWN : Feather.CHEVRON_RIGHT),
                      Widgets.label(heading.category(), Styles.TEXT_BOLD),
                      new Spacer(),
                      Widgets.label(
                          Integer.toString(heading.count()),
                          Styles.TEXT_SUBTLE,
                          Styles.TEXT_SMALL)),
                  "category"));
          setAccessibleText(heading.category());
        }
        case LibraryRow.Offer(LibraryItem item, boolean found) -> {
          setGraphic(content);
          name.setText(item.title());
          category.setText(found ? item.category() : "");
          favourite.set(favourites.contains(item.key()));
          tooltip.setText((item.title() + "\n" + item.summary()).strip());
          setTooltip(tooltip);
          setAccessibleText(item.title());
          showThumbnail();
          Platform.runLater(thumbnails::proceed);
        }
      }
    }

    private void showThumbnail() {
      picture.setImage(
          item()
              .flatMap(item -> thumbnails.images().getOrDefault(item, Optional.empty()))
              .orElse(null));
    }
  }
}
