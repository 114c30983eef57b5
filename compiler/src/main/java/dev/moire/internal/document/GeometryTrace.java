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

/** Follows the first image of a job through its steps, to learn what became of its geometry. */
final class GeometryTrace {
  private static final Size PROBE = new Size(128, 64);

  /** How far, on the unit sphere, a filter that only turns it may be measured to stray. */
  private static final double TOLERANCE = 0.02;

  private final Job job;
  private final Engine engine;
  private final float time;

  /** For each node so far; empty if it does not show the first image. */
  private final List<Optional<Geometry>> results = new ArrayList<>();

  private final Optional<ImageRef> first;

  private GeometryTrace(Job job, Engine engine, float time) {
    this.job = job;
    this.engine = engine;
    this.time = time;
    first = job.firstSource();
  }

  static Geometry of(Job job, Engine engine, float time) {
    var trace = new GeometryTrace(job, engine, time);
    for (Node node : job.document().nodes()) {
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

  private Optional<Geometry> after(Node node) {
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

  private Geometry moved(Node node, Geometry before) {
    if (!ImageUse.drawsSphere(node.filter())) {
      return Geometry.LOST;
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
   * Gives the filter a panorama whose colours are directions, and fits a matrix to what it draws.
   */
  private Optional<Matrix> turnOf(Node node) {
    try (PixelBuffer directions =
            PixelBuffer.allocate(PROBE.width(), PROBE.height(), PixelFormat.F32);
        PixelBuffer drawn =
            PixelBuffer.allocate(PROBE.width() / 8, PROBE.height() / 8, PixelFormat.F32)) {
      for (int i = 0; i < PROBE.pixels(); i++) {
        double[] d = direction(directions, i);
        directions.set(
            i % PROBE.width(),
            i / PROBE.width(),
            new Rgba((float) d[0], (float) d[1], (float) d[2], 1));
      }
      List<Argument> arguments =
          node.operands().stream()
              .<Argument>map(
                  operand ->
                      operand instanceof Operand.Value(Keys keys)
                          ? new Argument.Plain(keys.at(time, job.document().setup().easing()))
                          : new Picture.Bitmap(directions))
              .toList();
      engine.render(
          new Frame(
              new Picture.Closure(node.filter(), arguments),
              drawn.width(),
              drawn.height(),
              time,
              0,
              RenderSettings.DEFAULT),
          Viewport.ORIGIN,
          drawn,
          RenderControl.standard().withPrinter(_ -> {}));
      return fitted(drawn);
    }
  }

  /** By least squares; empty unless it is a rotation that explains every pixel. */
  private static Optional<Matrix> fitted(PixelBuffer drawn) {
    int count = drawn.width() * drawn.height();
    double[] products = new double[9];
    double[] squares = new double[9];
    for (int i = 0; i < count; i++) {
      double[] d = direction(drawn, i);
      for (int cell = 0; cell < 9; cell++) {
        products[cell] += colour(drawn, i).channel(cell / 3) * d[cell % 3];
        squares[cell] += d[cell / 3] * d[cell % 3];
      }
    }
    Matrix turn = new Matrix(products).times(new Matrix(squares).inverse());
    for (int i = 0; i < 3 * count; i++) {
      if (!(Math.abs(
              turn.apply(direction(drawn, i / 3))[i % 3] - colour(drawn, i / 3).channel(i % 3))
          < TOLERANCE)) {
        return Optional.empty();
      }
    }
    double determinant = turn.determinant();
    return Math.abs(determinant - 1) < TOLERANCE
        ? Optional.of(turn.times(Matrix.scaling(1 / Math.cbrt(determinant))))
        : Optional.empty();
  }

  private static Rgba colour(PixelBuffer image, int index) {
    return image.get(index % image.width(), index / image.width());
  }

  /** To the right, ahead and up, for the centre of a panorama's pixel. */
  private static double[] direction(PixelBuffer panorama, int index) {
    int row = index / panorama.width();
    double longitude = ((index % panorama.width() + 0.5) / panorama.width() - 0.5) * 2 * Math.PI;
    double latitude = (0.5 - (row + 0.5) / panorama.height()) * Math.PI;
    return new double[] {
      Math.sin(longitude) * Math.cos(latitude),
      Math.cos(longitude) * Math.cos(latitude),
      Math.sin(latitude)
    };
  }
}
