package dev.moire.internal.bench;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.scene.Antialiasing;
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

/** Moire in this process. Unless told otherwise it samples bilinearly, with black outside. */
final class MoireRenderer implements AutoCloseable {
  /** The peers have no alpha or drop it; with an opaque edge colour that changes no pixel. */
  static final RenderSettings BILINEAR =
      RenderSettings.DEFAULT.withSampling(Sampling.BILINEAR).withEdgeColour(Rgba.BLACK);

  /** The reference for the quality of filtering. */
  static final RenderSettings SUPERSAMPLED = BILINEAR.withAntialiasing(new Antialiasing.Grid(16));

  private final Engine engine;
  private final RenderSettings settings;

  MoireRenderer(Level level) {
    this(level, BILINEAR);
  }

  MoireRenderer(Level level, RenderSettings settings) {
    this.engine = new Engine(level.tuning());
    this.settings = settings;
  }

  static Filter check(Path script) {
    try {
      return check(Source.read(script), Library.EMPTY);
    } catch (IOException e) {
      throw new BenchmarkException("cannot read " + script.getFileName(), e);
    }
  }

  static Filter check(Source source, Library library) {
    try {
      return Checker.check(source, library).main();
    } catch (ScriptException e) {
      throw new BenchmarkException("cannot compile " + source.name() + ": " + e.getMessage(), e);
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
        new Frame(picture, output.width(), output.height(), time, 0, settings),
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
    return time(picture, output, threads, Repetition.QUICK);
  }

  List<Double> time(Picture picture, PixelBuffer output, int threads, Repetition runs) {
    Runnable render = () -> render(picture, 0, output, threads);
    render.run();
    return runs.time(render);
  }

  /** All the time that it has spent compiling kernels. */
  double compileSeconds() {
    return engine.statistics().compileTime().toNanos() / 1e9;
  }

  @Override
  public void close() {
    engine.close();
  }
}
