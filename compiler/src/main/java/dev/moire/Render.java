package dev.moire;

import dev.moire.internal.imaging.BufferedImages;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import java.awt.image.BufferedImage;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ReadOnlyBufferException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.CancellationException;
import java.util.function.DoubleConsumer;

/**
 * A filter with values and settings. It is immutable: each setter gives a new render, and refuses a
 * wrong name or value at once with an {@link IllegalArgumentException}.
 *
 * <p>{@link #toImage} and {@link #toBuffer} do the work, as often as they are called. They throw
 * {@link CancellationException} if cancelled, {@link LimitException} past a limit, and {@link
 * IllegalStateException} if an image is missing or closed, or the filter is closed.
 */
public final class Render {
  private static final int DEFAULT_SIDE = 1024;
  private static final int MAX_THREADS = 1024;

  /** How an image is read between its pixels. */
  public enum Sampling {
    NEAREST,
    /** Unrounded, with colours weighted by alpha. */
    BILINEAR,
    /** Catmull-Rom, with colours weighted by alpha. */
    BICUBIC,
    /** MathMap's bilinear: straight alpha, rounded to 8 bits. */
    MATHMAP
  }

  /** What lies outside an image along one axis. */
  public enum Edge {
    COLOR,
    WRAP,
    REFLECT,
    ROTATE,
    CLAMP
  }

  /** Sides of 0 stand for the first image's. */
  private record Canvas(int width, int height, float time, int frame) {}

  private final Renderer renderer;
  private final Arguments arguments;
  private final Canvas canvas;
  private final RenderSettings settings;
  private final RenderControl control;

  Render(Renderer renderer, Arguments arguments) {
    this(
        renderer,
        arguments,
        new Canvas(0, 0, 0, 0),
        RenderSettings.DEFAULT,
        RenderControl.standard());
  }

  private Render(
      Renderer renderer,
      Arguments arguments,
      Canvas canvas,
      RenderSettings settings,
      RenderControl control) {
    this.renderer = renderer;
    this.arguments = arguments;
    this.canvas = canvas;
    this.settings = settings;
    this.control = control;
  }

  /** Sets any parameter but an image from text, as {@code -D} does: {@code "#ff8800"}. */
  public Render set(String name, String value) {
    return with(arguments.withValue(name, value));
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
    return with(arguments.withImage(name, Arguments.Image.of(image)));
  }

  /** Sets an image, which each render copies as it then is; a {@link Bitmap} saves that. */
  public Render set(String name, BufferedImage image) {
    return with(arguments.withImage(name, Arguments.Image.of(image)));
  }

  /** The canvas. By default it is as large as the first image, or else 1024 by 1024. */
  public Render size(int width, int height) {
    checkSize(width, height);
    return with(new Canvas(width, height, canvas.time(), canvas.frame()));
  }

  /** The script's {@code t}; 0 by default. */
  public Render time(double t) {
    return with(new Canvas(canvas.width(), canvas.height(), finite("t", t), canvas.frame()));
  }

  /** The script's {@code frame}; 0 by default. */
  public Render frame(int number) {
    return with(new Canvas(canvas.width(), canvas.height(), canvas.time(), number));
  }

  /** Bilinear by default. */
  public Render sampling(Sampling method) {
    return with(settings.withSampling(dev.moire.internal.imaging.Sampling.valueOf(method.name())));
  }

  /** Averages {@code side} by {@code side} positions a pixel: from 1, the default, to 16. */
  public Render supersample(int side) {
    return with(settings.withAntialiasing(new Antialiasing.Grid(side)));
  }

  /** What lies beside an image, and what above and below it; the edge colour by default. */
  public Render edges(Edge x, Edge y) {
    return with(
        settings.withEdges(
            dev.moire.internal.imaging.Edge.valueOf(x.name()),
            dev.moire.internal.imaging.Edge.valueOf(y.name())));
  }

  /** As {@code #rgb}, {@code #rrggbb} or {@code #rrggbbaa}; transparent by default. */
  public Render edgeColor(String color) {
    return with(settings.withEdgeColour(Rgba.parse(color)));
  }

  /** The seed of {@code rand}; 0 by default. */
  public Render seed(long seed) {
    return with(settings.withSeed(seed));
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
    return canvas.width() > 0
        ? canvas.width()
        : arguments.firstImage().map(Arguments.Image::width).orElse(DEFAULT_SIDE);
  }

  /** The height of the canvas. */
  public int height() {
    return canvas.height() > 0
        ? canvas.height()
        : arguments.firstImage().map(Arguments.Image::height).orElse(DEFAULT_SIDE);
  }

  /** Renders a new image of {@link BufferedImage#TYPE_INT_ARGB}. */
  public BufferedImage toImage() {
    if ((long) width() * height() > Integer.MAX_VALUE) {
      throw new IllegalStateException(
          width() + "x" + height() + " is too large for a BufferedImage");
    }
    try (PixelBuffer pixels = render(PixelFormat.U8)) {
      return BufferedImages.toImage(pixels);
    }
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
    List<PixelBuffer> held = new ArrayList<>();
    try {
      var frame =
          new Frame(
              arguments.picture(held::add),
              width(),
              height(),
              canvas.time(),
              canvas.frame(),
              settings);
      return renderer.render(frame, format, control);
    } finally {
      held.forEach(PixelBuffer::release);
    }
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

  private Render with(Arguments value) {
    return new Render(renderer, value, canvas, settings, control);
  }

  private Render with(Canvas value) {
    return new Render(renderer, arguments, value, settings, control);
  }

  private Render with(RenderSettings value) {
    return new Render(renderer, arguments, canvas, value, control);
  }

  private Render with(RenderControl value) {
    return new Render(renderer, arguments, canvas, settings, value);
  }
}
