package dev.moire.internal.scene;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.tree.Filter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;

/**
 * A source of colours. Front ends build one from bitmaps, closures and layers, and may give one
 * layer to many readers. The planner cuts that graph into stages, each a tree that compiles into
 * one kernel.
 */
public sealed interface Picture extends Argument {
  /** A grid of pixels, which is read with the render's sampling and edges. */
  sealed interface Raster extends Picture {
    Canvas size();

    PixelFormat format();
  }

  /** Pixels, which must not change once they have been rendered from. */
  record Bitmap(PixelBuffer pixels) implements Raster {
    @Override
    public Canvas size() {
      return new Canvas(pixels.width(), pixels.height());
    }

    @Override
    public PixelFormat format() {
      return pixels.format();
    }
  }

  /** The pixels of a stage. */
  record Stored(Stage stage) implements Raster {
    @Override
    public Canvas size() {
      return stage.canvas();
    }

    @Override
    public PixelFormat format() {
      return stage.format();
    }
  }

  /** A filter with an argument for each parameter. Its size is that of its first image. */
  record Closure(Filter filter, List<Argument> arguments) implements Picture {}

  /**
   * One step of a chain as the next one sees it: like a still image of the canvas's size, it shows
   * one time whenever it is sampled.
   *
   * @param time if absent, that of the frame
   */
  record Layer(Picture content, Optional<Float> time) implements Picture {
    public Layer(Picture content) {
      this(content, Optional.empty());
    }
  }

  /**
   * A picture that is evaluated on a canvas of its own, whatever its reader's, and has that size.
   * Around a bitmap, it lets a smaller copy stand in for a large image.
   */
  record OnCanvas(Picture content, Canvas canvas) implements Picture {}

  /**
   * What a script asked for: a stage of the canvas's size that stands for an image of this size.
   *
   * @param interpolated whether it is read like a bitmap, as a {@code layer} is, and not by its
   *     nearest pixel with nothing outside, as MathMap's maps are
   */
  record FloatMap(Stage stage, float width, float height, boolean interpolated)
      implements Picture {}

  /**
   * A fused step that is also stored if its reader shrinks it, so that it can be filtered there.
   *
   * @param drawsOutside whether it has more to show beyond its canvas than the edge mode gives
   */
  record Shrinkable(Picture content, boolean drawsOutside) implements Picture {}

  /**
   * Some pixels of a picture, as the whole of a frame. Each pixel of the output shows the column
   * and row that the first two channels of that pixel of the list hold.
   */
  record Listed(Picture content, Bitmap list) implements Picture {}

  /** A picture with its positions scaled by a view, as {@code render} captures it. */
  record Scaled(Picture content, float factorX, float factorY) implements Picture {}

  /** The images of an {@code images} parameter. The time at which it is sampled picks one. */
  record Sequence(List<Picture> images) implements Picture {
    public static final int MAX_LENGTH = 500;
  }

  /** An image variable that was never assigned; transparent everywhere. */
  record Unset() implements Picture {}

  /** The pictures that this one is directly made of. A stage's are not among them. */
  default List<Picture> parts() {
    return switch (this) {
      case Closure closure ->
          closure.arguments().stream()
              .filter(Picture.class::isInstance)
              .map(Picture.class::cast)
              .toList();
      case Sequence sequence -> sequence.images();
      case Layer layer -> List.of(layer.content());
      case OnCanvas sized -> List.of(sized.content());
      case Shrinkable step -> List.of(step.content());
      case Listed listed -> List.of(listed.content(), listed.list());
      case Scaled scaled -> List.of(scaled.content());
      case Raster _, FloatMap _, Unset _ -> List.of();
    };
  }

  /** The same picture with each of its {@link #parts} replaced. */
  default Picture withParts(UnaryOperator<Picture> replacement) {
    return switch (this) {
      case Closure(Filter filter, List<Argument> arguments) -> {
        List<Argument> replaced = new ArrayList<>(arguments);
        replaced.replaceAll(a -> a instanceof Picture part ? replacement.apply(part) : a);
        yield new Closure(filter, List.copyOf(replaced));
      }
      case Sequence sequence -> new Sequence(sequence.images().stream().map(replacement).toList());
      case Layer layer -> new Layer(replacement.apply(layer.content()), layer.time());
      case OnCanvas sized -> new OnCanvas(replacement.apply(sized.content()), sized.canvas());
      case Shrinkable step ->
          new Shrinkable(replacement.apply(step.content()), step.drawsOutside());
      case Listed listed -> new Listed(replacement.apply(listed.content()), listed.list());
      case Scaled scaled ->
          new Scaled(replacement.apply(scaled.content()), scaled.factorX(), scaled.factorY());
      case Raster _, FloatMap _, Unset _ -> this;
    };
  }

  /** The graph with a rule applied to each picture in it, once and after its own parts. */
  default Picture rewritten(UnaryOperator<Picture> rule) {
    var done = new IdentityHashMap<Picture, Picture>();
    for (Picture picture : walk()) {
      done.put(picture, rule.apply(picture.withParts(part -> requireNonNull(done.get(part)))));
    }
    return requireNonNull(done.get(this));
  }

  /** This picture and all that it is made of, each object once and after its own parts. */
  default List<Picture> walk() {
    List<Picture> order = new ArrayList<>();
    Set<Picture> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Picture> path = new ArrayDeque<>(List.of(this));
    Deque<Iterator<Picture>> rests = new ArrayDeque<>(List.of(parts().iterator()));
    while (!path.isEmpty()) {
      if (rests.getFirst().hasNext()) {
        Picture part = rests.getFirst().next();
        if (seen.add(part)) {
          path.push(part);
          rests.push(part.parts().iterator());
        }
      } else {
        rests.pop();
        order.add(path.pop());
      }
    }
    return order;
  }
}
