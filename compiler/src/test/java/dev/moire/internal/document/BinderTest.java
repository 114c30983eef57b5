package dev.moire.internal.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class BinderTest {
  /** With a copy for each reader there would be two to the power of 4,095 pictures. */
  @Test
  void aStepThatTwoOthersReadIsOnePictureHoweverLongTheGraph() throws ScriptException {
    Filter sum =
        Checker.check(
                new Source("f", "filter f (image p, image q) p(xy) + q(xy) end"), Library.EMPTY)
            .main();
    List<Step> steps = new ArrayList<>();
    ImageRef before = ImageRef.INPUT;
    for (int i = 0; i < Document.MAX_STEPS; i++) {
      steps.add(
          Step.of(new FilterRef.Named("f"))
              .withName("s" + i)
              .withImage("p", before)
              .withImage("q", before));
      before = new ImageRef.Result("s" + i);
    }
    var backwards = new Document(steps.reversed(), steps.getLast().name(), Setup.DEFAULT);

    BoundDocument bound =
        Binder.bind(backwards, Collections.nCopies(steps.size(), Optional.of(sum)));
    Picture picture =
        bound.picture(
            _ -> new Picture.Unset(), 1, bound.layout(1, _ -> Size.DEFAULT), 0, ColourSpace.SRGB);

    int depth = 0;
    while (picture instanceof Picture.Closure(Filter _, List<Argument> arguments)) {
      assertThat(arguments.get(0)).isSameAs(arguments.get(1));
      picture =
          arguments.get(0) instanceof Picture.Layer layer
              ? layer.content()
              : (Picture) arguments.get(0);
      depth++;
    }
    assertThat(depth).isEqualTo(Document.MAX_STEPS);
  }
}
