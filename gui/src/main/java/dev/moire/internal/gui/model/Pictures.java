package dev.moire.internal.gui.model;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.tree.Filter;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Finds what a picture is made of. */
public final class Pictures {
  private Pictures() {}

  /** The filters of a chain, the last one first. */
  public static List<Filter> filters(Picture picture) {
    return parts(picture)
        .flatMap(p -> p instanceof Picture.Closure c ? Stream.of(c.filter()) : Stream.empty())
        .toList();
  }

  /** Keeps the picture's bitmaps alive for background work, whatever the user opens meanwhile. */
  public static Lease lease(Picture picture) {
    return new Lease(
        parts(picture)
            .flatMap(p -> p instanceof Picture.Bitmap b ? Stream.of(b.pixels()) : Stream.empty())
            .toList());
  }

  /** The picture with other pixels in the place of each bitmap's. */
  public static Picture withBitmaps(Picture picture, UnaryOperator<PixelBuffer> swap) {
    return switch (picture) {
      case Picture.Bitmap(PixelBuffer pixels) -> new Picture.Bitmap(swap.apply(pixels));
      case Picture.Layer(Picture content, var time) ->
          new Picture.Layer(withBitmaps(content, swap), time);
      case Picture.Closure(Filter filter, List<Argument> arguments) ->
          new Picture.Closure(
              filter,
              arguments.stream()
                  .map(a -> a instanceof Picture p ? withBitmaps(p, swap) : a)
                  .toList());
      case Picture.Scaled _, Picture.FloatMap _, Picture.Unset _ -> picture;
    };
  }

  private static Stream<Argument> parts(Argument whole) {
    List<? extends Argument> children =
        switch (whole) {
          case Picture.Closure closure -> closure.arguments();
          case Picture.Layer layer -> List.of(layer.content());
          case Picture.Scaled scaled -> List.of(scaled.content());
          case Picture.Bitmap _, Picture.FloatMap _, Picture.Unset _, Argument.Plain _ -> List.of();
        };
    return Stream.concat(Stream.of(whole), children.stream().flatMap(Pictures::parts));
  }
}
