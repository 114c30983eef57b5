package dev.moire.internal.document;

import dev.moire.internal.scene.Canvas;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/**
 * The sizes of one job. They are the same in every frame, so keys count at time 0.
 *
 * @param canvas on which the picture is drawn
 * @param output the middle of the canvas that is kept
 * @param stated the canvases that filters state for themselves, by the index of their nodes
 */
record Layout(Size canvas, Size output, Map<Integer, Size> stated) {
  /**
   * Follows sizes through the nodes. Each has that of its first image, unless it states its own.
   *
   * @param first the size of the first image, which a picture has if no filter on its way states
   *     one
   */
  static Layout of(
      List<BoundStep> nodes,
      Operand result,
      Setup setup,
      Function<ImageRef, Size> images,
      Size first) {

    Map<Filter, Optional<StatedShape>> shapes = new HashMap<>();
    Map<Integer, Size> stated = new HashMap<>();
    List<Size> sizes = new ArrayList<>();
    var reshaped = new BitSet();
    for (BoundStep node : nodes) {
      int index = sizes.size();
      Size size = first;
      switch (node.firstImage().orElse(new Operand.Nothing())) {
        case Operand.Image(ImageRef image) -> size = images.apply(image);
        case Operand.Result(int before) -> {
          size = sizes.get(before);
          reshaped.set(index, reshaped.get(before));
        }
        case Operand.Value _, Operand.Nothing _ -> {}
      }
      Optional<StatedShape> shape =
          shapes.computeIfAbsent(node.filter(), filter -> StatedShape.of(filter, setup));
      if (shape.isPresent()) {
        size = shape.get().of(size, name -> node.number(name, setup));
        stated.put(index, size);
        reshaped.set(index);
      }
      sizes.add(size);
    }
    Size natural =
        result instanceof Operand.Result(int last) && reshaped.get(last) ? sizes.get(last) : first;
    Size sized = setup.size().map(sizing -> sizing.of(natural)).orElse(natural);
    Size canvas = setup.box().map(box -> box.scaled(sized)).orElse(sized);
    Size output =
        setup.box().filter(box -> box.mode() == Box.Mode.FILL).map(Box::size).orElse(canvas);
    return new Layout(canvas, output, stated);
  }

  /** A node's result as its readers see it. */
  Picture placed(int node, Picture.Layer layer) {
    Size own = stated.get(node);
    return own == null ? layer : new Picture.OnCanvas(layer, own.canvas());
  }

  /**
   * The picture of the output, given the last node's. On a canvas of another shape than it states,
   * a filter draws what it can.
   */
  Picture framed(Picture placed, float time) {
    Picture picture = placed;
    if (picture instanceof Picture.OnCanvas(Picture content, Canvas own)
        && (own.equals(canvas.canvas()) || !own.hasShapeOf(canvas.canvas()))) {
      picture = content;
    }
    if (picture instanceof Picture.Layer layer) {
      picture = layer.content();
    }
    return canvas.equals(output) ? picture : Window.middle(picture, canvas, output, time);
  }
}
