package dev.moire.internal.gui.help;

import atlantafx.base.controls.CustomTextField;
import atlantafx.base.theme.Styles;
import dev.moire.internal.document.Words;
import dev.moire.internal.gui.widget.Widgets;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.geometry.Insets;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCombination;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The language reference and the editor's page, by chapter, with a search field. */
public final class HelpWindow {
  /** A page of the manual. */
  public enum Page {
    LANGUAGE,
    EDITOR;

    private String file() {
      return Words.of(this) + ".md";
    }
  }

  private static final double INDENT = 12;

  private final Stage stage = new Stage();
  private final List<Chapter> chapters =
      Stream.of(Page.values()).flatMap(page -> Chapter.allOf(page.file()).stream()).toList();
  private final CustomTextField search = Widgets.searchField("help-search", "Search the manual");
  private final ListView<Chapter> contents = Widgets.named("help-contents", new ListView<>());
  private final ScrollPane text = Widgets.named("help-text", Widgets.scrolling(new VBox()));

  public HelpWindow(Stage owner) {
    contents.setCellFactory(_ -> new ChapterCell());
    contents.setPlaceholder(Widgets.label("No chapter matches", Styles.TEXT_MUTED));
    contents.setAccessibleText("Chapters");
    contents.getSelectionModel().selectedItemProperty().subscribe((_, chapter) -> read(chapter));
    search.textProperty().subscribe(this::find);
    text.setFocusTraversable(true);
    var side =
        new VBox(
            Widgets.styled(Widgets.row(Widgets.growing(search)), "bar"), Widgets.growing(contents));
    var root = new BorderPane(text, null, null, null, Widgets.styled(side, "side"));
    var scene = new Scene(Widgets.styled(root, "help"), 980, 680);
    Bindings.bindContent(scene.getStylesheets(), owner.getScene().getStylesheets());
    scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+W"), stage::hide);
    scene.getAccelerators().put(KeyCombination.valueOf("Shortcut+F"), search::requestFocus);
    stage.setScene(scene);
    stage.setTitle("Moire manual");
    stage.getIcons().setAll(owner.getIcons());
    owner.showingProperty().subscribe((_, _) -> stage.hide());
  }

  public void show(Page page) {
    target(page.file(), "").ifPresent(Runnable::run);
    stage.show();
    stage.toFront();
  }

  private void find(String query) {
    String wanted = query.strip().toLowerCase(Locale.ROOT);
    contents.getItems().setAll(chapters.stream().filter(c -> c.text().contains(wanted)).toList());
    contents.getSelectionModel().selectFirst();
  }

  private Optional<Runnable> target(String link, String from) {
    return chapters.stream()
        .filter(chapter -> chapter.isTargetOf(link, from))
        .findFirst()
        .map(
            chapter ->
                () -> {
                  search.clear();
                  contents.getSelectionModel().select(chapter);
                  contents.scrollTo(chapter);
                });
  }

  private void read(@Nullable Chapter chapter) {
    if (chapter != null) {
      var typesetter = new Typesetter(link -> target(link, chapter.page()));
      text.setContent(Widgets.styled(typesetter.column(chapter.blocks()), "page"));
      text.setVvalue(0);
    }
  }

  private static final class ChapterCell extends ListCell<Chapter> {
    ChapterCell() {
      setPrefWidth(0);
    }

    @Override
    protected void updateItem(@Nullable Chapter chapter, boolean empty) {
      super.updateItem(chapter, empty);
      setGraphic(null);
      if (chapter != null) {
        Label title = Widgets.label(chapter.title(), "level-" + chapter.level());
        title.setPadding(new Insets(0, 0, 0, (chapter.level() - 1) * INDENT));
        setGraphic(title);
      }
    }
  }
}
