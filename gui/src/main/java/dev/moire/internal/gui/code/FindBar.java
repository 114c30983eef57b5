package dev.moire.internal.gui.code;

import atlantafx.base.theme.Styles;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.syntax.Span;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.IndexRange;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;

/** Finds and replaces plain text in the script on show. */
final class FindBar extends HBox {
  private final ObservableValue<ScriptArea> area;
  private final TextField query = field("find", "Find");
  private final TextField replacement = field("replacement", "Replace with");
  private final ToggleButton matchCase = Widgets.named("match-case", new ToggleButton("Aa"));
  private final Label count = Widgets.named("found", Widgets.label("", Styles.TEXT_MUTED));
  private List<Span> matches = List.of();

  FindBar(ObservableValue<ScriptArea> area, ObservableValue<String> text) {
    this.area = area;
    getStyleClass().addAll("row", "bar");
    setVisible(false);
    managedProperty().bind(visibleProperty());
    Widgets.styled(matchCase, Styles.FLAT, "tool").setTooltip(Widgets.tooltip("Match case"));
    count.setMinWidth(USE_PREF_SIZE);
    getChildren()
        .addAll(
            query,
            matchCase,
            count,
            Widgets.iconButton("find-previous", Feather.CHEVRON_UP, "Previous", this::previous),
            Widgets.iconButton("find-next", Feather.CHEVRON_DOWN, "Next", this::next),
            replacement,
            Widgets.button("replace", "Replace", this::replace),
            Widgets.button("replace-all", "All", this::replaceAll),
            Widgets.iconButton("find-close", Feather.X, "Close", this::close));
    query.textProperty().subscribe(this::searchFromHere);
    matchCase.selectedProperty().subscribe(this::searchFromHere);
    text.subscribe((_, _) -> search());
    area.subscribe(
        (old, _) -> {
          old.decorator().showFound(List.of());
          search();
        });
    query.setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.ENTER && event.isShiftDown()) {
            previous();
          } else if (event.getCode() == KeyCode.ENTER) {
            next();
          }
        });
    replacement.setOnAction(_ -> replace());
  }

  private static TextField field(String id, String prompt) {
    TextField field = Widgets.named(id, Widgets.growing(new TextField()));
    field.setPromptText(prompt);
    field.setAccessibleText(prompt);
    field.setPrefColumnCount(8);
    return field;
  }

  /** Shows the bar, with the selected text as the query if it is within a line. */
  void open() {
    setVisible(true);
    String selected = area.getValue().getSelectedText();
    if (!selected.isEmpty() && !selected.contains("\n")) {
      query.setText(selected);
    }
    search();
    query.requestFocus();
    query.selectAll();
  }

  void close() {
    setVisible(false);
    search();
    area.getValue().requestFocus();
  }

  void next() {
    setVisible(true);
    search();
    goOnFrom(area.getValue().getSelection().getEnd());
  }

  void previous() {
    setVisible(true);
    search();
    int start = area.getValue().getSelection().getStart();
    go(matches.reversed(), span -> span.start() < start);
  }

  private void searchFromHere() {
    search();
    goOnFrom(area.getValue().getSelection().getStart());
  }

  private void goOnFrom(int offset) {
    go(matches, span -> span.start() >= offset);
  }

  /** Selects the first match that qualifies, or else wraps round. */
  private void go(List<Span> order, Predicate<Span> qualifies) {
    order.stream()
        .filter(qualifies)
        .findFirst()
        .or(() -> order.stream().findFirst())
        .ifPresent(area.getValue()::reveal);
    showCount();
  }

  private Matcher matcher() {
    int flags = matchCase.isSelected() ? 0 : Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
    return Pattern.compile(query.getText(), flags | Pattern.LITERAL)
        .matcher(area.getValue().getText());
  }

  private void search() {
    matches =
        isVisible() && !query.getText().isEmpty()
            ? matcher().results().map(match -> new Span(match.start(), match.end())).toList()
            : List.of();
    area.getValue().decorator().showFound(matches);
    showCount();
  }

  private int selectedMatch() {
    IndexRange selection = area.getValue().getSelection();
    return matches.indexOf(new Span(selection.getStart(), selection.getEnd()));
  }

  private void showCount() {
    String place = selectedMatch() < 0 ? "" : (selectedMatch() + 1) + " of ";
    count.setText(query.getText().isEmpty() ? "" : place + matches.size());
  }

  private void replace() {
    if (selectedMatch() >= 0) {
      area.getValue().replaceSelection(replacement.getText());
    }
    next();
  }

  private void replaceAll() {
    if (!matches.isEmpty()) {
      int first = matches.getFirst().start();
      area.getValue()
          .replaceText(matcher().replaceAll(Matcher.quoteReplacement(replacement.getText())));
      area.getValue().reveal(new Span(first, first));
    }
  }
}
