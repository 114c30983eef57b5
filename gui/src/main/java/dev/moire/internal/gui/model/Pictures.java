package dev.moire.internal.gui.model;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.tree.Filter;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** Finds what a picture is made of. */
public final class Pictures {
  private Pictures() {}

  /** The filters of a graph, the output's first. */
  public static List<Filter> filters(Picture picture) {
    return picture.walk().reversed().stream()
        .flatMap(p -> p instanceof Picture.Closure c ? Stream.of(c.filter()) : Stream.empty())
        .toList();
  }

  /** Keeps the picture's bitmaps alive for background work, whatever the user opens meanwhile. */
  public static Lease lease(Picture picture) {
    return new Lease(
        picture.walk().stream()
            .flatMap(p -> p instanceof Picture.Bitmap b ? Stream.of(b.pixels()) : Stream.empty())
            .toList());
  }

  /** The picture with a smaller copy standing in for each bitmap. Filters see the bitmap's size. */
  public static Picture withCopies(Picture picture, UnaryOperator<PixelBuffer> copy) {
    if (filters(picture).stream()
        .flatMap(filter -> filter.parameters().stream())
        .anyMatch(p -> p.role() == Parameter.Role.LUT)) {
      // A smaller copy of a lookup table is no table.
      return picture;
    }
    return picture.rewritten(
        part ->
            part instanceof Picture.Bitmap bitmap
                ? new Picture.OnCanvas(
                    new Picture.Bitmap(copy.apply(bitmap.pixels())), bitmap.size())
                : part);
  }
}
