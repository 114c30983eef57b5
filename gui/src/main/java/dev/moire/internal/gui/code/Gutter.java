package dev.moire.internal.gui.code;

import dev.moire.internal.document.Words;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.ssa.Rate;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/**
 * What stands before each line: its number, and how often it runs.
 *
 * @param rates by line, from 1
 * @param faults the lines that have errors
 */
record Gutter(int digits, Map<Integer, Rate> rates, Set<Integer> faults)
    implements IntFunction<Node> {
  @Override
  public Node apply(int paragraph) {
    int line = paragraph + 1;
    String figures = Integer.toString(line);
    Label number =
        Widgets.label(" ".repeat(Math.max(0, digits - figures.length())) + figures, "line-number");
    if (faults.contains(line)) {
      Widgets.styled(number, "fault");
    }
    Rate rate = rates.get(line);
    Label mark = rate == null ? Widgets.label("", "rate") : mark(rate);
    return Widgets.styled(new HBox(number, Widgets.named("rate-" + line, mark)), "gutter");
  }

  /** A letter as well as a colour, for those who cannot tell the colours apart. */
  static Label mark(Rate rate) {
    Label mark = Widgets.label(rate.name().substring(0, 1), "rate", Words.of(rate));
    mark.setTooltip(Widgets.tooltip("Runs once for each " + Words.of(rate)));
    return mark;
  }
}
