package dev.moire.internal.gui.library;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.Setup;
import dev.moire.internal.gui.model.EditorModel;
import dev.moire.internal.gui.model.ImageSource;
import dev.moire.internal.gui.model.LibraryModel;
import dev.moire.internal.gui.model.Photo;
import dev.moire.internal.gui.model.RetainedBuffers;
import dev.moire.internal.gui.preview.ThumbnailRenderer;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.job.OpenDocument;
import dev.moire.internal.job.StepChecker;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.syntax.ScriptException;
import java.util.ArrayList;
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
 * Renders the library's filters and looks on a small copy of the photo. It renders only those that
 * are on show, one at a time, and gives way to the preview.
 */
final class Thumbnails implements AutoCloseable {
  /** Twice the size on show, for dense screens. */
  private static final int LONG_SIDE = 128;

  /** A transition is shown half done. */
  private static final float TIME = 0.4f;

  private final EditorModel model;
  private final ObservableValue<Boolean> previewBusy;
  private final Supplier<Stream<LibraryItem>> onShow;
  private final ThumbnailRenderer renderer = new ThumbnailRenderer();
  private final ObservableMap<LibraryItem, Optional<Image>> images =
      FXCollections.observableHashMap();
  private Optional<ImageSource> source = Optional.empty();

  /** Belongs to the renderer's thread. */
  private final Map<LibraryItem, BoundDocument> documents = new HashMap<>();

  Thumbnails(
      EditorModel model,
      ObservableValue<Boolean> previewBusy,
      Supplier<Stream<LibraryItem>> onShow) {
    this.model = model;
    this.previewBusy = previewBusy;
    this.onShow = onShow;
    previewBusy.subscribe((_, _) -> proceed());
    model.input().subscribe((_, now) -> now.ifPresent(this::follow));
  }

  /** On a sample each filter is shown on the one that suits it, so all samples count as one. */
  private void follow(Photo photo) {
    Optional<ImageSource> next =
        Optional.of(
            photo.source() instanceof ImageSource.Sample
                ? ImageSource.Sample.LANDSCAPE
                : photo.source());
    if (!next.equals(source)) {
      source = next;
      renderer.cancel();
      images.clear();
    }
  }

  /** The thumbnails so far; that of an item that cannot be rendered is empty. */
  ObservableMap<LibraryItem, Optional<Image>> images() {
    return images;
  }

  /** Starts on the next missing thumbnail, if it is time. */
  void proceed() {
    Optional<Photo> input = model.input().get();
    if (!renderer.isWorking() && !previewBusy.getValue() && input.isPresent()) {
      onShow
          .get()
          .filter(item -> !images.containsKey(item))
          .findFirst()
          .ifPresent(
              item ->
                  renderer.start(
                      new RetainedBuffers(List.of(input.get().small())),
                      cancellation -> render(item, input.get(), cancellation),
                      image -> {
                        images.put(item, image);
                        proceed();
                      }));
    }
  }

  private Image render(LibraryItem item, Photo input, Cancellation cancellation) {
    BoundDocument document = documents.computeIfAbsent(item, this::bind);
    Photo first =
        input.source() instanceof ImageSource.Sample
            ? renderer.sample(
                item instanceof LibraryItem.OneFilter(Entry entry)
                    ? ImageSource.Sample.suiting(entry)
                    : ImageSource.Sample.LANDSCAPE)
            : input;
    // A second image that differs from the first is what shows a blend or a transition.
    List<DecodedImage> inputs = new ArrayList<>(List.of(ThumbnailRenderer.small(first)));
    while (inputs.size() < document.inputCount()) {
      inputs.add(ThumbnailRenderer.small(renderer.sample(ImageSource.Sample.PANORAMA)));
    }
    try (var open = new OpenDocument(document, new ImageDecoder()::read)) {
      return renderer.render(open.job(inputs), first.decoded().metadata(), cancellation);
    }
  }

  private BoundDocument bind(LibraryItem item) {
    LibraryModel library = model.library();
    Catalogue catalogue =
        item instanceof LibraryItem.OneFilter(Entry entry)
            ? library.catalogueFor(entry.source())
            : library.catalogue();
    try {
      return StepChecker.of(catalogue)
          .bind(
              item.document()
                  .withSetup(ThumbnailRenderer.shrunk(Setup.DEFAULT.withTime(TIME), LONG_SIDE)));
    } catch (ScriptException e) {
      throw new IllegalArgumentException(e);
    }
  }

  @Override
  public void close() {
    renderer.close();
  }
}
