package dev.moire.internal.gui.code;

import dev.moire.internal.document.Words;
import dev.moire.internal.gui.model.StepScript;
import dev.moire.internal.gui.widget.Widgets;
import dev.moire.internal.syntax.Diagnostic;
import java.time.Duration;
import java.util.List;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.fxmisc.richtext.CodeArea;
import org.fxmisc.richtext.event.MouseOverTextEvent;

/** Explains the word under the resting mouse: its problems first, then its declaration. */
final class Hover {
  private static final double USUAL_HEIGHT = 160;

  private final CodeArea area;
  private final StepScript script;
  private final Vocabulary vocabulary;
  private final Popup popup = new Popup();

  Hover(CodeArea area, StepScript script, Vocabulary vocabulary) {
    this.area = area;
    this.script = script;
    this.vocabulary = vocabulary;
    area.setMouseOverTextDelay(Duration.ofMillis(400));
    area.addEventHandler(
        MouseOverTextEvent.MOUSE_OVER_TEXT_BEGIN, event -> explain(event.getCharacterIndex()));
    area.addEventHandler(MouseOverTextEvent.MOUSE_OVER_TEXT_END, _ -> popup.hide());
    area.addEventFilter(KeyEvent.KEY_PRESSED, _ -> popup.hide());
    popup.setAutoHide(true);
    popup.setConsumeAutoHidingEvents(false);
  }

  /** Explains the character at an offset, if there is anything to say. */
  void explain(int offset) {
    VBox content = Widgets.named("hover", new VBox());
    for (Diagnostic problem : script.problemsInText()) {
      if (problem.span().start() <= offset && offset < problem.span().end()) {
        var usage = new Topic.Usage(problem.message(), problem.hint());
        Region card = new Topic("", "", List.of(usage)).card();
        content.getChildren().add(Widgets.styled(card, Words.of(problem.severity())));
      }
    }
    Tokens tokens = Tokens.of(area.getText());
    tokens
        .at(offset)
        .filter(_ -> !tokens.glsl())
        .flatMap(token -> vocabulary.explain(tokens.spelling(token), script.parameters()))
        .ifPresent(topic -> content.getChildren().add(topic.card()));
    if (!content.getChildren().isEmpty() && area.getScene() != null) {
      popup.getContent().setAll(List.of(content));
      area.getCharacterBoundsOnScreen(offset, Math.min(offset + 1, area.getLength()))
          .ifPresent(place -> Popups.showBeside(popup, area, place, USUAL_HEIGHT));
    }
  }
}
