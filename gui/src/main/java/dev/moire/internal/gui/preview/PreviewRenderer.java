package dev.moire.internal.gui.preview;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.engine.Feedback;
import dev.moire.internal.gui.model.Pictures;
import dev.moire.internal.gui.model.RetainedBuffers;
import dev.moire.internal.gui.widget.Tasks;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.job.Failures;
import dev.moire.internal.plan.StagePlan;
import dev.moire.internal.plan.Summary;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.tree.Filter;
import java.nio.IntBuffer;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.DoubleConsumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;

/**
 * Decides which passes to render, on a thread of its own. A quick filter is sampled at once; a slow
 * one gets a draft first; and when the user rests, a zoomed-out picture is refined to the mean of
 * the export's pixels. A new request drops the refinement of the old one, but lets its first pass
 * finish, or a moving slider would never show anything.
 */
final class PreviewRenderer implements AutoCloseable {
  /** A filter that takes longer than this for the screen is slow. */
  private static final Duration QUICK = Duration.ofMillis(60);

  /** When a filter that was thought quick is given up on, for a draft. */
  private static final Duration PATIENCE = QUICK.multipliedBy(2);

  /** What a draft should take. */
  private static final Duration DRAFT_TIME = Duration.ofMillis(25);

  /** How long a superseded first pass may go on, in case it never ends. */
  private static final Duration GRACE = Duration.ofMillis(500);

  /** How long the user must rest before a costly pass starts. */
  private static final Duration REST = Duration.ofMillis(200);

  private static final double MINIATURE_ZOOM = 0.7;
  private static final int FIRST_COARSENESS = 4;
  private static final int MAX_COARSENESS = 32;

  /** Told what happens, on the UI thread. */
  interface Listener {
    void show(PreviewImage image);

    void compiled(Duration time);

    void failed(String message);
  }

  /** One way to fill the screen. */
  @FunctionalInterface
  private interface Pass {
    void fill(int[] screen, RenderControl control);
  }

  /** The frame is the one that was asked for, until its feedback has been rendered into it. */
  private record Request(
      Frame asked,
      Frame frame,
      Frame lighter,
      Metadata source,
      PreviewGeometry view,
      List<Filter> code,
      Cancellation first,
      Cancellation rest) {}

  private final Engine engine;
  private final PassRenderer passes;
  private final Feedback feedback;
  private final Listener listener;
  private final ExecutorService executor = Tasks.thread("preview");
  private final AtomicReference<@Nullable PreviewImage> undelivered = new AtomicReference<>();
  private final Queue<int[]> spareScreens = new ConcurrentLinkedQueue<>();

  // Belongs to the UI thread.
  private @Nullable Request newest;

  // These belong to the executor's thread.
  private List<Filter> measuredCode = List.of();
  private Duration lastPass = Duration.ZERO;
  private Duration lastSampling = Duration.ZERO;
  private boolean hasStages;
  private boolean countsPixels;
  private boolean slow;
  private int coarseness = FIRST_COARSENESS;

  PreviewRenderer(Engine engine, Listener listener) {
    this.engine = engine;
    this.passes = new PassRenderer(engine);
    this.feedback = new Feedback(engine);
    this.listener = listener;
  }

  /**
   * The lighter frame stands in for the other until the last pass. Both have the source's colours.
   */
  void request(Frame frame, Frame lighter, Metadata source, PreviewGeometry view) {
    var request =
        new Request(
            frame,
            frame,
            lighter,
            source,
            view,
            Pictures.filters(frame.picture()),
            new Cancellation(),
            new Cancellation());
    if (newest != null && newest.code().equals(request.code())) {
      newest.rest().cancel();
      Tasks.cancelAfter(GRACE, newest.first());
    } else {
      stop();
    }
    newest = request;
    RetainedBuffers retained = Pictures.retain(frame.picture());
    RetainedBuffers lighterRetained = Pictures.retain(lighter.picture());
    executor.execute(
        () -> {
          try (retained;
              lighterRetained) {
            run(request);
          } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            Platform.runLater(() -> report(request, e));
          }
        });
  }

  /** Drops all work. */
  void stop() {
    if (newest != null) {
      newest.rest().cancel();
      newest.first().cancel();
    }
  }

  private void report(Request request, Throwable failure) {
    if (!request.rest().isCancelled()) {
      listener.failed(Failures.describe(failure));
    }
  }

  private Request withFeedback(Request given) {
    if (!given.code().equals(measuredCode)) {
      feedback.close();
    }
    if (!Feedback.isNeeded(given.frame())) {
      return given;
    }
    Frame frame =
        feedback.advance(given.frame(), RenderControl.standard().withCancellation(given.first()));
    return new Request(
        given.asked(),
        frame,
        frame,
        given.source(),
        given.view(),
        given.code(),
        given.first(),
        given.rest());
  }

  private void run(Request given) {
    given.rest().check();
    Request request = withFeedback(given);
    passes.show(request.source());
    if (!request.code().equals(measuredCode)) {
      measuredCode = request.code();
      StagePlan plan = Engine.plan(request.frame());
      hasStages = plan.hasStages();
      countsPixels = plan.has(Summary.Trait.COUNTS_PIXELS);
      slow = false;
      coarseness = FIRST_COARSENESS;
    }
    if (slow || !trySample(request)) {
      draft(request);
      Tasks.pause(REST, request.rest());
      sample(request, request.rest(), () -> {});
    }
    if (request.view().zoom() < 1) {
      Tasks.pause(REST, request.rest());
      Pass pass =
          (screen, control) -> passes.reduce(request.frame(), request.view(), screen, control);
      show(request, Quality.EXACT, pass, request.rest(), () -> {});
    }
  }

  private boolean trySample(Request request) {
    var deadline = new Cancellation();
    request.first().addListener(deadline::cancel);
    try {
      sample(request, deadline, () -> Tasks.cancelAfter(PATIENCE, deadline));
      return true;
    } catch (RenderException e) {
      if (e.reason() != RenderException.Reason.CANCELLED || request.first().isCancelled()) {
        throw e;
      }
      slow = true;
      return false;
    }
  }

  private void sample(Request request, Cancellation cancellation, Runnable onCompiled) {

    Pass pass =
        (screen, control) -> {
          if (isMiniature(request)) {
            passes.sampleMiniature(
                PassRenderer.miniature(request.lighter(), request.view()),
                request.view(),
                screen,
                control);
          } else {
            passes.sample(standIn(request), request.view(), screen, control);
          }
        };
    show(request, sampledQuality(request), pass, cancellation, onCompiled);
    slow = lastPass.compareTo(QUICK) > 0;
  }

  /** Zoomed well out, stages of the full size can wait until the user rests. */
  private boolean isMiniature(Request request) {
    return hasStages
        && !countsPixels
        && request.frame().previous().isEmpty()
        && request.view().zoom() < MINIATURE_ZOOM;
  }

  /** A stage would be computed for the lighter frame and again for the other. */
  private Frame standIn(Request request) {
    return hasStages ? request.frame() : request.lighter();
  }

  private static Quality sampledQuality(Request request) {
    return request.view().zoom() < 1 ? Quality.SAMPLED : Quality.EXACT;
  }

  private void draft(Request request) {
    try {
      Frame frame = standIn(request);
      Picture picture =
          isMiniature(request)
              ? PassRenderer.miniature(request.lighter(), request.view()).picture()
              : frame.picture();
      double scale = countsPixels ? 1 : PassRenderer.draftScale(frame, request.view(), coarseness);
      Pass pass =
          (screen, control) ->
              passes.draft(
                  frame.withPicture(picture), scale, request.view(), coarseness, screen, control);
      show(request, Quality.DRAFT, pass, request.first(), () -> {});
      // The filter may have been slow only while its stages were new.
      slow =
          lastPass.multipliedBy((long) coarseness * coarseness).compareTo(QUICK.dividedBy(2)) > 0;
    } finally {
      // The time goes with the inverse square of the coarseness.
      double excess = (double) lastPass.toNanos() / DRAFT_TIME.toNanos();
      coarseness = Math.clamp(Math.round(coarseness * Math.sqrt(excess)), 1, MAX_COARSENESS);
    }
  }

  /** Runs and times a pass, and delivers its pixels. */
  private void show(
      Request request, Quality quality, Pass pass, Cancellation cancellation, Runnable onCompiled) {
    PreviewGeometry.Area area = request.view().visible();
    int size = area.width() * area.height();
    int[] spare = spareScreens.poll();
    int[] screen = spare != null && spare.length == size ? spare : new int[size];
    Duration compiledBefore = engine.statistics().compileTime();
    // The engine first reports progress when the kernel is ready to run.
    var start = new CompletableFuture<Long>();
    DoubleConsumer watch =
        _ -> {
          if (start.complete(System.nanoTime())) {
            onCompiled.run();
          }
        };
    try {
      pass.fill(
          screen, RenderControl.standard().withCancellation(cancellation).withProgress(watch));
    } finally {
      Duration compiling = engine.statistics().compileTime().minus(compiledBefore);
      long end = System.nanoTime();
      lastPass = start.isDone() ? Duration.ofNanos(end - start.join()) : DRAFT_TIME;
      if (compiling.isPositive()) {
        Platform.runLater(() -> listener.compiled(compiling));
      }
    }
    if (quality == sampledQuality(request)) {
      lastSampling = lastPass;
    }
    deliver(
        new PreviewImage(
            request.asked(), request.view(), IntBuffer.wrap(screen), quality, lastSampling));
  }

  /** Hands a image to the UI thread, in place of one that it has not yet taken. */
  private void deliver(PreviewImage image) {
    PreviewImage dropped = undelivered.getAndSet(image);
    if (dropped != null) {
      spareScreens.add(dropped.pixels().array());
      return;
    }
    Platform.runLater(
        () -> {
          PreviewImage taken = requireNonNull(undelivered.getAndSet(null));
          listener.show(taken);
          spareScreens.add(taken.pixels().array());
        });
  }

  @Override
  public void close() {
    stop();
    executor.execute(passes::close);
    executor.execute(feedback::close);
    executor.shutdown();
  }
}
