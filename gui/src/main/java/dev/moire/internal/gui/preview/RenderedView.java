package dev.moire.internal.gui.preview;

import dev.moire.internal.document.Job;
import dev.moire.internal.document.Size;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.Pictures;
import dev.moire.internal.scene.Frame;
import java.time.Duration;
import java.util.Optional;
import java.util.function.Consumer;

/** Shows one job in the preview's geometry, and renders it again when either changes. */
final class RenderedView extends PreviewImageView
    implements PreviewRenderer.Listener, AutoCloseable {
  private final EditorModel model;
  private final PreviewRenderer renderer;
  private final Consumer<String> onFailure;
  private Optional<Job> job = Optional.empty();
  private PreviewGeometry view = PreviewGeometry.fitting(new Size(1, 1), new Size(1, 1));
  private double density = 1;

  RenderedView(String id, EditorModel model, Engine engine, Consumer<String> onFailure) {
    super(id);
    this.model = model;
    this.onFailure = onFailure;
    renderer = new PreviewRenderer(engine, this);
  }

  void request(Job next, PreviewGeometry nextView, double nextDensity) {
    density = nextDensity;
    if (!job.equals(Optional.of(next)) || !view.equals(nextView)) {
      job = Optional.of(next);
      view = nextView;
      Frame frame = next.still();
      renderer.request(
          frame, Pictures.lighter(frame, view.zoom(), model.images()), next.metadata(), view);
    }
    follow(view, density);
  }

  @Override
  public void show(PreviewImage image) {
    display(image);
    follow(view, density);
  }

  @Override
  public void compiled(Duration time) {}

  @Override
  public void failed(String message) {
    onFailure.accept(message);
  }

  @Override
  public void close() {
    renderer.close();
  }
}
