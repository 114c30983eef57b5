package dev.moire.internal.gui.model;

import dev.moire.internal.document.Compositing;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What the preview shows. Exports always have the {@link Output}. */
public sealed interface Viewing {

  /** The finished picture. */
  record Output() implements Viewing {}

  /** The picture of one step. */
  record ResultOf(String step) implements Viewing {}

  /** The picture that a step works on. */
  record InputOf(String step) implements Viewing {}

  /** That picture, tinted where the step's mask lets it act. */
  record MaskOf(String step) implements Viewing {}

  /** The step that it is about. */
  default Optional<String> subject() {
    return switch (this) {
      case Output _ -> Optional.empty();
      case ResultOf(String step) -> Optional.of(step);
      case InputOf(String step) -> Optional.of(step);
      case MaskOf(String step) -> Optional.of(step);
    };
  }

  /** The document whose picture this is. */
  default Document of(Wiring wiring) {
    return switch (this) {
      case Output _ -> wiring.document();
      case ResultOf(String step) -> wiring.withOutput(step);
      case InputOf(String step) -> standingIn(wiring, step, "in(xy)", Optional.empty());
      case MaskOf(String step) ->
          standingIn(
              wiring,
              step,
              "lerp(0.6, in(xy), rgba:[1, 0.1, 0.2, 1])",
              wiring.step(step).compositing().map(own -> Compositing.NEUTRAL.withMask(own.mask())));
    };
  }

  private static Document standingIn(
      Wiring wiring, String name, String script, Optional<Compositing> compositing) {
    List<Step> steps = new ArrayList<>(wiring.document().steps());
    steps.set(
        wiring.indexOf(name),
        Step.of(new FilterRef.Inline(script))
            .withName(name)
            .withImage("in", wiring.workedOn(name))
            .withCompositing(compositing));
    return wiring.withOutput(name).withSteps(steps);
  }
}
