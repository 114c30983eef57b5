package dev.moire.internal.gui.code;

import atlantafx.base.controls.Spacer;
import atlantafx.base.theme.Styles;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.syntax.Token;
import java.util.List;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.fxmisc.richtext.CodeArea;
import org.jspecify.annotations.Nullable;

/** The list of words under the caret. The keyboard stays with the code area. */
final class Completion {
  /** How much of a word is typed before the list opens by itself. */
  private static final int UNASKED_PREFIX = 2;

  private static final int MAX_ROWS = 6;
  private static final double ROW_HEIGHT = 24;

  private final CodeArea area;
  private final StepScript script;
  private final Vocabulary vocabulary;
  private final Popup popup = new Popup();
  private final ListView<Topic> list = Widgets.named("completions", new ListView<>());
  private Span typed = new Span(0, 0);

  Completion(CodeArea area, StepScript script, Vocabulary vocabulary) {
    this.area = area;
    this.script = script;
    this.vocabulary = vocabulary;
    list.setFixedCellSize(ROW_HEIGHT);
    list.setFocusTraversable(false);
    list.setCellFactory(_ -> new TopicCell());
    list.setOnMouseClicked(_ -> accept());
    VBox content = Widgets.styled(new VBox(list), "completion");
    list.getSelectionModel()
        .selectedItemProperty()
        .subscribe(
            (_, topic) -> {
              content.getChildren().remove(1, content.getChildren().size());
              if (topic != null && !topic.forms().isEmpty()) {
                content.getChildren().add(topic.card());
              }
            });
    popup.getContent().add(content);
    popup.setAutoHide(true);
    popup.setConsumeAutoHidingEvents(false);
    // A pop-up sees its owner's keys first.
    popup.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    area.focusedProperty().subscribe((_, _) -> popup.hide());
    area.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> popup.hide());
  }

  /** Follows a keystroke that changed the text. */
  void afterTyping() {
    offer(popup.isShowing() ? 1 : UNASKED_PREFIX);
  }

  void afterDeleting() {
    if (popup.isShowing()) {
      offer(1);
    }
  }

  void open() {
    offer(0);
  }

  private void offer(int shortestPrefix) {
    List<Topic> topics = candidates(shortestPrefix);
    boolean finished = topics.size() == 1 && isTyped(topics.getFirst());
    Optional<Bounds> caret = area.getCaretBounds();
    if (topics.isEmpty() || (finished && shortestPrefix > 0) || caret.isEmpty()) {
      popup.hide();
      return;
    }
    list.getItems().setAll(topics);
    list.setPrefHeight(Math.min(topics.size(), MAX_ROWS) * ROW_HEIGHT + 2);
    select(0);
    if (!popup.isShowing()) {
      Popups.showBeside(popup, area, caret.get(), 2 * MAX_ROWS * ROW_HEIGHT);
    }
  }

  private List<Topic> candidates(int shortestPrefix) {
    int caret = area.getCaretPosition();
    Tokens tokens = Tokens.of(area.getText());
    if (tokens.glsl()) {
      return List.of();
    }
    Optional<Token> before = tokens.at(caret - 1);
    typed = new Span(caret, caret);
    if (before.isPresent()) {
      switch (before.get().kind()) {
        case NAME, KEYWORD, TYPE -> typed = new Span(before.get().span().start(), caret);
        case NUMBER, STRING, COMMENT, ERROR -> {
          return List.of();
        }
        case OPERATOR, BRACKET, SEPARATOR -> {}
      }
    }
    return caret - typed.start() < shortestPrefix
        ? List.of()
        : vocabulary.complete(tokens, typed, script.parameters());
  }

  private boolean isTyped(Topic topic) {
    return topic.word().equals(area.getText(typed.start(), typed.end()));
  }

  private void press(KeyEvent event) {
    int index = list.getSelectionModel().getSelectedIndex();
    switch (event.getCode()) {
      case DOWN -> select(index + 1);
      case UP -> select(index - 1);
      case ENTER, TAB -> {
        if (!accept()) {
          return;
        }
      }
      case LEFT, RIGHT, HOME, END, PAGE_UP, PAGE_DOWN, DELETE -> {
        popup.hide();
        return;
      }
      default -> {
        if (event.isShortcutDown()) {
          popup.hide();
        }
        return;
      }
    }
    event.consume();
  }

  private void select(int index) {
    int wrapped = Math.floorMod(index, list.getItems().size());
    list.getSelectionModel().select(wrapped);
    list.scrollTo(Math.max(0, wrapped - MAX_ROWS / 2));
  }

  /** Whether there was anything to add. */
  private boolean accept() {
    popup.hide();
    Topic topic = list.getSelectionModel().getSelectedItem();
    if (topic == null || isTyped(topic)) {
      return false;
    }
    area.replaceText(typed.start(), typed.end(), topic.word());
    return true;
  }

  private static final class TopicCell extends ListCell<Topic> {
    private final Label word = Widgets.label("", "mono");
    private final Label kind = Widgets.label("", Styles.TEXT_SUBTLE, Styles.TEXT_SMALL);
    private final HBox content = Widgets.row(word, new Spacer(), kind);

    TopicCell() {
      setPrefWidth(0);
      setGraphic(content);
    }

    @Override
    protected void updateItem(@Nullable Topic topic, boolean empty) {
      super.updateItem(topic, empty);
      content.setVisible(topic != null);
      if (topic != null) {
        word.setText(topic.word());
        kind.setText(topic.kind());
      }
    }
  }
}
