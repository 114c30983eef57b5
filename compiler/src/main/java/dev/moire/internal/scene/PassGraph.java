package dev.moire.internal.scene;

import dev.moire.internal.param.Setting;
import dev.moire.internal.tree.ShaderPass;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Runs the passes of a shader in order, each reading the buffers as those before it left them. */
public final class PassGraph {
  /** Where the images go. */
  public interface Store {
    /** The pixels of a frame. */
    Picture keep(Frame frame);

    /** What the previous frame got from the call of {@link #keep} that is so many from now. */
    default Optional<Picture> earlier(int ahead) {
      return Optional.empty();
    }
  }

  /** Each pass is a stage, and nothing is left from an earlier frame. */
  public static final Store STAGES = frame -> new Picture.Stored(Stage.of(new Stage.Kernel(frame)));

  private PassGraph() {}

  /** The frame of the last pass of a shader, on the canvas and at the time of another frame. */
  public static Frame last(Picture.Closure shader, Frame frame, Store store) {
    Frame plain =
        frame
            .withPrevious(Optional.empty())
            .withSettings(frame.settings().withAntialiasing(Antialiasing.NONE));
    List<Argument> arguments = new ArrayList<>();
    Map<Integer, Setting> values = new HashMap<>();
    for (Argument argument : shader.arguments()) {
      if (argument instanceof Argument.Plain(Setting value)) {
        values.put(arguments.size(), value);
      }
      arguments.add(argument instanceof Picture image ? raster(image, plain, store) : argument);
    }
    List<ShaderPass> passes = shader.filter().passes();
    int firstBuffer = arguments.size();
    while (arguments.size() < passes.getFirst().filter().parameters().size()) {
      arguments.add(new Picture.Unset());
    }
    for (int i = 0; i < passes.size(); i++) {
      int place = firstBuffer + passes.get(i).buffer();
      if (passes.get(i).persistent()) {
        store.earlier(i).ifPresent(image -> arguments.set(place, image));
      }
    }
    for (ShaderPass pass : passes.subList(0, passes.size() - 1)) {
      List<Float> size =
          pass.extent().of(List.of((float) frame.width(), (float) frame.height()), values);
      var drawn = new Picture.Closure(pass.filter(), List.copyOf(arguments));
      arguments.set(
          firstBuffer + pass.buffer(), store.keep(on(canvas(size, frame.canvas()), drawn, plain)));
    }
    return plain.withPicture(new Picture.Closure(passes.getLast().filter(), arguments));
  }

  /** Passes have canvases of their own, so they cannot evaluate an image that is not stored. */
  private static Picture raster(Picture image, Frame frame, Store store) {
    return switch (image) {
      case Picture.Raster _, Picture.Unset _ -> image;
      case Picture.FloatMap map -> new Picture.Stored(map.stage());
      case Picture.OnCanvas(Picture content, Canvas canvas) ->
          raster(content, on(canvas, content, frame), store);
      default -> store.keep(frame.withPicture(image));
    };
  }

  private static Canvas canvas(List<Float> size, Canvas whole) {
    var canvas =
        new Canvas(Math.max(1, size.get(0).intValue()), Math.max(1, size.get(1).intValue()));
    int side = 8192;
    if (canvas.pixels() > Math.max(4 * whole.pixels(), (long) side * side)
        || Math.max(canvas.width(), canvas.height()) > Frame.MAX_SIDE) {
      throw RenderException.limit(
          "a pass of the shader asks for a buffer of "
              + canvas
              + ", which is larger than both "
              + new Canvas(side, side)
              + " and four canvases");
    }
    return canvas;
  }

  private static Frame on(Canvas canvas, Picture picture, Frame frame) {
    return new Frame(
        picture, canvas.width(), canvas.height(), frame.time(), frame.number(), frame.settings());
  }
}
