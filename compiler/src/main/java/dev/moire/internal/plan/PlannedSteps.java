package dev.moire.internal.plan;

import dev.moire.internal.plan.Summary.Trait;
import dev.moire.internal.scene.Canvas;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/** The steps of a picture, without those that change nothing . */
final class PlannedSteps {
  private final Canvas output;
  private final IdentityHashMap<Picture, PlannedStep> steps = new IdentityHashMap<>();
  private final List<PlannedStep> order = new ArrayList<>();

  PlannedSteps(Frame frame) {
    this.output = frame.canvas();
    Picture root = withoutIdentities(frame.picture());
    if (root instanceof Picture.Layer(Picture content, Optional<Float> time) && time.isEmpty()) {
      root = content;
    }

    add(new PlannedStep(root, Optional.empty(), Optional.empty(), output));
  }

  /** Each step comes after those that it reads, and the output last. */
  List<PlannedStep> steps() {
    return order;
  }

  /** The step that an argument stands for, if it stands for one. */
  Optional<PlannedStep> stepOf(Picture argument) {
    return Optional.ofNullable(steps.get(argument));
  }

  static boolean isStep(Picture picture) {
    return picture instanceof Picture.Layer
        || (picture instanceof Picture.OnCanvas sized && sized.content() instanceof Picture.Layer);
  }

  private static Picture withoutIdentities(Picture picture) {
    Picture root =
        picture.rewritten(
            part ->
                part instanceof Picture.Layer(Picture content, Optional<Float> time)
                        && time.isEmpty()
                        && isIdentity(content)
                    ? content.parts().getFirst()
                    : part);
    return isIdentity(root) && root.parts().getFirst() instanceof Picture.Layer before
        ? before
        : root;
  }

  private static boolean isIdentity(Picture picture) {
    return picture instanceof Picture.Closure closure
        && Summary.of(closure.filter()).has(Trait.IDENTITY);
  }

  private void add(PlannedStep step) {
    step.imageSize = visit(step, step.content, Reading.OWN);
    order.add(step);
  }

  /** Links a step to those among its arguments, and gives the size of the first image there. */
  private Optional<Canvas> visit(PlannedStep step, Picture picture, Reading reading) {
    if (isStep(picture)) {
      PlannedStep source = steps.get(picture);
      if (source == null) {
        Optional<Canvas> own =
            picture instanceof Picture.OnCanvas sized
                ? Optional.of(sized.canvas())
                : Optional.empty();
        var layer = (Picture.Layer) (own.isPresent() ? picture.parts().getFirst() : picture);
        source = new PlannedStep(layer.content(), layer.time(), own, output);
        steps.put(picture, source);
        add(source);
      }
      var link = new PlannedStep.Link(step, source, reading);
      step.inputs.add(link);
      source.readers.add(link);
      return source.ownCanvas.isPresent() ? source.ownCanvas : source.imageSize;
    }
    List<Picture> parts = picture.parts();
    List<Reading> readings =
        Collections.nCopies(parts.size(), new Reading(Reading.Range.ANYWHERE, false));
    if (picture instanceof Picture.Closure closure) {
      step.summaries.add(Summary.of(closure.filter()));
      readings = step.summaries.getLast().readings();
    }
    Optional<Canvas> size =
        switch (picture) {
          case Picture.Raster raster -> Optional.of(raster.size());
          case Picture.OnCanvas sized -> Optional.of(sized.canvas());
          default -> Optional.empty();
        };
    for (int i = 0; i < parts.size(); i++) {
      Optional<Canvas> ofPart = visit(step, parts.get(i), readings.get(i).within(reading));
      size = size.or(() -> ofPart);
    }
    return size;
  }
}
