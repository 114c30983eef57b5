package dev.moire.internal.document;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.ColourCube;
import dev.moire.internal.imaging.awt.TextImage;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.plan.Reading;
import dev.moire.internal.plan.Summary;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A document whose parameters all have their arguments. It lacks only the pixels of its images. */
public final class BoundDocument {
  /** What takes an input: a parameter of a filter or, with no name, its compositing. */
  record Socket(Filter filter, String parameter) {}

  private final Document document;
  private final List<Optional<Filter>> filters;
  private final List<BoundStep> nodes;
  private final Operand output;
  private final Map<Integer, Socket> sockets;
  private final List<ImageRef> fixedImages;
  private final List<String> warnings;
  private final int inputCount;
  private final ImageUse use;

  /** Each node comes after those that it reads. */
  BoundDocument(
      Document document,
      List<Optional<Filter>> filters,
      List<BoundStep> nodes,
      Operand output,
      Map<Integer, Socket> sockets,
      List<ImageRef> fixedImages,
      List<String> warnings) {
    this.document = document;
    this.filters = List.copyOf(filters);
    this.nodes = List.copyOf(nodes);
    this.output = output;
    this.sockets = Map.copyOf(sockets);
    this.fixedImages = List.copyOf(fixedImages);
    this.warnings = List.copyOf(warnings);
    int count = sockets.keySet().stream().mapToInt(input -> input + 1).max().orElse(0);
    for (Operand operand : operands().toList()) {
      if (operand instanceof Operand.Image(ImageRef.Input(int input))) {
        count = Math.max(count, input + 1);
      }
    }
    inputCount = count;
    use = new ImageUse(nodes);
  }

  List<BoundStep> nodes() {
    return nodes;
  }

  Operand output() {
    return output;
  }

  ImageUse use() {
    return use;
  }

  /** The size that an image counts as: a partial panorama's is the whole's, if one is drawn. */
  public Size sizeOf(ImageRef image, Size own, Metadata metadata) {
    return use.drawsSphere() && use.reachesSphere(image)
        ? metadata
            .panorama()
            .map(part -> new Size(part.wholeWidth(own.width()), part.wholeHeight(own.height())))
            .orElse(own)
        : own;
  }

  private Stream<Operand> operands() {
    return Stream.concat(
        nodes.stream().flatMap(node -> node.operands().stream()), Stream.of(output));
  }

  /** The document, with a wire for each file and for each input but that of the first step. */
  public Document document() {
    return document;
  }

  public Setup setup() {
    return document.setup();
  }

  /** The filter of each step, as far as it is known. */
  public List<Optional<Filter>> filters() {
    return filters;
  }

  /** The files and the images in memory that the steps read, in the order of their first use. */
  public List<ImageRef> fixedImages() {
    return fixedImages;
  }

  /** What is likely to be a mistake, each in one line for the user. */
  public List<String> warnings() {
    return warnings;
  }

  /** Whether a value that reaches the picture has keys. */
  public boolean isAnimated() {
    return operands().anyMatch(o -> o instanceof Operand.Value(Keys keys) && keys.isAnimated());
  }

  /** Whether the picture can differ between two frames that have the same images. */
  public boolean changesWithTime() {
    return isAnimated()
        || nodes.stream()
            .anyMatch(node -> Engine.summary(node.filter()).has(Summary.Trait.CHANGES_WITH_TIME));
  }

  /** Whether every filter leaves its images where they are, and cannot tell how fine they are. */
  public boolean keepsGeometry() {
    return nodes.stream()
        .map(BoundStep::filter)
        .distinct()
        .allMatch(
            filter -> {
              Summary summary = Engine.summary(filter);
              return summary.range() != Reading.Range.ANYWHERE
                  && !summary.has(Summary.Trait.COUNTS_PIXELS)
                  && StatedShape.of(filter, setup()).isEmpty();
            });
  }

  public int inputCount() {
    return inputCount;
  }

  /**
   * Refuses a wrong number of inputs. A document that needs none may still get one, which gives the
   * canvas its size.
   */
  public void checkInputs(int count) {
    boolean takesAny =
        nodes.stream()
            .flatMap(node -> node.filter().parameters().stream())
            .anyMatch(p -> p.role() == Parameter.Role.IMAGES);
    if (takesAny && count - inputCount >= Picture.Sequence.MAX_LENGTH) {
      throw new DocumentException(
          "an images parameter takes " + Picture.Sequence.MAX_LENGTH + " images at most");
    }
    Socket socket = sockets.get(count);
    if (socket != null && !socket.parameter().isEmpty()) {
      throw new MissingImageException(socket.filter(), socket.parameter());
    }
    if (count < inputCount || (count > Math.max(1, inputCount) && !takesAny)) {
      String problem = Words.count(count, "input") + " given, where " + inputCount + " would fit";
      throw nodes.isEmpty()
          ? new DocumentException(problem)
          : new DocumentException(nodes.getFirst().filter(), problem);
    }
  }

  /**
   * The image that gives the output its size, depth and metadata, if there are this many inputs.
   */
  public Optional<ImageRef> firstImage(int inputs) {
    return inputs > 0 ? Optional.of(ImageRef.INPUT) : fixedImages.stream().findFirst();
  }

  /** The size of the output, given how many inputs there are and the size of each image. */
  public Size outputSize(int inputs, Function<ImageRef, Size> sizes) {
    return layout(inputs, sizes).output();
  }

  Layout layout(int inputs, Function<ImageRef, Size> sizes) {
    Function<ImageRef, Size> any =
        image ->
            image instanceof ImageRef.Text(String words)
                ? Size.of(TextImage.of(words).pixels())
                : sizes.apply(image);
    return Layout.of(
        nodes, output, setup(), any, firstImage(inputs).map(sizes).orElse(Size.DEFAULT));
  }

  /** The picture with its keys at a time. What several steps read is one object. */
  Picture picture(
      Function<ImageRef, Picture> images,
      int inputs,
      Layout layout,
      float time,
      ColourSpace space) {
    Map<ImageRef, Picture> sources = new HashMap<>();
    List<Picture> layers = new ArrayList<>();
    Function<Operand, Argument> argument =
        operand ->
            switch (operand) {
              case Operand.Value(Keys keys) -> new Argument.Plain(keys.at(time, setup().easing()));
              case Operand.Image(ImageRef source) -> sources.computeIfAbsent(source, images);
              case Operand.Result(int node) -> layers.get(node);
              case Operand.Nothing _ -> new Picture.Unset();
            };
    for (BoundStep node : nodes) {
      List<Argument> arguments = new ArrayList<>();
      for (Parameter parameter : node.filter().parameters()) {
        Argument own = argument.apply(node.operands().get(arguments.size()));
        arguments.add(
            switch (parameter.role()) {
              case IMAGE -> own;
              case IMAGES -> withSpareInputs((Picture) own, inputs, images);
              case LUT -> table(node.filter(), parameter, own);
            });
      }
      var step = new Picture.Closure(node.filter(), arguments);
      layers.add(
          layout.placed(
              layers.size(),
              new Picture.Layer(space.isLinear() ? SrgbStep.inLinearLight(step) : step)));
    }
    return layout.framed((Picture) argument.apply(output), time);
  }

  /** An {@code images} parameter also gets the inputs that nothing else takes. */
  private Picture withSpareInputs(Picture first, int inputs, Function<ImageRef, Picture> images) {
    Stream<Picture> spare =
        IntStream.range(inputCount, inputs).mapToObj(ImageRef.Input::new).map(images);
    return inputs > inputCount
        ? new Picture.Sequence(Stream.concat(Stream.of(first), spare).toList())
        : first;
  }

  private static Argument table(Filter filter, Parameter parameter, Argument given) {
    if (given instanceof Picture.Bitmap table && !ColourCube.isTable(table.pixels())) {
      throw new DocumentException(
          filter,
          "'"
              + parameter.name()
              + "' needs a .cube file or a Hald image, which is a square with a side such as 64 or"
              + " 512; this image is "
              + table.size());
    }
    return given;
  }

  /** Equal documents give equal pictures, though their steps' names or places may differ. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof BoundDocument that
        && nodes.equals(that.nodes)
        && output.equals(that.output)
        && setup().equals(that.setup());
  }

  @Override
  public int hashCode() {
    return Objects.hash(nodes, output, setup());
  }
}
