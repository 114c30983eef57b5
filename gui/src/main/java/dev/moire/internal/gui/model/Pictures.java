package dev.moire.internal.gui.model;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.scene.Frame;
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
  public static RetainedBuffers retain(Picture picture) {
    return new RetainedBuffers(
        picture.walk().stream()
            .flatMap(p -> p instanceof Picture.Bitmap b ? Stream.of(b.pixels()) : Stream.empty())
            .toList());
  }

  /**
   * The frame on copies of its images that are just large enough for a zoom. Sparse samples of a
   * large image miss the processor's cache, and cost three times as much.
   */
  public static Frame lighter(Frame frame, double zoom, ImageStore images) {
    double side = Math.max(frame.width(), frame.height()) * zoom;
    UnaryOperator<PixelBuffer> swap =
        pixels -> images.holding(pixels).map(photo -> photo.reducedTo(side)).orElse(pixels);
    return new Frame(
        zoom < 1 ? withCopies(frame.picture(), swap) : frame.picture(),
        frame.width(),
        frame.height(),
        frame.time(),
        frame.number(),
        // Those copies are filtered already, and the last pass filters what a warp shrinks further.
        zoom < 1 && frame.settings().sampling() == Sampling.AUTO
            ? frame.settings().withSampling(Sampling.BILINEAR)
            : frame.settings());
  }

  /** The picture with a smaller copy standing in for each bitmap. Filters see the bitmap's size. */
  private static Picture withCopies(Picture picture, UnaryOperator<PixelBuffer> copy) {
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
