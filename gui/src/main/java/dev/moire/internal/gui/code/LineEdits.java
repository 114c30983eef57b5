package dev.moire.internal.gui.code;

import dev.moire.internal.syntax.Span;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.IndexRange;
import org.fxmisc.richtext.CodeArea;

/** The edits that work on whole lines. Each is one step of undo. */
record LineEdits(CodeArea area) {

  /** Breaks the line, and indents the new one. */
  void newLine() {
    IndexRange selection = area.getSelection();
    String after = area.getText(selection.getEnd(), area.getLength());
    int blanks = Indentation.present(after, 0).length();
    String text = area.getText(0, selection.getStart()) + "\n" + after.substring(blanks);
    String indent = Indentation.of(Tokens.of(text), selection.getStart() + 1);
    area.replaceText(selection.getStart(), selection.getEnd() + blanks, "\n" + indent);
  }

  /** Moves a line as soon as its first word shows that it closes a block, or no longer does. */
  void afterTyping() {
    int paragraph = area.getCurrentParagraph();
    String typed = area.getText(paragraph).substring(0, area.getCaretColumn());
    if (typed.matches("[ \\t]*((end|else)\\w?|[)\\]}])")) {
      int start = area.getAbsolutePosition(paragraph, 0);
      String indent = Indentation.of(Tokens.of(area.getText()), start);
      if (!indent.equals(Indentation.present(typed, 0))) {
        area.replaceText(start, start + typed.length(), indent + typed.strip());
      }
    }
  }

  /** Indents the selected lines, or types spaces if nothing is selected. */
  void indent() {
    if (area.getSelection().getLength() == 0) {
      area.replaceSelection(Indentation.STEP);
    } else {
      change(line -> line.isEmpty() ? line : Indentation.STEP + line);
    }
  }

  void outdent() {
    change(line -> line.replaceFirst("^(\t|" + Indentation.STEP + "| )", ""));
  }

  void toggleComment() {
    String mark = Tokens.of(area.getText()).glsl() ? "//" : "#";
    boolean commented = lines().allMatch(line -> line.isBlank() || line.strip().startsWith(mark));
    change(
        line ->
            commented
                ? line.replaceFirst(mark + " ?", "")
                : line.replaceFirst("^\\s*+(?=\\S)", "$0" + mark + " "));
  }

  /** The lines that the selection touches, without the last line end. */
  private Span range() {
    String text = area.getText();
    IndexRange selection = area.getSelection();
    int end = text.indexOf('\n', Math.max(selection.getStart(), selection.getEnd() - 1));
    return new Span(
        text.lastIndexOf('\n', selection.getStart() - 1) + 1, end < 0 ? text.length() : end);
  }

  private Stream<String> lines() {
    Span range = range();
    return Stream.of(area.getText(range.start(), range.end()).split("\n", -1));
  }

  private void change(UnaryOperator<String> edit) {
    Span range = range();
    boolean selected = area.getSelection().getLength() > 0;
    int fromEnd = range.end() - area.getCaretPosition();
    String next = lines().map(edit).collect(Collectors.joining("\n"));
    area.replaceText(range.start(), range.end(), next);
    int end = range.start() + next.length();
    if (selected) {
      area.selectRange(range.start(), end);
    } else {
      area.moveTo(Math.max(range.start(), end - fromEnd));
    }
  }
}
