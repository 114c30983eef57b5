package dev.moire.internal.job;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.read.Picture;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/** A chain with the images that its steps name, ready for any inputs. Threads may share one. */
public final class Recipe implements AutoCloseable {
  private final Map<Path, Picture> images = new LinkedHashMap<>();
  private final List<CheckedStep> steps;
  private final Chain chain;
  private final Setup setup;

  /** Loads each image once. Closing the recipe frees them. */
  public Recipe(List<CheckedStep> steps, Setup setup, Function<Path, Picture> loader) {
    this.steps = List.copyOf(steps);
    this.setup = setup;
    List<Link> links = new ArrayList<>();
    try {
      for (CheckedStep step : steps) {
        links.add(step.link(file -> images.computeIfAbsent(file, loader).pixels()));
      }
    } catch (RuntimeException e) {
      images.values().forEach(Picture::close);
      throw e;
    }
    chain = new Chain(links);
  }

  public List<CheckedStep> steps() {
    return steps;
  }

  public Setup setup() {
    return setup;
  }

  public Chain chain() {
    return chain;
  }

  /** The files that the steps name. */
  public Set<Path> imageFiles() {
    return Set.copyOf(images.keySet());
  }

  public Shot shot(List<Picture> inputs) {
    List<PixelBuffer> pixels = inputs.stream().map(Picture::pixels).toList();
    Optional<PixelBuffer> first = chain.firstImage(pixels);
    Metadata metadata =
        Stream.concat(inputs.stream(), images.values().stream())
            .filter(image -> first.equals(Optional.of(image.pixels())))
            .map(Picture::metadata)
            .findFirst()
            .orElse(Metadata.NONE);
    return new Shot(chain, pixels, setup, metadata);
  }

  @Override
  public void close() {
    images.values().forEach(Picture::close);
  }
}
