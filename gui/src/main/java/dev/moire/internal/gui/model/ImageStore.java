package dev.moire.internal.gui.model;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.job.Failures;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;

/**
 * The images that are open. It decodes those that are wanted, off the UI thread, and frees the
 * others.
 */
public final class ImageStore implements AutoCloseable {
  private final Engine engine;
  private final Runnable onChange;
  private final ExecutorService decoder = Tasks.thread("decoder");
  private final Map<ImageSource, Photo> open = new HashMap<>();
  private final Map<ImageSource, String> failures = new HashMap<>();
  private final ObservableList<ImageSource> loading = FXCollections.observableArrayList();

  /** The listener hears of each image that has been decoded, or has failed. */
  ImageStore(Engine engine, Runnable onChange) {
    this.engine = engine;
    this.onChange = onChange;
  }

  /** Those that are being decoded. */
  public ObservableList<ImageSource> loading() {
    return loading;
  }

  public Optional<Photo> get(ImageSource source) {
    return Optional.ofNullable(open.get(source));
  }

  /** Why an image cannot be opened, once that is known. */
  public Optional<String> failure(ImageSource source) {
    return Optional.ofNullable(failures.get(source));
  }

  /** The open image that holds these pixels. */
  public Optional<Photo> holding(PixelBuffer pixels) {
    return open.values().stream().filter(photo -> photo.pixels().equals(pixels)).findFirst();
  }

  Set<Clip> clips() {
    return open.values().stream()
        .flatMap(photo -> photo.decoded().clip().stream())
        .collect(Collectors.toSet());
  }

  /** Starts to decode those that are not known yet. */
  void request(Set<ImageSource> wanted) {
    for (ImageSource source : wanted) {
      if (!open.containsKey(source) && !failures.containsKey(source) && !loading.contains(source)) {
        load(source, _ -> {}, _ -> {});
      }
    }
  }

  void freeAllBut(Set<ImageSource> wanted) {
    failures.keySet().retainAll(wanted);
    for (ImageSource source : List.copyOf(open.keySet())) {
      if (!wanted.contains(source)) {
        requireNonNull(open.remove(source)).close();
      }
    }
  }

  /** Lets the images that failed be tried again, as their files may be back. */
  void forgetMissing() {
    failures
        .keySet()
        .removeIf(source -> source instanceof ImageSource.File(Path path) && Files.exists(path));
  }

  /**
   * Decodes an image afresh. It is freed again unless the first listener makes the project use it.
   */
  public void load(ImageSource source, Consumer<Photo> onLoaded, Consumer<String> onFailure) {
    loading.add(source);
    decoder.execute(
        () -> {
          try {
            Photo photo = Photo.load(source, engine);
            Platform.runLater(() -> arrive(photo, onLoaded));
          } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            Platform.runLater(() -> fail(source, Failures.describe(e), onFailure));
          }
        });
  }

  private void arrive(Photo photo, Consumer<Photo> onLoaded) {
    loading.remove(photo.source());
    if (decoder.isShutdown()) {
      photo.close();
      return;
    }
    failures.remove(photo.source());
    Optional<Photo> stale = Optional.ofNullable(open.put(photo.source(), photo));
    onLoaded.accept(photo);
    onChange.run();
    stale.ifPresent(Photo::close);
  }

  private void fail(ImageSource source, String message, Consumer<String> onFailure) {
    loading.remove(source);
    if (!decoder.isShutdown()) {
      if (!open.containsKey(source)) {
        failures.put(source, message);
      }
      onFailure.accept(message);
      onChange.run();
    }
  }

  @Override
  public void close() {
    decoder.shutdown();
    freeAllBut(Set.of());
  }
}
