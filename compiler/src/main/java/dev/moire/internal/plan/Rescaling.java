package dev.moire.internal.plan;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.plan.Summary.Trait;
import dev.moire.internal.scene.Alignment;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Canvas;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Stage;
import dev.moire.internal.tree.Filter;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;

/**
 * Fits an image, or an earlier step, to a reader whose canvas has its shape but another size.
 *
 * <p>If the reader stays at or around its own pixel, the image is resized in a stage of its own.
 * Any other reader gets a view, which keeps a rounded side from reaching past the image.
 */
final class Rescaling {
  /** The filters before and after a resize, which by itself treats all channels alike. */
  private static final class Weighting {
    static final Filter BEFORE =
        Checker.checkOwn(
            "weighted",
            """
            filter weighted (image in, bool linear)
              c = in(xy);
              if linear then c = toLinear(c) end;
              rgba:[c[0], c[1], c[2], 1] * c[3]
            end
            """,
            Library.EMPTY);

    /** The filter overshoots at edges, which an image of whole levels must not do. */
    static final Filter AFTER =
        Checker.checkOwn(
            "unweighted",
            """
            filter unweighted (image in, bool linear, bool bounded)
              sum = in(xy);
              c = if sum[3] > 0.00001 then sum / sum[3] else sum * 0 end;
              if bounded then c = clamp(c, 0, 1) end;
              if linear then c = toSRGB(c) end;
              rgba:[c[0], c[1], c[2], if sum[3] > 0.99999 then 1 else max(sum[3], 0) end]
            end
            """,
            Library.EMPTY);
  }

  private final Frame given;
  private final PlannedStep reader;
  private final boolean filters;
  private final boolean edgeToEdge;

  private Rescaling(Frame given, PlannedStep reader) {
    this.given = given;
    this.reader = reader;
    filters = given.settings().sampling() == Sampling.AUTO;
    edgeToEdge = given.settings().alignment() == Alignment.EDGES;
  }

  /** Whether a frame of one step has to be planned for this. */
  static boolean mayApply(Frame frame) {
    return isOn(frame.settings())
        && frame.picture().walk().stream()
            .anyMatch(part -> otherSize(part, frame.canvas()).isPresent());
  }

  /** The planned content of a step, with its images fitted to it. */
  static Picture apply(Frame given, PlannedStep reader, Picture content) {
    return isOn(given.settings()) ? new Rescaling(given, reader).apply(content) : content;
  }

  private static boolean isOn(RenderSettings settings) {
    return settings.sampling() == Sampling.AUTO || settings.alignment() == Alignment.EDGES;
  }

  private Picture apply(Picture content) {
    if (!(content instanceof Picture.Closure closure)) {
      return otherSize(content, reader.canvas)
          .map(size -> isResized(size) ? resized(content, size) : content)
          .orElse(content);
    }
    if (reader.has(Trait.COUNTS_PIXELS) || reader.has(Trait.PROJECTS)) {
      return content;
    }
    Filter filter = closure.filter();
    Iterator<Reading> readings = Summary.of(filter).readings().iterator();
    Iterator<Parameter> parameters =
        filter.parameters().stream().filter(p -> p.kind() == Parameter.Kind.IMAGE).iterator();
    return closure.withParts(
        image -> {
          Reading reading = readings.next();
          boolean keepsShape =
              parameters.next().system() == CoordinateSystem.DEFAULT
                  && filter.system() == CoordinateSystem.DEFAULT;
          return otherSize(image, reader.canvas)
              .map(
                  size ->
                      isPlain(reading) && isResized(size)
                          ? resized(image, size)
                          : keepsShape ? viewed(image, size) : image)
              .orElse(image);
        });
  }

  private static Optional<Canvas> otherSize(Picture image, Canvas canvas) {
    Optional<Canvas> size =
        switch (image) {
          case Picture.Raster raster -> Optional.of(raster.size());
          case Picture.OnCanvas sized -> Optional.of(sized.canvas());
          default -> Optional.empty();
        };
    return size.filter(found -> !found.equals(canvas) && found.hasShapeOf(canvas));
  }

  /** One sample at an offset would lose sharpness by being interpolated a second time. */
  private static boolean isPlain(Reading reading) {
    return reading.range() == Reading.Range.OWN_PIXEL
        || (reading.range() == Reading.Range.NEARBY && reading.many());
  }

  private boolean isResized(Canvas size) {
    return filters && (edgeToEdge || reader.canvas.pixels() < size.pixels());
  }

  private Picture resized(Picture image, Canvas size) {
    boolean drawn = image.walk().stream().anyMatch(Picture.Layer.class::isInstance);
    boolean bounded =
        !drawn
            && image.walk().stream()
                .anyMatch(
                    part ->
                        part instanceof Picture.Raster raster
                            && raster.format() != PixelFormat.F32);
    RenderSettings settings = given.settings();
    Argument linear = flag(settings.linear());
    var source =
        new Frame(
            new Picture.Closure(Weighting.BEFORE, List.of(image, linear)),
            size.width(),
            size.height(),
            0,
            drawn ? given.number() : 0,
            drawn ? settings : settings.withAntialiasing(Antialiasing.NONE));
    reader.resized.add(size);
    Optional<PixelBuffer> bytes =
        image instanceof Picture.Bitmap(PixelBuffer pixels)
                && pixels.format() == PixelFormat.U8
                && !settings.linear()
            ? Optional.of(pixels)
            : Optional.empty();
    var stage = Stage.of(new Stage.Resize(source, reader.canvas, bytes));
    return new Picture.Closure(
        Weighting.AFTER, List.of(new Picture.Stored(stage), linear, flag(bounded)));
  }

  /** A filter that measures its image finds the edges by itself. */
  private Picture viewed(Picture image, Canvas size) {
    Canvas canvas = reader.canvas;
    double longer =
        (double) Math.max(canvas.width(), canvas.height()) / Math.max(size.width(), size.height());
    boolean toEdges = edgeToEdge && !reader.has(Trait.MEASURES_IMAGES);
    float x = factor(size.width(), canvas.width(), longer, toEdges);
    float y = factor(size.height(), canvas.height(), longer, toEdges);
    return x == 1 && y == 1 ? image : new Picture.Scaled(image, x, y);
  }

  /** Never more than 1, which would reach past the image. */
  private static float factor(int from, int to, double scale, boolean toEdges) {
    double rounding = from * scale / to;
    double inset = toEdges && from > to ? (1 - 1.0 / to) / (1 - 1.0 / from) : 1;
    return (float) Math.min(1, rounding * inset);
  }

  private static Argument flag(boolean on) {
    return new Argument.Plain(new Setting.Scalar(on ? 1 : 0));
  }
}
