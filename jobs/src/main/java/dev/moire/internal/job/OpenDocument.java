package dev.moire.internal.job;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.document.BoundDocument;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.Size;
import dev.moire.internal.imaging.read.DecodedImage;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;

/** A document with the files that its steps name, ready for any inputs. Threads may share one. */
public final class OpenDocument implements AutoCloseable {
  private final BoundDocument document;
  private final Map<ImageRef, DecodedImage> images = new HashMap<>();

  /** Loads each file once. Closing frees them. */
  public OpenDocument(BoundDocument document, Function<Path, DecodedImage> loader) {
    this.document = document;
    try {
      for (Path file : files(document)) {
        images.put(new ImageRef.File(file), loader.apply(file));
      }
    } catch (RuntimeException e) {
      close();
      throw e;
    }
  }

  /** The image files that a document reads. */
  public static List<Path> files(BoundDocument document) {
    return document.fixedImages().stream()
        .flatMap(
            image -> image instanceof ImageRef.File(Path path) ? Stream.of(path) : Stream.empty())
        .toList();
  }

  public BoundDocument document() {
    return document;
  }

  /** The size of the output for one input of this size. */
  public Size outputSize(Size input) {
    return document.outputSize(
        1,
        source ->
            ImageRef.isFixed(source)
                ? Size.of(requireNonNull(images.get(source)).pixels())
                : input);
  }

  public Job job(List<DecodedImage> inputs) {
    return new Job(document, inputs, images);
  }

  @Override
  public void close() {
    images.values().forEach(DecodedImage::close);
  }
}
