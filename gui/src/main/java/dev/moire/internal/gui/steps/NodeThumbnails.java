package dev.moire.internal.gui.steps;

import dev.moire.internal.document.Job;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Photo;
import dev.moire.internal.gui.model.Pictures;
import dev.moire.internal.gui.preview.ThumbnailRenderer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import javafx.scene.image.Image;

/** Renders the picture of each step on a small copy of the photo, whenever the preview rests. */
final class NodeThumbnails implements AutoCloseable {
  private static final int LONG_SIDE = 192;

  private final EditorModel model;
  private final ObservableValue<Boolean> paused;
  private final ThumbnailRenderer renderer = new ThumbnailRenderer();
  private final ObservableMap<String, Optional<Image>> images = FXCollections.observableHashMap();

  /** What each image shows. */
  private final Map<String, Job> rendered = new HashMap<>();

  private final Deque<String> due = new ArrayDeque<>();

  NodeThumbnails(EditorModel model, ObservableValue<Boolean> paused) {
    this.model = model;
    this.paused = paused;
    paused.subscribe((_, _) -> proceed());
  }

  /** By step; that of a step which cannot be rendered is empty. */
  ObservableMap<String, Optional<Image>> images() {
    return images;
  }

  /** Looks at every step again. */
  void refresh() {
    Set<String> names = Set.copyOf(model.project().names());
    rendered.keySet().retainAll(names);
    images.keySet().retainAll(names);
    due.clear();
    due.addAll(model.project().names());
    proceed();
  }

  private void proceed() {
    while (!renderer.isWorking()
        && !paused.getValue()
        && !due.isEmpty()
        && model.input().get().isPresent()) {
      String name = due.remove();
      Photo photo = model.input().get().orElseThrow();
      model
          .project()
          .find(name)
          .map(_ -> model.wiring().withOutput(name))
          .flatMap(
              document ->
                  model.jobOf(
                      document.withSetup(ThumbnailRenderer.shrunk(document.setup(), LONG_SIDE)),
                      ThumbnailRenderer.small(photo)))
          .filter(job -> !isRendered(name, job))
          .ifPresent(job -> start(name, job, photo));
    }
  }

  private boolean isRendered(String name, Job job) {
    return job.equals(rendered.get(name));
  }

  private void start(String name, Job job, Photo photo) {
    renderer.start(
        Pictures.retain(job.still().picture()),
        cancellation -> renderer.render(job, photo.decoded().metadata(), cancellation),
        image -> {
          rendered.put(name, job);
          images.put(name, image);
          proceed();
        });
  }

  @Override
  public void close() {
    renderer.close();
  }
}
