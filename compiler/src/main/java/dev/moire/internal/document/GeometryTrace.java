package dev.moire.internal.document;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.colour.Matrix;
import dev.moire.internal.imaging.metadata.Geometry;
import dev.moire.internal.plan.Reading;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Follows the first image of a job through its steps, to learn what became of its geometry. */
final class GeometryTrace {
  // The image with which a filter is probed.
  private static final int WIDTH = 128;
  private static final int HEIGHT = 64;
  private static final int PROBE_PIXELS = WIDTH * HEIGHT;
  private static final int STRIDE = 13;

  /** How far things may shift, as a share of the picture, and still count as in their places. */
  private static final double PANORAMA_SHIFT = 0.03;

  private static final double MAP_SHIFT = 0.0005;

  /** How far, on the unit sphere, a filter that only turns it may be measured to stray. */
  private static final double TOLERANCE = 0.02;

  private final Job job;
  private final Engine engine;
  private final RenderControl control;
  private final float time;

  /** For each node so far; empty if it does not show the first image. */
  private final List<Optional<Geometry>> results = new ArrayList<>();

  private final Optional<ImageRef> first;

  private GeometryTrace(Job job, Engine engine, float time, RenderControl control) {
    this.control = control.withPrinter(_ -> {}).withProgress(_ -> {});
    this.job = job;
    this.engine = engine;
    this.time = time;
    first = job.firstSource();
  }

  static Geometry of(Job job, Engine engine, float time, RenderControl control) {
    var trace = new GeometryTrace(job, engine, time, control);
    for (BoundStep node : job.document().nodes()) {
      trace.results.add(trace.after(node));
    }
    return trace.of(job.document().output()).orElse(Geometry.LOST);
  }

  private Optional<Geometry> of(Operand operand) {
    return switch (operand) {
      case Operand.Image(ImageRef image) ->
          first
              .filter(image::equals)
              .map(
                  _ ->
                      job.isPadded(image)
                          ? new Geometry.Sphere(Optional.of(Matrix.IDENTITY))
                          : Geometry.KEPT);
      case Operand.Result(int node) -> results.get(node);
      case Operand.Value _, Operand.Nothing _ -> Optional.empty();
    };
  }

  private Optional<Geometry> after(BoundStep node) {
    Iterator<Reading> readings = Engine.summary(node.filter()).readings().iterator();
    Set<Geometry> outcomes = new HashSet<>();
    for (Operand operand : node.operands()) {
      if (!(operand instanceof Operand.Value)) {
        Reading reading = readings.next();
        of(operand)
            .filter(_ -> reading.range() != Reading.Range.NOTHING)
            .ifPresent(before -> outcomes.add(staysPut(reading) ? before : moved(node, before)));
      }
    }
    return outcomes.size() > 1 ? Optional.of(Geometry.LOST) : outcomes.stream().findFirst();
  }

  /** A neighbourhood leaves things where they are, and a single sample at an offset shifts them. */
  private static boolean staysPut(Reading reading) {
    return reading.range() == Reading.Range.OWN_PIXEL
        || (reading.range() == Reading.Range.NEARBY && reading.many());
  }

  private Geometry moved(BoundStep node, Geometry before) {
    if (!ImageUse.drawsSphere(node.filter())) {
      return before instanceof Geometry.Lost
              || !job.metadata().dependsOnGeometry()
              || movesThings(node)
          ? Geometry.LOST
          : before;
    } else if (!ImageUse.readsSphere(node.filter())) {
      return new Geometry.Sphere(Optional.empty());
    } else if (before instanceof Geometry.Sphere(Optional<Matrix> turn)) {
      return new Geometry.Sphere(turn.flatMap(earlier -> turnOf(node).map(earlier::times)));
    }
    return before instanceof Geometry.Kept && job.metadata().panorama().isPresent()
        ? new Geometry.Sphere(turnOf(node))
        : Geometry.LOST;
  }

  /**
   * For a filter that may read anywhere, as a blur along a spiral does: gives it an image whose
   * colours are places, and sees whether most come back where they were.
   */
  private boolean movesThings(BoundStep node) {
    try (PixelBuffer drawn = probe(node, GeometryTrace::place)) {
      double tolerance = job.metadata().panorama().isPresent() ? PANORAMA_SHIFT : MAP_SHIFT;
      long still =
          IntStream.range(0, PROBE_PIXELS)
              .filter(
                  i ->
                      Math.hypot(
                              colour(drawn, i).red() - place(i)[0],
                              colour(drawn, i).green() - place(i)[1])
                          < tolerance)
              .count();
      return still < PROBE_PIXELS * 0.8;
    }
  }

  /**
   * Gives the filter a panorama whose colours are directions, and fits a matrix to what it draws.
   */
  private Optional<Matrix> turnOf(BoundStep node) {
    try (PixelBuffer drawn = probe(node, GeometryTrace::direction)) {
      return fitted(drawn);
    }
  }

  /** What a step draws from an image with these colours, by the index of their pixels. */
  private PixelBuffer probe(BoundStep node, IntFunction<double[]> colours) {
    try (PixelBuffer image = PixelBuffer.allocate(WIDTH, HEIGHT, PixelFormat.F32)) {
      for (int i = 0; i < PROBE_PIXELS; i++) {
        double[] c = colours.apply(i);
        image.set(i % WIDTH, i / WIDTH, new Rgba((float) c[0], (float) c[1], (float) c[2], 1));
      }
      List<Argument> arguments =
          node.operands().stream()
              .<Argument>map(
                  operand ->
                      operand instanceof Operand.Value(Keys keys)
                          ? new Argument.Plain(keys.at(time, job.document().setup().easing()))
                          : new Picture.Bitmap(image))
              .toList();
      var frame =
          new Frame(
              new Picture.Closure(node.filter(), arguments),
              WIDTH,
              HEIGHT,
              time,
              0,
              RenderSettings.DEFAULT);
      return PixelBuffer.painted(
          WIDTH,
          HEIGHT,
          PixelFormat.F32,
          drawn -> engine.render(frame, Viewport.ORIGIN, drawn, control));
    }
  }

  /** By least squares; empty unless it is a rotation that explains every pixel. */
  private static Optional<Matrix> fitted(PixelBuffer drawn) {

    double[] products = new double[9];
    double[] squares = new double[9];
    for (int i = 0; i < PROBE_PIXELS; i += STRIDE) {
      double[] d = direction(i);
      for (int cell = 0; cell < 9; cell++) {
        products[cell] += colour(drawn, i).channel(cell / 3) * d[cell % 3];
        squares[cell] += d[cell / 3] * d[cell % 3];
      }
    }
    Matrix turn = new Matrix(products).times(new Matrix(squares).inverse());
    for (int i = 0; i < PROBE_PIXELS; i += STRIDE) {
      double[] expected = turn.apply(direction(i));
      for (int c = 0; c < 3; c++) {
        if (!(Math.abs(expected[c] - colour(drawn, i).channel(c)) < TOLERANCE)) {
          return Optional.empty();
        }
      }
    }
    double determinant = turn.determinant();
    return Math.abs(determinant - 1) < TOLERANCE
        ? Optional.of(turn.times(Matrix.scaling(1 / Math.cbrt(determinant))))
        : Optional.empty();
  }

  private static Rgba colour(PixelBuffer image, int index) {
    return image.get(index % WIDTH, index / WIDTH);
  }

  /** Across and down, from 0 to 1, for the centre of a pixel. */
  private static double[] place(int index) {
    int row = index / WIDTH;
    return new double[] {(index % WIDTH + 0.5) / WIDTH, (row + 0.5) / HEIGHT, 0};
  }

  /** To the right, ahead and up, for the centre of a panorama's pixel. */
  private static double[] direction(int index) {
    double longitude = (place(index)[0] - 0.5) * 2 * Math.PI;
    double latitude = (0.5 - place(index)[1]) * Math.PI;
    return new double[] {
      Math.sin(longitude) * Math.cos(latitude),
      Math.cos(longitude) * Math.cos(latitude),
      Math.sin(latitude)
    };
  }
}
