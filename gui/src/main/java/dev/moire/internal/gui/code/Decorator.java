package dev.moire.internal.gui.code;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.gui.widget.LatestTask;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.ssa.Rate;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.Span;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.fxmisc.richtext.CodeArea;

/** Keeps a code area's colours, underlines and gutter up to date, working off the UI thread. */
final class Decorator implements AutoCloseable {
  /** The rates need half a compilation, which should not hold up that of the picture. */
  private static final Duration RATES_DELAY = Duration.ofMillis(250);

  private final CodeArea area;
  private final StepScript script;
  private final LatestTask painter = new LatestTask("highlighter");
  private final LatestTask rater = new LatestTask("rates");
  private Map<Integer, Rate> rates = Map.of();
  private List<Span> found = List.of();

  Decorator(CodeArea area, StepScript script) {
    this.area = area;
    this.script = script;
    script.text().subscribe((_, _) -> paint());
    area.caretPositionProperty().subscribe((_, _) -> paint());
    script.checked().subscribe(_ -> follow());
  }

  /** Marks the matches of a search. */
  void showFound(List<Span> spans) {
    found = spans;
    paint();
  }

  private void follow() {
    paint();
    rater.cancel();
    if (script.hasErrors()) {
      showRates(Map.of());
      return;
    }
    showRates(rates);
    script
        .filter()
        .ifPresent(
            filter ->
                rater.submit(
                    cancellation -> {
                      Tasks.pause(RATES_DELAY, cancellation);
                      return Engine.rates(filter);
                    },
                    this::showRates,
                    _ -> showRates(Map.of())));
  }

  private void showRates(Map<Integer, Rate> next) {
    rates = next;
    Set<Integer> faults =
        script.problemsInText().stream()
            .filter(problem -> problem.severity() == Diagnostic.Severity.ERROR)
            .map(problem -> problem.position().line())
            .collect(Collectors.toSet());
    int digits = Math.max(2, Integer.toString(area.getParagraphs().size()).length());
    var gutter = new Gutter(digits, rates, faults);
    if (!gutter.equals(area.getParagraphGraphicFactory())) {
      area.setParagraphGraphicFactory(gutter);
    }
  }

  private void paint() {
    String text = script.text().get();
    int caret = area.getCaretPosition();
    List<Diagnostic> problems = script.problemsInText();
    List<Span> matches = found;
    painter.submit(
        cancellation -> {
          cancellation.check();
          Tokens tokens = Tokens.of(text);
          var highlights = new Highlights(tokens);
          for (Diagnostic problem : problems) {
            boolean error = problem.severity() == Diagnostic.Severity.ERROR;
            highlights.mark(
                problem.span(), error ? Highlights.Mark.ERROR : Highlights.Mark.WARNING);
          }
          tokens.bracketsAt(caret).forEach(span -> highlights.mark(span, Highlights.Mark.PARTNER));
          matches.forEach(span -> highlights.mark(span, Highlights.Mark.FOUND));
          return highlights;
        },
        this::apply,
        _ -> {});
  }

  /**
   * Restyles only from the first line that differs to the last: a restyled line is laid out anew.
   */
  private void apply(Highlights highlights) {
    int from = -1;
    int to = -1;
    int start = 0;
    for (var paragraph : area.getParagraphs()) {
      int end = start + paragraph.length();
      if (end > start && !highlights.between(start, end).equals(paragraph.getStyleSpans())) {
        from = from < 0 ? start : from;
        to = end;
      }
      start = end + 1;
    }
    if (from >= 0) {
      area.setStyleSpans(from, highlights.between(from, to));
    }
  }

  @Override
  public void close() {
    painter.close();
    rater.close();
  }
}
