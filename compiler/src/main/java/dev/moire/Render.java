package dev.moire;

import dev.moire.internal.document.BlendMode;
import dev.moire.internal.document.Box;
import dev.moire.internal.document.Easing;
import dev.moire.internal.document.Job;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.SetupKey;
import dev.moire.internal.document.Size;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.awt.BufferedImages;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Rounding;
import dev.moire.internal.scene.Schedule;
import java.awt.image.BufferedImage;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ReadOnlyBufferException;
import java.util.Objects;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;
import java.util.function.UnaryOperator;

/**
 * One or more filters with their values and settings. It is immutable: each setter gives a new
 * render, and refuses a wrong name or value at once with an {@link IllegalArgumentException}.
 *
 * <p>{@link #toImage} and {@link #toBuffer} do the work, as often as they are called. They throw
 * {@link CancellationException} if cancelled, {@link LimitException} past a limit, and {@link
 * IllegalStateException} if an image is missing or closed, or the filter is closed.
 */
public final class Render {

  private static final int MAX_THREADS = 1024;

  /** How an image is read between its pixels. */
  public enum Sampling {
    NEAREST,
    /** Unrounded, with colours weighted by alpha. */
    BILINEAR,
    /** Catmull-Rom, with colours weighted by alpha. */
    BICUBIC,
    /** MathMap's bilinear: straight alpha, rounded to 8 bits. */
    MATHMAP,
    /** Bilinear, but an image that is reduced is filtered first. */
    AUTO
  }

  /** What lies outside an image along one axis. */
  public enum Edge {
    COLOR,
    WRAP,
    REFLECT,
    ROTATE,
    CLAMP,
    /** The image is an equirectangular panorama, which goes on behind and over its poles. */
    SPHERE
  }

  private final FilterRenderer renderer;
  private final Chain chain;
  private final int frameNumber;
  private final RenderControl control;

  Render(FilterRenderer renderer, Chain chain) {
    this(renderer, chain, 0, RenderControl.standard());
  }

  private Render(FilterRenderer renderer, Chain chain, int frameNumber, RenderControl control) {
    this.renderer = renderer;
    this.chain = chain;
    this.frameNumber = frameNumber;
    this.control = control;
  }

  /**
   * Adds a step, whose first image that is not set takes the picture so far. Later calls of {@code
   * set}, {@link #opacity}, {@link #blend} and {@link #mask} are for this step. The machine code
   * stays with the filter or preset that the render started from.
   */
  public Render then(Filter filter) {
    return with(chain.then(filter.checked()));
  }

  /** Adds an input. Inputs go to the image parameters that are not set, as on the command line. */
  public Render input(Bitmap image) {
    return with(chain.withInput(Chain.Image.of(image)));
  }

  /** How much of the last step shows: from 0 to 1, the default. */
  public Render opacity(double share) {
    String text = SettingText.format(finite("opacity", share));
    return with(chain.withCompositing(c -> c.withOpacity(text)));
  }

  /** How the last step is combined with what it works on: a mode of the {@code blend} filter. */
  public Render blend(String mode) {
    return with(chain.withCompositing(c -> c.withMode(BlendMode.parse(mode))));
  }

  /** Lets the last step show only where an image is bright and opaque. */
  public Render mask(Bitmap image) {
    return with(chain.withMask(Chain.Image.of(image)));
  }

  /**
   * Sets any parameter but an image from text, as {@code -D} does: {@code "#ff8800"}, {@code
   * "0..90deg"}. A name such as {@code 2.angle} or {@code glow.radius} is for the step of that
   * number or name, and any other for the last step.
   */
  public Render set(String name, String value) {
    return with(chain.withValue(name, value));
  }

  /** Sets a number, or the x and y of a {@code point} or of each knot of a {@code curve}. */
  public Render set(String name, double... numbers) {
    var text = new StringJoiner(",");
    for (double number : numbers) {
      text.add(SettingText.format(finite(name, number)));
    }
    return set(name, text.toString());
  }

  /** Sets a {@code bool}. */
  public Render set(String name, boolean value) {
    return set(name, value ? "1" : "0");
  }

  /** Sets an image. The bitmap must be open when a render starts. */
  public Render set(String name, Bitmap image) {
    return with(chain.withImage(name, Chain.Image.of(image)));
  }

  /** Sets an image, which each render copies as it then is; a {@link Bitmap} saves that. */
  public Render set(String name, BufferedImage image) {
    return with(chain.withImage(name, Chain.Image.of(image)));
  }

  /** The canvas. By default it is as large as the first image, or else 1024 by 1024. */
  public Render size(int width, int height) {
    return setup(setup -> setup.withSize(new Size(width, height)));
  }

  /**
   * The canvas as {@code -s} spells it: {@code 2048x}, {@code x1080}, {@code 50%} or {@code auto}.
   */
  public Render size(String size) {
    return setup(setup -> SetupKey.SIZE.apply(setup, size));
  }

  /** Shrinks the picture until it lies within a box, in place of any {@link #fill}. */
  public Render fit(int width, int height) {
    return setup(
        setup -> setup.withBox(Optional.of(new Box(Box.Mode.FIT, new Size(width, height)))));
  }

  /** Scales the picture to cover a box and keeps its middle, in place of any {@link #fit}. */
  public Render fill(int width, int height) {
    return setup(
        setup -> setup.withBox(Optional.of(new Box(Box.Mode.FILL, new Size(width, height)))));
  }

  /** Whether a reduction averages in linear light; false by default. */
  public Render linear(boolean on) {
    return settings(s -> s.withLinear(on));
  }

  /** The script's {@code t}; 0 by default. */
  public Render time(double t) {
    return setup(setup -> setup.withTime(finite("t", t)));
  }

  /** The script's {@code frame}; 0 by default. */
  public Render frame(int number) {
    return new Render(renderer, chain, number, control);
  }

  /**
   * How keys are eased: {@code linear}, the default, {@code in}, {@code out}, {@code in-out} or
   * {@code hold}.
   */
  public Render ease(String name) {
    return setup(setup -> setup.withEasing(Easing.parse(name)));
  }

  /** {@link Sampling#AUTO} by default. */
  public Render sampling(Sampling method) {
    return settings(
        s -> s.withSampling(dev.moire.internal.imaging.Sampling.valueOf(method.name())));
  }

  /** Averages {@code side} by {@code side} positions a pixel: from 1, the default, to 16. */
  public Render supersample(int side) {
    return settings(s -> s.withAntialiasing(new Antialiasing.Grid(side)));
  }

  /** Averages 4 by 4 positions only in the pixels where a filter draws an edge or fine detail. */
  public Render supersampleEdges() {
    return settings(s -> s.withAntialiasing(new Antialiasing.Adaptive()));
  }

  /** What lies beside an image, and what above and below it; the edge colour by default. */
  public Render edges(Edge x, Edge y) {
    return settings(
        s ->
            s.withEdges(
                dev.moire.internal.imaging.Edge.valueOf(x.name()),
                dev.moire.internal.imaging.Edge.valueOf(y.name())));
  }

  /** As {@code #rgb}, {@code #rrggbb} or {@code #rrggbbaa}; transparent by default. */
  public Render edgeColor(String color) {
    return settings(s -> s.withEdgeColour(Rgba.parse(color)));
  }

  /** The seed of {@code rand}; 0 by default. */
  public Render seed(long seed) {
    return settings(s -> s.withSeed(seed));
  }

  /** Whether every step is fused into its readers, and none stored; false by default. */
  public Render fuse(boolean on) {
    return settings(s -> s.withSchedule(on ? Schedule.FUSED : Schedule.PLANNED));
  }

  /** Whether the compiler makes no rewrite that changes rounding; false by default. */
  public Render exact(boolean on) {
    return settings(s -> s.withRounding(on ? Rounding.EXACT : Rounding.BOUNDED));
  }

  /** From 1 to 1024; one for each core by default. The pixels do not depend on it. */
  public Render threads(int count) {
    if (count < 1 || count > MAX_THREADS) {
      throw new IllegalArgumentException("the threads must be from 1 to " + MAX_THREADS);
    }
    return with(control.withThreads(count));
  }

  /**
   * Tells a listener the share that is done, which rises to 1. Calls come from any thread, one at a
   * time. An exception from the listener ends the render, which then throws it.
   */
  public Render progress(DoubleConsumer listener) {
    return with(control.withProgress(Objects.requireNonNull(listener)));
  }

  /** Lets a switch stop the render, even inside a script's endless loop. */
  public Render cancellation(Cancellation cancellation) {
    return with(control.withCancellation(cancellation.state));
  }

  /** The width of the canvas. */
  public int width() {
    return chain.canvas().width();
  }

  /** The height of the canvas. */
  public int height() {
    return chain.canvas().height();
  }

  /** Renders a new image of {@link BufferedImage#TYPE_INT_ARGB}, which is in sRGB. */
  public BufferedImage toImage() {
    if ((long) width() * height() > Integer.MAX_VALUE) {
      throw new IllegalStateException(
          width() + "x" + height() + " is too large for a BufferedImage");
    }
    return chain.use(
        job -> {
          try (PixelBuffer pixels = renderer.render(frameOf(job), job.depthForSrgb(), control)) {
            return BufferedImages.toImage(pixels, job.metadata().colourSpace());
          }
        });
  }

  /**
   * Renders into a heap or direct buffer from its position on, and leaves the position as it is. A
   * render that fails changes nothing in the buffer.
   *
   * @throws IllegalArgumentException if the buffer has too little room
   */
  public void toBuffer(ByteBuffer buffer, Depth depth) {
    if (buffer.isReadOnly()) {
      throw new ReadOnlyBufferException();
    }
    MemorySegment target = depth.pixelsOf(buffer, width(), height());
    try (PixelBuffer pixels = render(depth.format())) {
      target.copyFrom(pixels.pixels());
    }
  }

  private PixelBuffer render(PixelFormat format) {
    return chain.use(job -> renderer.render(frameOf(job), format, control));
  }

  /** Lets an exporter use the job, under the API's promises about closing and exceptions. */
  void export(Exporting work) {
    var _ =
        chain.use(
            job ->
                renderer.run(
                    control,
                    (engine, own) -> {
                      work.run(engine, job, frameOf(job), own);
                      return job;
                    }));
  }

  /** Writes a frame of a job somewhere. */
  interface Exporting {
    void run(Engine engine, Job job, Frame frame, RenderControl control);
  }

  private Frame frameOf(Job job) {
    return job.frame(job.document().setup().time(), frameNumber);
  }

  static void checkSize(int width, int height) {
    if (Math.min(width, height) < 1 || Math.max(width, height) > Frame.MAX_SIDE) {
      throw new IllegalArgumentException("each side must be from 1 to " + Frame.MAX_SIDE);
    }
  }

  private static float finite(String name, double number) {
    if (!Float.isFinite((float) number)) {
      throw new IllegalArgumentException("bad value for '" + name + "': " + number);
    }
    return (float) number;
  }

  private Render with(Chain value) {
    return new Render(renderer, value, frameNumber, control);
  }

  private Render setup(UnaryOperator<Setup> change) {
    return with(chain.withSetup(change));
  }

  private Render settings(UnaryOperator<RenderSettings> change) {
    return setup(setup -> setup.withSettings(change.apply(setup.settings())));
  }

  private Render with(RenderControl value) {
    return new Render(renderer, chain, frameNumber, value);
  }
}
