package dev.moire.internal.gui.model;

import dev.moire.internal.document.Binder;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.Step;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.tree.Filter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** Makes jobs of the editor's documents, without the steps that lack a script or an image. */
record JobBuilder(ImageStore images, Function<Step, Optional<Filter>> filters) {
  /** Whether each file that a document reads is open, or known not to open. */
  boolean isReady(Document document) {
    return files(document)
        .allMatch(file -> images.get(file).isPresent() || images.failure(file).isPresent());
  }

  static Stream<ImageSource> files(Document document) {
    return document.steps().stream().flatMap(Documents::filesOf).map(ImageSource.File::new);
  }

  /** A file of a step that cannot be opened. */
  Optional<Path> missingFile(Step step) {
    return Documents.filesOf(step)
        .filter(file -> images.failure(new ImageSource.File(file)).isPresent())
        .findFirst();
  }

  /**
   * The job of a document that {@link #isReady}, with one image standing for every input.
   *
   * @throws DocumentException if it makes no sense
   */
  Job build(Document document, DecodedImage input) {
    List<Optional<Filter>> found = document.steps().stream().map(filters).toList();
    List<Step> steps = new ArrayList<>();
    Map<ImageRef, DecodedImage> fixed = new HashMap<>();
    for (Step step : document.steps()) {
      Step fitted =
          found
              .get(steps.size())
              .map(filter -> withLastGoodScript(Documents.fitted(step, filter), filter))
              .orElse(step);
      // The command line leaves out such compositing too, and that decides which steps are stored.
      steps.add(
          fitted
              .withCompositing(step.compositing().filter(c -> !c.isNeutral()))
              .withEnabled(step.enabled() && missingFile(fitted).isEmpty()));
      Documents.filesOf(step)
          .forEach(
              file ->
                  images
                      .get(new ImageSource.File(file))
                      .ifPresent(photo -> fixed.put(new ImageRef.File(file), photo.decoded())));
    }
    BoundDocument bound = Binder.bind(document.withSteps(steps), found);
    var job = new Job(bound, Collections.nCopies(Math.max(1, bound.inputCount()), input), fixed);
    // A size that is too large is refused here, as is a lookup table that is none.
    var _ = job.still();
    return job;
  }

  private static Step withLastGoodScript(Step step, Filter filter) {
    return step.filter() instanceof FilterRef.Inline
        ? step.withFilter(new FilterRef.Inline(filter.source().text()))
        : step;
  }
}
