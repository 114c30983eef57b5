package dev.moire.internal.scene;

import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * An image that is computed ahead of its readers, named by all that decides its pixels. Stages read
 * each other through {@link Picture.Stored}, and so form an immutable graph. There is one object
 * for each piece of work, so comparing or hashing a stage never walks that graph.
 */
public final class Stage {
  /** What a stage computes. */
  public sealed interface Work {
    /** The images that it starts from. */
    List<Frame> frames();

    /** The size of the result. */
    default Canvas canvas() {
      return frames().getFirst().canvas();
    }
  }

  /** Fused filters, which compile into one kernel. */
  public record Kernel(Frame frame) implements Work {
    @Override
    public List<Frame> frames() {
      return List.of(frame);
    }
  }

  /** A level of an image's pyramid, which has no more depth than that image needs. */
  public record Level(Frame frame, PixelFormat format) implements Work {
    @Override
    public List<Frame> frames() {
      return List.of(frame);
    }
  }

  /** A Gaussian blur, where a deviation of 1 is half the canvas. */
  public record Blur(Frame image, float horizontal, float vertical) implements Work {
    @Override
    public List<Frame> frames() {
      return List.of(image);
    }
  }

  /**
   * An image at another size, by the alignment and the edges of its settings.
   *
   * @param bytes an 8-bit bitmap, if the image is just that with its colours weighted by alpha.
   *     Reading it directly halves the time
   */
  public record Resize(Frame image, Canvas canvas, Optional<PixelBuffer> bytes) implements Work {
    @Override
    public List<Frame> frames() {
      return List.of(image);
    }
  }

  /**
   * A native filter that works on the spectrum of whole images.
   *
   * @param switches its arguments that are not images, in order
   */
  public record Fourier(NativeFilter filter, List<Frame> frames, List<Boolean> switches)
      implements Work {}

  /**
   * The statistics of an image. It has no pixels of its own.
   *
   * @param ranks whether percentiles are wanted, and would cost more than the others
   */
  public record Reduction(Frame image, boolean ranks) implements Work {
    @Override
    public List<Frame> frames() {
      return List.of(image);
    }
  }

  private static final Map<Work, WeakReference<Stage>> KNOWN = new WeakHashMap<>();

  private final Work work;
  private final Set<Stage> inputs = new LinkedHashSet<>();
  private final Set<PixelBuffer> sources = new HashSet<>();
  private final int depth;

  private Stage(Work work) {
    this.work = work;
    work.frames().forEach(frame -> inputs.addAll(frame.stages()));
    work.frames().forEach(frame -> sources.addAll(frame.sources()));
    this.depth = 1 + inputs.stream().mapToInt(Stage::depth).max().orElse(0);
  }

  public static Stage of(Work work) {
    synchronized (KNOWN) {
      WeakReference<Stage> reference = KNOWN.get(work);
      Stage stage = reference == null ? null : reference.get();
      if (stage == null) {
        stage = new Stage(work);
        KNOWN.remove(work);
        KNOWN.put(work, new WeakReference<>(stage));
      }
      return stage;
    }
  }

  public Work work() {
    return work;
  }

  public Canvas canvas() {
    return work.canvas();
  }

  /** The stages that its frames name. Their scripts may ask for more as they run. */
  public Set<Stage> inputs() {
    return Collections.unmodifiableSet(inputs);
  }

  /** The bitmaps that it is made from, through any number of stages. */
  public Set<PixelBuffer> sources() {
    return Collections.unmodifiableSet(sources);
  }

  /** How many stages the longest path that ends here has. */
  public int depth() {
    return depth;
  }

  public PixelFormat format() {
    return work instanceof Level level ? level.format() : PixelFormat.F32;
  }

  public long bytes() {
    return canvas().pixels() * format().bytesPerPixel();
  }
}
