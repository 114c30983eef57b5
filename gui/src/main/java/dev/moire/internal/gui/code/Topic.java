package dev.moire.internal.gui.code;

import dev.moire.internal.document.Words;
import dev.moire.internal.gui.widget.Widgets;
import java.util.List;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * A word that can be completed and explained.
 *
 * @param kind such as {@code builtin} or {@code parameter}
 * @param forms its signatures, each with its doc; none for a keyword or a variable of the script
 */
record Topic(String word, String kind, List<Usage> forms) {
  private static final int MAX_FORMS = 4;

  /** One way to use a word. */
  record Usage(String signature, String doc) {}

  /** The signatures and docs, for a pop-up. */
  Region card() {
    VBox card = Widgets.styled(new VBox(), "topic");
    for (Usage form : forms.subList(0, Math.min(forms.size(), MAX_FORMS))) {
      card.getChildren().add(Widgets.paragraph(form.signature(), "mono", "signature"));
      if (!form.doc().isEmpty()) {
        card.getChildren().add(Widgets.paragraph(Widgets.oneLine(form.doc()), "doc"));
      }
    }
    if (forms.size() > MAX_FORMS) {
      String rest = "and " + Words.count(forms.size() - MAX_FORMS, "other form");
      card.getChildren().add(Widgets.label(rest, "doc"));
    }
    return card;
  }
}
