package dev.moire.internal.gui.code;

import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.syntax.Span;
import java.util.Arrays;
import javafx.application.Platform;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.util.UndoUtils;

/** The text of one script, with its own caret. Undo is that of the whole project. */
final class ScriptArea extends CodeArea implements AutoCloseable {
  private final Decorator decorator;
  private final Completion completion;
  private final Hover hover;
  private final LineEdits lines = new LineEdits(this);

  ScriptArea(StepScript script, Vocabulary vocabulary) {
    super(script.text().get());
    setId("code");
    setUndoManager(UndoUtils.noOpUndoManager());
    setAccessibleText("Script. F6 leaves it.");
    showParagraphAtTop(0);
    decorator = new Decorator(this, script);
    completion = new Completion(this, script, vocabulary);
    hover = new Hover(this, script, vocabulary);
    textProperty().subscribe((_, text) -> script.text().set(text));
    script
        .text()
        .subscribe(
            (_, text) -> {
              if (!text.equals(getText())) {
                becomeText(text);
              }
            });
    addEventFilter(KeyEvent.KEY_PRESSED, this::press);
    setOnKeyTyped(this::typed);
    setOnKeyPressed(
        event -> {
          if (event.getCode() == KeyCode.BACK_SPACE) {
            Platform.runLater(completion::afterDeleting);
          }
        });
  }

  /** Replaces only what differs, so that after an undo the caret is where the change was. */
  private void becomeText(String text) {
    String old = getText();
    int start = Arrays.mismatch(old.toCharArray(), text.toCharArray());
    int same = 0;
    while (same < Math.min(old.length(), text.length()) - start
        && old.charAt(old.length() - 1 - same) == text.charAt(text.length() - 1 - same)) {
      same++;
    }
    replaceText(start, old.length() - same, text.substring(start, text.length() - same));
    requestFollowCaret();
  }

  Decorator decorator() {
    return decorator;
  }

  Completion completion() {
    return completion;
  }

  LineEdits lines() {
    return lines;
  }

  /** Shows what the mouse would show over the word at the caret. */
  void explainAtCaret() {
    int caret = getCaretPosition();
    boolean inWord = caret < getLength() && Character.isJavaIdentifierPart(getText().charAt(caret));
    hover.explain(inWord ? caret : Math.max(0, caret - 1));
  }

  /** Selects a span, as far as the text still has it, and scrolls to it. */
  void reveal(Span span) {
    selectRange(Math.min(span.start(), getLength()), Math.min(span.end(), getLength()));
    requestFollowCaret();
  }

  private void press(KeyEvent event) {
    if (event.isControlDown() || event.isAltDown() || event.isMetaDown()) {
      return;
    }
    if (event.getCode() == KeyCode.ENTER) {
      lines.newLine();
    } else if (event.getCode() == KeyCode.TAB && event.isShiftDown()) {
      lines.outdent();
    } else if (event.getCode() == KeyCode.TAB) {
      lines.indent();
    } else {
      return;
    }
    requestFollowCaret();
    event.consume();
  }

  private void typed(KeyEvent event) {
    String character = event.getCharacter();
    if (!event.isShortcutDown()
        && !character.isEmpty()
        && !Character.isISOControl(character.charAt(0))) {
      Platform.runLater(
          () -> {
            lines.afterTyping();
            completion.afterTyping();
          });
    }
  }

  @Override
  public void close() {
    decorator.close();
    dispose();
  }
}
