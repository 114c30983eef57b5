package dev.moire.internal.bench;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Moire in this process, with bilinear sampling and opaque black outside the images. */
final class MoireRenderer implements AutoCloseable {
  /** The peers have no alpha or drop it; with an opaque edge colour that changes no pixel. */
  private static final RenderSettings SETTINGS =
      RenderSettings.DEFAULT.withSampling(Sampling.BILINEAR).withEdgeColour(Rgba.BLACK);

  private final Engine engine;

  MoireRenderer(Level level) {
    this.engine = new Engine(level.tuning());
  }

  static Filter check(Path script) {
    try {
      return Checker.check(Source.read(script), Library.EMPTY).main();
    } catch (IOException | ScriptException e) {
      throw new BenchmarkException(
          "cannot compile " + script.getFileName() + ": " + e.getMessage(), e);
    }
  }

  /** The filter at its defaults; its image parameters take the images in turn, round and round. */
  static Picture bind(Filter filter, List<PixelBuffer> images) {
    return bindPictures(filter, images.stream().<Picture>map(Picture.Bitmap::new).toList());
  }

  static Picture bindPictures(Filter filter, List<Picture> images) {
    List<Argument> arguments = new ArrayList<>();
    int used = 0;
    for (Parameter parameter : filter.parameters()) {
      arguments.add(
          parameter.kind() == Parameter.Kind.IMAGE
              ? images.get(used++ % images.size())
              : new Argument.Plain(parameter.initial().orElseThrow()));
    }
    return new Picture.Closure(filter, arguments);
  }

  /** Renders a canvas of the output's size afresh, native filters included. */
  void render(Picture picture, float time, PixelBuffer output, int threads) {
    engine.forgetStages();
    engine.render(
        new Frame(picture, output.width(), output.height(), time, 0, SETTINGS),
        Viewport.ORIGIN,
        output,
        RenderControl.standard().withThreads(threads));
  }

  /** Renders on all cores, for a picture that is wanted for its own sake. */
  PixelBuffer image(Picture picture, float time, int width, int height) {
    PixelBuffer output = PixelBuffer.allocate(width, height, PixelFormat.U8);
    render(picture, time, output, Runtime.getRuntime().availableProcessors());
    return output;
  }

  /** The seconds of each render, after one that compiles and touches the output's pages. */
  List<Double> time(Picture picture, PixelBuffer output, int threads) {
    Runnable render = () -> render(picture, 0, output, threads);
    render.run();
    return Repetition.QUICK.time(render);
  }

  @Override
  public void close() {
    engine.close();
  }
}
