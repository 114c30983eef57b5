package dev.moire.internal.gui.preview;

import dev.moire.internal.document.Box;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.ScreenRenderer;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Size;
import dev.moire.internal.document.Sizing;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.Photo;
import dev.moire.internal.gui.model.RetainedBuffers;
import dev.moire.internal.gui.widget.FxColours;
import dev.moire.internal.gui.widget.LatestTask;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.Viewport;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.image.Image;

/** Renders small pictures one at a time, on an engine and a thread of its own. */
public final class ThumbnailRenderer implements AutoCloseable {
  /** When a picture is given up on. */
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  private final Engine engine = new Engine();
  private final LatestTask worker = new LatestTask("thumbnails");

  private final Map<ImageSource.Sample, Photo> samples = new EnumMap<>(ImageSource.Sample.class);
  private boolean working;

  public boolean isWorking() {
    return working;
  }

  /**
   * Runs a task that calls {@link #render}, while some buffers are held. Its image is empty if it
   * fails.
   */
  public void start(
      RetainedBuffers retained,
      Function<Cancellation, Image> task,
      Consumer<Optional<Image>> onDone) {
    working = true;
    Consumer<Optional<Image>> finish =
        image -> {
          working = false;
          onDone.accept(image);
        };
    worker.submit(
        cancellation -> {
          try (retained) {
            return task.apply(cancellation);
          }
        },
        image -> finish.accept(Optional.of(image)),
        _ -> finish.accept(Optional.empty()));
  }

  public void cancel() {
    worker.cancel();
    working = false;
  }

  /** For a task. The job's colours are in the space of an image. */
  public Image render(Job job, Metadata source, Cancellation cancellation) {
    var deadline = new Cancellation();
    cancellation.addListener(deadline::cancel);
    Tasks.cancelAfter(PATIENCE, deadline);
    try (var pixels =
        PixelBuffer.allocate(job.canvas().width(), job.canvas().height(), PixelFormat.U8)) {
      new ScreenRenderer(source)
          .render(
              engine,
              job.still(),
              Viewport.ORIGIN,
              pixels,
              RenderControl.standard().withThreads(1).withCancellation(deadline));
      return FxColours.toImage(pixels);
    }
  }

  /** For a task. */
  public Photo sample(ImageSource.Sample which) {
    return samples.computeIfAbsent(which, source -> Photo.load(source, engine));
  }

  /** A photo's smallest copy, as an input. */
  public static DecodedImage small(Photo photo) {
    return new DecodedImage(photo.small(), Metadata.NONE);
  }

  /** A setup whose picture fits a square. */
  public static Setup shrunk(Setup setup, int side) {
    return setup
        .withSize(setup.size().filter(Sizing.Auto.class::isInstance))
        .withBox(Optional.of(new Box(Box.Mode.FIT, new Size(side, side))));
  }

  @Override
  public void close() {
    worker.closeWith(
        () -> {
          samples.values().forEach(Photo::close);
          engine.close();
        });
  }
}
