package dev.moire.internal.gui.preview;

import dev.moire.internal.document.ScreenRenderer;
import dev.moire.internal.document.Size;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.Viewport;

/** The ways to render the visible part of a frame. It keeps one buffer, and serves one thread. */
final class PassRenderer implements AutoCloseable {
  /**
   * The largest canvas of a draft, which bounds the cost of a blur or another whole-image stage.
   */
  private static final double DRAFT_PIXELS = 1 << 20;

  private final Engine engine;
  private ScreenRenderer display = new ScreenRenderer(Metadata.NONE);
  private PixelBuffer samples = PixelBuffer.allocate(1, 1, PixelFormat.U8);

  PassRenderer(Engine engine) {
    this.engine = engine;
  }

  /** From now on, frames are in the colour space of this image. */
  void show(Metadata source) {
    display = display.of(source);
  }

  /** One sample for each pixel of the screen, or of the canvas if those are larger. */
  void sample(Frame frame, PreviewGeometry view, int[] screen, RenderControl control) {
    SampleGrid grid = SampleGrid.covering(view, 1);
    display.render(engine, frame, grid.viewport(), samplesFor(grid), control);
    Checkerboard.paint(samples, grid, view, screen);
  }

  /**
   * The same picture on a canvas as small as it is on the screen, from the smaller copies of its
   * images. Each of its stages then has no more pixels than are seen.
   */
  static Frame miniature(Frame lighter, PreviewGeometry view) {
    Picture picture =
        lighter
            .picture()
            .rewritten(
                part -> part instanceof Picture.OnCanvas(Picture.Bitmap copy, _) ? copy : part);
    return new Frame(
        picture,
        view.width(),
        view.height(),
        lighter.time(),
        lighter.number(),
        lighter.settings().withAntialiasing(Antialiasing.NONE));
  }

  /** The pixels of a {@link #miniature}. */
  void sampleMiniature(Frame miniature, PreviewGeometry view, int[] screen, RenderControl control) {
    sample(
        miniature,
        new PreviewGeometry(
            view.pane(),
            new Size(miniature.width(), miniature.height()),
            1,
            view.left(),
            view.top()),
        screen,
        control);
  }

  /** The mean of the export's pixels under each pixel of the screen. */
  void reduce(Frame frame, PreviewGeometry view, int[] screen, RenderControl control) {
    SampleGrid grid = SampleGrid.covering(view, 1);
    new AreaAverage(grid, view.canvas())
        .fill(
            samplesFor(grid), (part, strip) -> display.render(engine, frame, part, strip, control));
    Checkerboard.paint(samples, grid, view, screen);
  }

  /** How much smaller than the frame's the canvas of a draft can be. */
  static double draftScale(Frame frame, PreviewGeometry view, int coarseness) {
    double affordable = Math.sqrt(DRAFT_PIXELS / frame.width() / frame.height());
    return Math.min(1 / SampleGrid.covering(view, coarseness).step(), affordable);
  }

  /** Fewer samples, without supersampling, on a canvas of some scale. */
  void draft(
      Frame frame,
      double scale,
      PreviewGeometry view,
      int coarseness,
      int[] screen,
      RenderControl control) {
    SampleGrid grid = SampleGrid.covering(view, coarseness);
    int width = (int) Math.ceil(frame.width() * scale);
    int height = (int) Math.ceil(frame.height() * scale);
    var small =
        new Frame(
            frame.picture(),
            width,
            height,
            frame.time(),
            frame.number(),
            frame.settings().withAntialiasing(Antialiasing.NONE));
    double across = (width - 1.0) / Math.max(1, frame.width() - 1);
    double down = (height - 1.0) / Math.max(1, frame.height() - 1);
    Viewport full = grid.viewport();
    double step = full.step() * (frame.width() > frame.height() ? across : down);
    var viewport = new Viewport(full.left() * across, full.top() * down, step);
    display.render(engine, small, viewport, samplesFor(grid), control);
    Checkerboard.paint(samples, grid, view, screen);
  }

  private PixelBuffer samplesFor(SampleGrid grid) {
    if (samples.width() != grid.columns() || samples.height() != grid.rows()) {
      PixelBuffer next = PixelBuffer.allocate(grid.columns(), grid.rows(), PixelFormat.U8);
      samples.close();
      samples = next;
    }
    return samples;
  }

  @Override
  public void close() {
    samples.close();
  }
}
