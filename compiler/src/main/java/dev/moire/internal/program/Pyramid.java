package dev.moire.internal.program;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.scene.Canvas;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Stage;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.List;

/**
 * Ever smaller copies of an image, for footprints of many pixels. Each level has half the sides of
 * the one before, rounded up, and covers the same area from edge to edge, so it wraps as the image
 * does. A pixel is the mean of that area of the level before, weighted by alpha.
 */
public final class Pyramid {
  /** No image has more levels. */
  public static final int ALL_LEVELS = 32;

  /** There are this many more levels than the longer side has halvings. */
  private static final int SPARE_LEVELS = 2;

  /** A bilinear sample is the mean of a square of one pixel, and midway between two, of both. */
  private static final Filter HALVE =
      Checker.checkOwn(
          "halved",
          """
          pixel filter halved (stretched image in)
            size = pixelSize(in);
            pitch = 2 * size / WH / (size - 1);
            if size[0] == 2 * W && size[1] == 2 * H then
              in(xy * pitch)
            else
              total = rgba:[0, 0, 0, 0];
              weights = 0;
              for k = 0 .. 3 do
                c = in((xy + xy:[k % 2 - 0.5, floor(k / 2) - 0.5] / 2) * pitch);
                weight = max(c[3], 0) + 0.000001;
                total = total + c * rgba:[weight, weight, weight, 1];
                weights = weights + weight
              end;
              total / rgba:[weights, weights, weights, 4]
            end
          end
          """,
          Library.EMPTY);

  private static final Filter LINEARISE =
      Checker.checkOwn("linear", "filter linear (image in) toLinear(in(xy)) end", Library.EMPTY);

  private static final RenderSettings SETTINGS =
      RenderSettings.DEFAULT.withEdges(Edge.CLAMP, Edge.CLAMP);

  private Pyramid() {}

  /** The format of the levels of an image. Eight bits are too few for linear light. */
  public static PixelFormat format(PixelFormat image, boolean linear) {
    if (!linear) {
      return image;
    }
    return image == PixelFormat.U8 ? PixelFormat.U16 : PixelFormat.F32;
  }

  /** The levels from 1 on. In linear light they start at 0, with a copy of the image. */
  static List<Picture.Raster> of(Picture.Raster image, boolean linear) {
    PixelFormat format = format(image.format(), linear);
    Canvas size = image.size();
    List<Picture.Raster> levels = new ArrayList<>();
    if (linear) {
      levels.add(level(LINEARISE, image, size, format));
    }
    int count = Math.getExponent(Math.max(size.width(), size.height())) + SPARE_LEVELS;
    for (int i = 0; i < count; i++) {
      size = new Canvas(Math.ceilDiv(size.width(), 2), Math.ceilDiv(size.height(), 2));
      levels.add(level(HALVE, levels.isEmpty() ? image : levels.getLast(), size, format));
    }
    return levels;
  }

  private static Picture.Raster level(
      Filter filter, Picture before, Canvas size, PixelFormat format) {
    Frame frame =
        Frame.still(
            new Picture.Closure(filter, List.of(before)), size.width(), size.height(), SETTINGS);
    return new Picture.Stored(Stage.of(new Stage.Level(frame, format)));
  }
}
