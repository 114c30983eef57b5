package dev.moire.internal.plan;

import dev.moire.internal.plan.Summary.Trait;
import dev.moire.internal.scene.Canvas;
import dev.moire.internal.scene.Picture;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** One node of the graph that is planned, and what has been decided about it. */
final class PlannedStep {
  /** One step's reading of another. */
  record Link(PlannedStep reader, PlannedStep source, Reading reading) {}

  /** Its filter and arguments. The steps that it reads are the layers among those. */
  final Picture content;

  /** The time that it shows, if that is not the frame's. */
  final Optional<Float> time;

  /** The canvas that a front end has given it, if any. */
  final Optional<Canvas> ownCanvas;

  final List<Link> inputs = new ArrayList<>();
  final List<Link> readers = new ArrayList<>();

  /** The summaries of its filters, the outermost first. A step of a chain has one. */
  final List<Summary> summaries = new ArrayList<>();

  /** The size of the image that it is made from; empty for one that is made from nothing. */
  Optional<Canvas> imageSize = Optional.empty();

  Canvas canvas;

  /** The sizes of those of its images that are resized to its canvas in a stage. */
  final List<Canvas> resized = new ArrayList<>();

  /** Why it is stored; empty if it is fused into its readers. */
  Optional<String> storedBecause = Optional.empty();

  PlannedStep(Picture content, Optional<Float> time, Optional<Canvas> ownCanvas, Canvas canvas) {
    this.content = content;
    this.time = time;
    this.ownCanvas = ownCanvas;
    this.canvas = canvas;
  }

  String name() {
    return content instanceof Picture.Closure closure ? closure.filter().name() : "image";
  }

  boolean isStored() {
    return storedBecause.isPresent();
  }

  /** Whether any of its filters has a trait. */
  boolean has(Trait trait) {
    return summaries.stream().anyMatch(summary -> summary.has(trait));
  }

  boolean isColourOnly() {
    return summaries.stream().allMatch(summary -> summary.has(Trait.COLOUR_ONLY));
  }

  boolean readsAnywhere() {
    return summaries.stream().anyMatch(summary -> summary.range() == Reading.Range.ANYWHERE);
  }

  /** Whether it may show more beyond its canvas than lies beyond its image. */
  boolean drawsOutside() {
    return imageSize.isEmpty()
        || !imageSize.get().hasShapeOf(canvas)
        || summaries.stream().anyMatch(summary -> summary.range() != Reading.Range.OWN_PIXEL)
        || inputs.stream()
            .anyMatch(link -> !link.source().isStored() && link.source().drawsOutside());
  }

  boolean gathers() {
    return summaries.stream().anyMatch(Summary::gathers);
  }

  int weight() {
    return summaries.stream().mapToInt(Summary::weight).sum();
  }
}
