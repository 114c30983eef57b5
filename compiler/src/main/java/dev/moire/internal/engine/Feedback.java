package dev.moire.internal.engine;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Canvas;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.PassGraph;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Carries the output of each step that calls {@code previous} from one frame of an animation to the
 * next, as floats, so that a slow fade does not stall at a level. One thread uses it at a time.
 */
public final class Feedback implements AutoCloseable {
  private final Engine engine;

  /**
   * The outputs of such steps, in the picture's order: of the last frame, and of the one before.
   */
  private List<PixelBuffer> latest = List.of();

  private List<PixelBuffer> earlier = List.of();
  private float time = Float.NaN;
  private int number;

  public Feedback(Engine engine) {
    this.engine = engine;
  }

  /** Whether a frame depends on those before it. */
  public static boolean isNeeded(Frame frame) {
    return frame.picture().walk().stream().anyMatch(Feedback::feedsBack);
  }

  private static boolean feedsBack(Picture picture) {
    return picture instanceof Picture.Closure closure && closure.filter().readsPrevious();
  }

  /**
   * Renders the steps that call {@code previous}, and gives the frame with their pixels in their
   * place. That is valid until the next call. A frame with the time and number of the last one
   * replaces it, and does not follow it.
   */
  public Frame advance(Frame frame, RenderControl control) {
    if (!isNeeded(frame)) {
      return frame;
    }
    boolean follows = frame.time() != time || frame.number() != number;
    List<PixelBuffer> before = follows ? latest : earlier;
    List<PixelBuffer> outputs = new ArrayList<>();
    Iterator<Canvas> canvases = canvases(frame).iterator();
    Picture picture;
    try {
      picture =
          frame
              .picture()
              .rewritten(
                  part ->
                      feedsBack(part)
                          ? render(
                              on(canvases.next(), frame, part),
                              before,
                              outputs,
                              control.withProgress(_ -> {}))
                          : part);
    } catch (RuntimeException failure) {
      outputs.forEach(PixelBuffer::close);
      throw failure;
    }
    (follows ? earlier : latest).forEach(PixelBuffer::close);
    earlier = before;
    latest = outputs;
    time = frame.time();
    number = frame.number();
    RenderSettings settings =
        picture instanceof Picture.Bitmap
            ? frame.settings().withAntialiasing(Antialiasing.NONE)
            : frame.settings();
    return new Frame(picture, frame.width(), frame.height(), time, number, settings);
  }

  /** The canvas of each step that feeds back: its own, or else the frame's. */
  private static List<Canvas> canvases(Frame frame) {
    List<Picture> parts = frame.picture().walk();
    var own = new IdentityHashMap<Picture, Canvas>();
    for (Picture part : parts) {
      if (part instanceof Picture.OnCanvas(Picture.Layer step, Canvas canvas)) {
        own.put(step.content(), canvas);
      }
    }
    return parts.stream()
        .filter(Feedback::feedsBack)
        .map(step -> own.getOrDefault(step, frame.canvas()))
        .toList();
  }

  private static Frame on(Canvas canvas, Frame frame, Picture step) {
    return new Frame(
        step, canvas.width(), canvas.height(), frame.time(), frame.number(), frame.settings());
  }

  private Picture render(
      Frame step, List<PixelBuffer> before, List<PixelBuffer> outputs, RenderControl control) {
    if (step.picture() instanceof Picture.Closure shader && shader.filter().isShader()) {
      PassGraph.Store store = passStore(before, outputs, control);
      return store.keep(PassGraph.last(shader, step, store));
    }
    Optional<Picture.Bitmap> previous =
        before.stream()
            .skip(outputs.size())
            .findFirst()
            .map(Picture.Bitmap::new)
            .filter(bitmap -> bitmap.size().equals(step.canvas()));
    return keep(step.withPrevious(previous), outputs, control);
  }

  private PassGraph.Store passStore(
      List<PixelBuffer> before, List<PixelBuffer> outputs, RenderControl control) {
    return new PassGraph.Store() {
      @Override
      public Picture keep(Frame pass) {
        return Feedback.this.keep(pass, outputs, control);
      }

      @Override
      public Optional<Picture> earlier(int ahead) {
        return before.stream()
            .skip((long) outputs.size() + ahead)
            .findFirst()
            .map(Picture.Bitmap::new);
      }
    };
  }

  private Picture keep(Frame step, List<PixelBuffer> outputs, RenderControl control) {
    outputs.add(PixelBuffer.allocate(step.width(), step.height(), PixelFormat.F32));
    engine.render(step, Viewport.ORIGIN, outputs.getLast(), control);
    return new Picture.Bitmap(outputs.getLast());
  }

  /** Forgets all frames, so that the next is a first one. */
  @Override
  public void close() {
    Stream.concat(earlier.stream(), latest.stream()).forEach(PixelBuffer::close);
    earlier = List.of();
    latest = List.of();
  }
}
