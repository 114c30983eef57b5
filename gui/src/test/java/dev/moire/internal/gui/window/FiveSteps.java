package dev.moire.internal.gui.window;

import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Mask;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A look of five steps, with a masked blur. */
final class FiveSteps {
  static final Document LOOK =
      Document.of(
          List.of(
              step("exposure"),
              step("blur")
                  .composited(
                      c ->
                          c.withMask(
                              Optional.of(
                                  Mask.of(Mask.Kind.RADIAL).withValues(Map.of("invert", "1"))))),
              step("curves"),
              step("split_tone"),
              step("vignette")),
          Setup.DEFAULT);

  private FiveSteps() {}

  private static Step step(String filter) {
    return Step.of(new FilterRef.Named(filter)).withName(filter);
  }
}
