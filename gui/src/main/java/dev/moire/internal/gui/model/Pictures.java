package dev.moire.internal.gui.model;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.tree.Filter;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Finds what a picture is made of. It visits a shared part once, and does not recurse. */
public final class Pictures {
  private Pictures() {}

  /** The filters of a picture, the last one first. */
  public static List<Filter> filters(Picture picture) {
    return parts(picture).reversed().stream()
        .flatMap(p -> p instanceof Picture.Closure c ? Stream.of(c.filter()) : Stream.empty())
        .toList();
  }

  /** Keeps the picture's bitmaps alive for background work, whatever the user opens meanwhile. */
  public static Lease lease(Picture picture) {
    return new Lease(
        parts(picture).stream()
            .flatMap(p -> p instanceof Picture.Bitmap b ? Stream.of(b.pixels()) : Stream.empty())
            .toList());
  }

  /** The picture with other pixels in the place of each bitmap's. What was shared stays shared. */
  public static Picture withBitmaps(Picture picture, UnaryOperator<PixelBuffer> swap) {
    Map<Picture, Picture> copies = new IdentityHashMap<>();
    UnaryOperator<Picture> copy = part -> requireNonNull(copies.get(part));
    for (Picture part : parts(picture)) {
      copies.put(
          part,
          switch (part) {
            case Picture.Bitmap(PixelBuffer pixels) -> new Picture.Bitmap(swap.apply(pixels));
            case Picture.Layer(Picture content, var time) ->
                new Picture.Layer(copy.apply(content), time);
            case Picture.Closure(Filter filter, List<Argument> arguments) ->
                new Picture.Closure(
                    filter,
                    arguments.stream()
                        .map(a -> a instanceof Picture p ? copy.apply(p) : a)
                        .toList());
            case Picture.Scaled(Picture content, float x, float y) ->
                new Picture.Scaled(copy.apply(content), x, y);
            case Picture.FloatMap _, Picture.Unset _ -> part;
          });
    }
    return copy.apply(picture);
  }

  /** Each part after its own parts. */
  private static List<Picture> parts(Picture whole) {
    Set<Picture> listed = Collections.newSetFromMap(new IdentityHashMap<>());
    List<Picture> parts = new ArrayList<>();
    Deque<Picture> path = new ArrayDeque<>(List.of(whole));
    while (!path.isEmpty()) {
      Optional<Picture> waiting =
          children(path.getLast()).filter(child -> !listed.contains(child)).findFirst();
      if (waiting.isPresent()) {
        path.addLast(waiting.get());
      } else {
        parts.add(path.removeLast());
        listed.add(parts.getLast());
      }
    }
    return parts;
  }

  private static Stream<Picture> children(Picture picture) {
    return switch (picture) {
      case Picture.Closure closure ->
          closure.arguments().stream()
              .flatMap(a -> a instanceof Picture p ? Stream.of(p) : Stream.empty());
      case Picture.Layer layer -> Stream.of(layer.content());
      case Picture.Scaled scaled -> Stream.of(scaled.content());
      case Picture.Bitmap _, Picture.FloatMap _, Picture.Unset _ -> Stream.empty();
    };
  }
}
