package dev.moire.internal.oracle;

import dev.moire.internal.builtin.BuiltinVariable;
import dev.moire.internal.builtin.Meaning;
import dev.moire.internal.builtin.Statistic;
import dev.moire.internal.builtin.Type;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.oracle.Canvas.Place;
import dev.moire.internal.oracle.Operand.Closure;
import dev.moire.internal.oracle.Operand.Image;
import dev.moire.internal.oracle.Operand.Numbers;
import dev.moire.internal.oracle.Operand.Rendered;
import dev.moire.internal.oracle.Operand.Table;
import dev.moire.internal.oracle.Operand.Transformed;
import dev.moire.internal.oracle.Operand.Unset;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.tree.Definition;
import dev.moire.internal.tree.Label;
import dev.moire.internal.tree.Node;
import dev.moire.internal.tree.Variable;
import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** One evaluation of a filter or function, by walking its tree. */
final class Evaluator {
  private static final Numbers ZERO = new Numbers(0);

  private static final class Jump extends RuntimeException {
    private final Label label;
    private final Operand value;

    Jump(Label label, Operand value) {
      super(null, null, false, false);
      this.label = label;
      this.value = value;
    }
  }

  private final Canvas canvas;
  private final PixelState pixel;
  private final CoordinateSystem system;
  private final Place place;
  private final float[] extent;
  private final float x;
  private final float y;
  private final Map<Variable, Operand> variables = new HashMap<>();

  Evaluator(Canvas canvas, PixelState pixel, CoordinateSystem system, Place place) {
    this.canvas = canvas;
    this.pixel = pixel;
    this.system = system;
    this.place = place;
    this.extent = canvas.extent(system);
    this.x = place.u() * extent[0];
    this.y = place.v() * extent[1];
  }

  Operand run(Definition definition, List<Operand> arguments) {
    for (int i = 0; i < arguments.size(); i++) {
      variables.put(definition.variables().get(i), arguments.get(i));
    }
    return evaluate(definition.body());
  }

  private Operand evaluate(Node node) {
    return switch (node) {
      case Node.Literal n -> new Numbers(n.value());
      case Node.Read n -> read(n.variable());
      case Node.ReadBuiltin n -> builtin(n.variable());
      case Node.Table n -> Table.of(n.setting());
      case Node.Tuple n -> {
        var elements = FloatBuffer.allocate(n.type().length());
        n.elements().forEach(element -> elements.put(numbers(element)));
        yield new Numbers(elements.array());
      }
      case Node.Block n -> block(n);
      case Node.Leave n -> throw new Jump(n.label(), evaluate(n.value()));
      case Node.Retag n -> evaluate(n.operand());
      case Node.Subscript n -> {
        float[] tuple = numbers(n.tuple());
        float[] picked = new float[n.indices().size()];
        for (int i = 0; i < picked.length; i++) {
          picked[i] = tuple[index(n.indices().get(i), tuple.length)];
        }
        yield new Numbers(picked);
      }
      case Node.Assign n -> {
        Operand value = evaluate(n.value());
        variables.put(n.variable(), value);
        yield value;
      }
      case Node.AssignElements n -> assignElements(n);
      case Node.Sequence n -> evaluate(n.steps()).getLast();
      case Node.If n ->
          scalar(n.condition()) != 0
              ? evaluate(n.then())
              : n.otherwise().map(this::evaluate).orElseGet(() -> zeros(n.type()));
      case Node.While n -> loop(n);
      case Node.Apply n -> apply(n, evaluate(n.arguments()));
      case Node.Call n ->
          new Evaluator(canvas, pixel, system, place).run(n.function(), evaluate(n.arguments()));
      case Node.Lookup n -> lookUp(n);
      case Node.Closure n ->
          canvas.view(
              new Closure(
                  n.filter(), Canvas.pass(n.filter().parameters(), evaluate(n.arguments()))),
              system);
      case Node.Native n ->
          canvas.view(
              new Transformed(
                  n.filter(),
                  Canvas.pass(n.filter().parameters(), evaluate(n.arguments())),
                  pixel.seed()),
              system);
      case Node.Sample n -> sample(n);
      case Node.Graded _, Node.Shader _, Node.Passes _ -> throw new OpenResult();
    };
  }

  private List<Operand> evaluate(List<Node> nodes) {
    List<Operand> values = new ArrayList<>(nodes.size());
    for (Node node : nodes) {
      values.add(evaluate(node));
    }
    return values;
  }

  private float[] numbers(Node node) {
    return ((Numbers) evaluate(node)).elements();
  }

  private float scalar(Node node) {
    return numbers(node)[0];
  }

  /** Java's conversion truncates, and makes NaN 0. */
  private int index(Node node, int length) {
    return Math.clamp((long) scalar(node), 0, length - 1);
  }

  private Operand read(Variable variable) {
    Operand value = variables.get(variable);
    return value != null ? value : zeros(variable.type());
  }

  private static Operand zeros(Type type) {
    if (type.equals(Type.IMAGE)) {
      return new Image(new Unset(), 1, 1);
    }
    return type.isOpaque() ? new Table(new Numbers()) : new Numbers(new float[type.length()]);
  }

  private Operand assignElements(Node.AssignElements node) {
    float[] value = numbers(node.value());
    for (int i = 0; i < value.length; i++) {
      int index = index(node.indices().get(i), node.variable().type().length());
      float[] changed = ((Numbers) read(node.variable())).elements().clone();
      changed[index] = value[i];
      variables.put(node.variable(), new Numbers(changed));
    }
    return new Numbers(value);
  }

  private Operand block(Node.Block block) {
    try {
      return evaluate(block.body());
    } catch (Jump jump) {
      if (!jump.label.equals(block.label())) {
        throw jump;
      }
      return jump.value;
    }
  }

  private Operand loop(Node.While node) {
    while (scalar(node.condition()) != 0) {
      evaluate(node.body());
    }
    return ZERO;
  }

  private Operand lookUp(Node.Lookup node) {
    float[] entries = ((Table) evaluate(node.table())).entries().elements();
    int width = node.type().length();
    int first = width * (int) (Canvas.saturate(scalar(node.position())) * 1023);
    return entries.length == 0
        ? zeros(node.type())
        : new Numbers(Arrays.copyOfRange(entries, first, first + width));
  }

  private Operand apply(Node.Apply node, List<Operand> arguments) {
    return switch (node.overload().meaning()) {
      case Meaning.Expansion _ ->
          new Numbers(
              canvas.expansions.apply(
                  node,
                  arguments.stream().map(value -> ((Numbers) value).elements()).toList(),
                  canvas.slack));
      case Meaning.Special.RAND -> {
        float low = ((Numbers) arguments.get(0)).elements()[0];
        float high = ((Numbers) arguments.get(1)).elements()[0];
        yield new Numbers(low + pixel.draw() * (high - low));
      }
      case Meaning.Special.PRINT -> {
        pixel.printed++;
        yield ZERO;
      }
      case Meaning.Special.PIXEL_SIZE ->
          new Numbers(canvas.size(((Image) arguments.getFirst()).origin()));
      case Meaning.Special.LAYER -> {
        var image = (Image) arguments.getFirst();
        if (image.origin() instanceof Operand.Bitmap) {
          // A file is put on the canvas only if the compiler cannot tell that it is one.
          throw new OpenResult();
        }
        yield image.origin() instanceof Operand.Layered
            ? image
            : new Image(
                new Operand.Layered(image.origin(), place.time(), pixel.seed()),
                image.factorX(),
                image.factorY());
      }
      case Statistic statistic -> {
        float share = arguments.size() > 1 ? ((Numbers) arguments.get(1)).elements()[0] : 0;
        float[][] colours =
            canvas.pixels(((Image) arguments.getFirst()).origin(), place.time(), pixel.seed());
        yield new Numbers(Measures.of(statistic, colours, share, canvas.slack));
      }
      case Meaning.Special.COUNT -> new Numbers(1);
      case Meaning.Special.PREVIOUS ->
          arguments.isEmpty() ? canvas.view(new Unset(), system) : zeros(Type.RGBA);
      case Meaning.Special.WRAPS ->
          new Numbers(
              canvas.frame.settings().edgeX().acrossColumns() == Edge.WRAP ? 1 : 0,
              canvas.frame.settings().edgeY() == Edge.WRAP ? 1 : 0);
      case Meaning.Special.PANORAMA -> throw new OpenResult();
      case Meaning.Special.RENDER ->
          new Image(new Rendered((Image) arguments.getFirst(), pixel.seed()), 1, 1);
    };
  }

  private Operand sample(Node.Sample node) {
    var image = (Image) evaluate(node.image());
    float[] position = numbers(node.position());
    float time = node.time().isPresent() ? scalar(node.time().get()) : place.time();
    var seen =
        new Place(
            through(position[0], image.factorX(), x, place.u(), extent[0]),
            through(position[1], image.factorY(), y, place.v(), extent[1]),
            time);
    return new Numbers(canvas.colour(image.origin(), seen, pixel));
  }

  /** A view that undoes the filter's own extent gives its own coordinate back unrounded. */
  private float through(float position, float factor, float own, float normal, float ownExtent) {
    boolean undoes = position == own && Math.abs((double) factor * ownExtent - 1) < 2e-7;
    return undoes && !canvas.slack.toss() ? normal : canvas.slack.round(position * factor);
  }

  private Numbers builtin(BuiltinVariable variable) {
    boolean inPixels = system == CoordinateSystem.PIXEL;
    float width = inPixels ? canvas.frame.width() : 2 * extent[0];
    float height = inPixels ? canvas.frame.height() : 2 * extent[1];
    return switch (variable) {
      case X -> new Numbers(x);
      case Y -> new Numbers(y);
      case RADIUS -> new Numbers(radius());
      case ANGLE -> new Numbers(angle());
      case TIME -> new Numbers(place.time());
      case FRAME -> new Numbers(canvas.frame.number());
      case MAX_X -> new Numbers(extent[0]);
      case MAX_Y -> new Numbers(extent[1]);
      case WIDTH -> new Numbers(width);
      case HEIGHT -> new Numbers(height);
      case MAX_RADIUS -> new Numbers((float) Math.sqrt(2));
      case POSITION -> new Numbers(x, y);
      case POLAR -> new Numbers(radius(), angle());
      case MAX_POSITION -> new Numbers(extent);
      case SIZE -> new Numbers(width, height);
      case IMAGINARY_UNIT -> new Numbers(0, 1);
      case PI -> new Numbers((float) Math.PI);
      case E -> new Numbers((float) Math.E);
    };
  }

  private float radius() {
    return canvas.slack.round(Math.sqrt(x * x + y * y));
  }

  private float angle() {
    double angle = Math.atan2(y, x + 0f);
    return canvas.slack.round(angle < 0 ? angle + Math.TAU : angle);
  }
}
