package dev.moire.internal.gui.library;

import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.check.Checker;
import dev.moire.internal.document.Binder;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.ScreenRenderer;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Size;
import dev.moire.internal.document.Step;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.Lease;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.gui.model.Photo;
import dev.moire.internal.gui.widget.FxColours;
import dev.moire.internal.gui.widget.Latest;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.tree.Filter;
import java.time.Duration;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.collections.ObservableMap;
import javafx.scene.image.Image;

/**
 * Renders library filters on a small copy of the input. It renders only those that are on show, one
 * at a time, and gives way to the preview.
 */
final class Thumbnails implements AutoCloseable {
  /** Twice the size on show, for dense screens. */
  private static final int LONG_SIDE = 128;

  /** When a filter is given up on. */
  private static final Duration PATIENCE = Duration.ofSeconds(5);

  /** A transition is shown half done. */
  private static final float TIME = 0.4f;

  private final LibraryModel shelf;
  private final EditorModel model;
  private final ObservableValue<Boolean> previewBusy;
  private final Supplier<Stream<Entry>> onShow;
  private final Engine engine = new Engine();
  private final Latest worker = new Latest("thumbnails");
  private final ObservableMap<Entry, Optional<Image>> images = FXCollections.observableHashMap();
  private boolean working;

  // These belong to the worker's thread.
  private final Map<Entry, Filter> filters = new HashMap<>();
  private final Map<ImageSource.Sample, Photo> samples = new EnumMap<>(ImageSource.Sample.class);

  Thumbnails(
      LibraryModel shelf,
      EditorModel model,
      ObservableValue<Boolean> previewBusy,
      Supplier<Stream<Entry>> onShow) {
    this.shelf = shelf;
    this.model = model;
    this.previewBusy = previewBusy;
    this.onShow = onShow;
    previewBusy.subscribe((_, _) -> proceed());
    model
        .input()
        .subscribe(
            (old, now) -> {
              if (!isSample(old) || !isSample(now)) {
                worker.cancel();
                working = false;
                images.clear();
              }
              proceed();
            });
  }

  private static boolean isSample(Optional<Photo> photo) {
    return photo.filter(p -> p.source() instanceof ImageSource.Sample).isPresent();
  }

  /** The thumbnails so far; that of a filter that cannot be rendered is empty. */
  ObservableMap<Entry, Optional<Image>> images() {
    return images;
  }

  /** Starts on the next missing thumbnail, if it is time. */
  void proceed() {
    Optional<Photo> input = model.input().get();
    if (!working && !previewBusy.getValue() && input.isPresent()) {
      onShow
          .get()
          .filter(e -> !images.containsKey(e))
          .findFirst()
          .ifPresent(e -> start(e, input.get()));
    }
  }

  private void start(Entry entry, Photo input) {
    working = true;
    var lease = new Lease(List.of(input.small()));
    worker.submit(
        cancellation -> {
          try (lease) {
            return render(entry, input, cancellation);
          }
        },
        image -> finish(entry, Optional.of(image)),
        _ -> finish(entry, Optional.empty()));
  }

  private void finish(Entry entry, Optional<Image> image) {
    working = false;
    images.put(entry, image);
    proceed();
  }

  private Image render(Entry entry, Photo input, Cancellation cancellation) {
    Filter filter = filters.computeIfAbsent(entry, this::check);
    boolean onSample = input.source() instanceof ImageSource.Sample;
    Photo first = onSample ? sample(ImageSource.Sample.suiting(entry)) : input;
    double scale = (double) LONG_SIDE / Math.max(first.small().width(), first.small().height());
    var size =
        new Size(
            (int) Math.ceil(first.small().width() * scale),
            (int) Math.ceil(first.small().height() * scale));
    Setup setup = Setup.DEFAULT.withSize(size).withTime(TIME);
    BoundDocument document =
        Binder.bind(
            Document.of(List.of(Step.of(new FilterRef.Named(entry.name()))), setup),
            List.of(Optional.of(filter)));
    // A second image that differs from the first is what shows a blend or a transition.
    List<DecodedImage> inputs = new ArrayList<>(List.of(small(first)));
    while (inputs.size() < document.inputCount()) {
      inputs.add(small(sample(ImageSource.Sample.PANORAMA)));
    }
    var deadline = new Cancellation();
    cancellation.addListener(deadline::cancel);
    Tasks.cancelAfter(PATIENCE, deadline);
    try (var pixels = PixelBuffer.allocate(size.width(), size.height(), PixelFormat.U8)) {
      new ScreenRenderer(first.decoded().metadata())
          .render(
              engine,
              new Job(document, inputs, Map.of()).still(),
              Viewport.ORIGIN,
              pixels,
              RenderControl.standard().withThreads(1).withCancellation(deadline));
      return FxColours.toImage(pixels);
    }
  }

  private static DecodedImage small(Photo photo) {
    return new DecodedImage(photo.small(), Metadata.NONE);
  }

  private Filter check(Entry entry) {
    try {
      return Checker.check(entry.source(), shelf.catalogue()).main();
    } catch (ScriptException e) {
      throw new IllegalArgumentException(e);
    }
  }

  private Photo sample(ImageSource.Sample which) {
    return samples.computeIfAbsent(which, source -> Photo.load(source, engine));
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
