package dev.moire.internal.gui.code;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.moire.internal.document.Words;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.syntax.Span;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.fxmisc.flowless.VirtualizedScrollPane;
import org.fxmisc.richtext.CodeArea;

/** The selected script's script, with its problems and the find bar. */
public final class CodePane extends VBox implements AutoCloseable {
  private final Vocabulary vocabulary;
  private final Map<StepScript, VirtualizedScrollPane<ScriptArea>> views = new HashMap<>();
  private final ObjectProperty<ScriptArea> area = new SimpleObjectProperty<>();
  private final StackPane holder = Widgets.growing(new StackPane());
  private final FindBar find;
  private final ProblemList problems;

  /** The tools go at the end of the title bar. */
  public CodePane(EditorModel model, LibraryModel library, Node... tools) {
    vocabulary = new Vocabulary(library);
    setId("script-pane");
    setMinHeight(120);
    holder.setMinHeight(0);
    holder.setPrefHeight(0);
    model.selected().subscribe(script -> show(script, model.stack().get()));
    model.stack().subscribe((_, scripts) -> forgetAllBut(scripts, model.selected().get()));
    find = new FindBar(area, model.selected().flatMap(StepScript::text));
    problems = new ProblemList(model, this::reveal);
    HBox bar = Widgets.styled(Widgets.row(title(model), legend()), "bar");
    bar.getChildren().addAll(tools);
    var body = new VBox(holder, problems);
    body.setMinSize(200, 0);
    getChildren().addAll(bar, find, body);
    addEventFilter(
        KeyEvent.KEY_PRESSED,
        event -> {
          if (event.getCode() == KeyCode.ESCAPE && find.isVisible()) {
            find.close();
          }
        });
  }

  /** Lets a panel share the room under the title bar. */
  public void wrapBody(UnaryOperator<Region> wrapper) {
    Region body = (Region) getChildren().removeLast();
    getChildren().add(Widgets.growing(wrapper.apply(body)));
  }

  private static Label title(EditorModel model) {
    Label title = Widgets.named("script-title", Widgets.label("", Styles.TEXT_BOLD));
    Runnable refresh = () -> title.setText(model.selected().get().caption());
    model.onChange(refresh);

    title.setMinWidth(USE_PREF_SIZE);
    return title;
  }

  /** Says what the gutter's marks mean, where there is room for that. */
  private static Node legend() {
    HBox marks = Widgets.styled(Widgets.row(), "legend");
    for (Rate rate : Rate.values()) {
      Label name = Widgets.label(Words.of(rate), Styles.TEXT_SUBTLE, Styles.TEXT_SMALL);
      name.setGraphic(Gutter.mark(rate));
      marks.getChildren().add(name);
    }
    StackPane room = Widgets.growing(new StackPane(new Group(marks)));
    room.setMinWidth(0);
    room.setPrefWidth(0);
    marks.visibleProperty().bind(room.widthProperty().greaterThan(marks.widthProperty()));
    return room;
  }

  private void show(StepScript script, List<StepScript> stack) {
    VirtualizedScrollPane<ScriptArea> view =
        views.computeIfAbsent(
            script, _ -> new VirtualizedScrollPane<>(new ScriptArea(script, vocabulary)));
    boolean focused = area.get() != null && area.get().isFocused();
    holder.getChildren().setAll(List.of(view));
    area.set(view.getContent());
    if (focused) {
      focus();
    }
    forgetAllBut(stack, script);
  }

  private void forgetAllBut(List<StepScript> stack, StepScript shown) {
    for (StepScript script : List.copyOf(views.keySet())) {
      if (!stack.contains(script) && !script.equals(shown)) {
        requireNonNull(views.remove(script)).getContent().close();
      }
    }
  }

  private void reveal(Span span) {
    area.get().reveal(span);
    focus();
  }

  /** The text on show, for the clipboard. */
  public CodeArea text() {
    return area.get();
  }

  public void focus() {
    area.get().requestFocus();
  }

  public void find() {
    find.open();
  }

  public void findNext() {
    find.next();
  }

  public void findPrevious() {
    find.previous();
  }

  public void nextProblem() {
    problems.next();
  }

  public void complete() {
    focus();
    area.get().completion().open();
  }

  public void explain() {
    area.get().explainAtCaret();
  }

  public void toggleComment() {
    area.get().lines().toggleComment();
  }

  @Override
  public void close() {
    views.values().forEach(view -> view.getContent().close());
  }
}
