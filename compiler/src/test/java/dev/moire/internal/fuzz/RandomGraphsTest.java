package dev.moire.internal.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.engine.Listing;
import dev.moire.internal.engine.Reference;
import dev.moire.internal.engine.Tuning;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.interpret.Maths;
import dev.moire.internal.render.StagePolicy;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.scene.Rounding;
import dev.moire.internal.scene.Schedule;
import dev.moire.internal.scene.Viewport;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * Renders random graphs of steps under different schedules, which must agree bit for bit. The
 * properties {@code fuzz.graphs} and {@code fuzz.seed} try more, or others.
 */
class RandomGraphsTest {
  private static final int GRAPHS = Integer.getInteger("fuzz.graphs", 40);
  private static final long FIRST_SEED = Long.getLong("fuzz.seed", 0);
  private static final Tuning TUNING =
      Tuning.standard().withStages(new StagePolicy(false, 4, 1 << 16));
  private static final Maths MATHS = Reference.mathsOf(TUNING.cpu());

  @Test
  void stripsThreadsAndStorageChangeNoPixel() {
    int undecided = 0;
    try (var engine = new Engine(TUNING)) {
      for (long seed = FIRST_SEED; seed < FIRST_SEED + GRAPHS; seed++) {
        try (var graph = new RandomGraph(seed)) {
          undecided += agrees(engine, graph, "seed " + seed + ": " + graph) ? 0 : 1;
        }
      }
    }
    assertThat(undecided).isLessThanOrEqualTo(GRAPHS / 50);
  }

  /** It is false if the interpreter reached a limit. */
  private static boolean agrees(Engine engine, RandomGraph graph, String name) {
    Frame planned = graph.frame;
    Frame fused = planned.withSettings(planned.settings().withSchedule(Schedule.FUSED));
    List<Rgba> expected;
    try {
      expected = interpreted(planned);
    } catch (RenderException limit) {
      return false;
    }
    String about = name + "\n" + engine.explain(planned, Listing.PLAN);
    assertSame("in strips, " + about, streamed(engine, planned, graph.dice), expected);
    assertSame("from the cache, " + about, streamed(engine, planned, graph.dice), expected);
    if (isOneByOne(planned)) {
      assertSame("step by step, " + about, stepByStep(planned), expected);
    }
    if (isCheapToFuse(planned) && graph.dice.percent(40)) {
      assertSame("fused, " + about, streamed(engine, fused, graph.dice), interpreted(fused));
    }
    if (graph.dice.percent(15)) {
      Frame bounded = planned.withSettings(planned.settings().withRounding(Rounding.BOUNDED));
      engine.forgetStages();
      List<Rgba> strips = streamed(engine, bounded, graph.dice);
      engine.forgetStages();
      assertSame(
          "with rewrites, " + about,
          strips,
          painted(
              bounded,
              output -> engine.render(bounded, Viewport.ORIGIN, output, RenderControl.standard())));
    }
    return true;
  }

  /** Strips of random heights, which go down the frame but at times start in its middle. */
  private static List<Rgba> streamed(Engine engine, Frame frame, Dice dice) {
    RenderControl control = RenderControl.standard().withThreads(1 + dice.below(2));
    int start = dice.percent(75) ? 0 : dice.below(frame.height());
    return painted(
        frame,
        output -> {
          for (int done = 0, rows; done < frame.height(); done += rows) {
            int top = (start + done) % frame.height();
            rows = Math.min(1 + dice.below(20), frame.height() - Math.max(top, done));
            try (var strip = PixelBuffer.allocate(frame.width(), rows, PixelFormat.F32)) {
              engine.render(frame, Viewport.at(0, top), strip, control);
              output.rows(top, rows).copyFrom(strip.pixels());
            }
          }
        });
  }

  /** Whether each step is stored or read at its own pixel, on one canvas. */
  private static boolean isOneByOne(Frame frame) {
    String plan = Engine.plan(frame).print();
    boolean oneCanvas =
        frame.sources().stream()
            .allMatch(image -> image.width() == frame.width() && image.height() == frame.height());
    boolean readsFusedAtOwnPixel =
        !plan.matches("(?s).*reads (?!stage|an image)\\w+ (?!at its own).*");
    // A step that is fused shares its reader's draws and subpixels.
    boolean sharesPixels =
        plan.contains("(fused)") && (plan.contains("jitter") || plan.contains("main"));
    return oneCanvas
        && readsFusedAtOwnPixel
        && !sharesPixels
        && frame.settings().antialiasing().equals(Antialiasing.NONE);
  }

  private static boolean isCheapToFuse(Frame frame) {
    return frame.picture().walk().stream().filter(Picture.Layer.class::isInstance).count() <= 3
        && !Engine.plan(frame).print().contains("main");
  }

  /** Each step is rendered by itself, into an image of floats that the next ones are given. */
  private static List<Rgba> stepByStep(Frame frame) {

    List<PixelBuffer> images = new ArrayList<>();
    try {
      UnaryOperator<Picture> rendered =
          part -> {
            if (!(part instanceof Picture.Layer layer)) {
              return part;
            }
            // Whole levels and the floats of their copy interpolate to different last bits.
            if (layer.content() instanceof Picture.Closure copy
                && copy.filter().name().equals("copy")) {
              return copy.parts().getFirst();
            }
            images.add(PixelBuffer.allocate(frame.width(), frame.height(), PixelFormat.F32));
            Reference.render(
                frame.withPicture(layer.content()),
                Viewport.ORIGIN,
                images.getLast(),
                MATHS,
                RenderControl.standard());
            return new Picture.Bitmap(images.getLast());
          };
      return interpreted(frame.withPicture(frame.picture().rewritten(rendered)));
    } finally {
      images.forEach(PixelBuffer::close);
    }
  }

  private static List<Rgba> interpreted(Frame frame) {
    return painted(
        frame,
        output ->
            Reference.render(frame, Viewport.ORIGIN, output, MATHS, RenderControl.standard()));
  }

  private static List<Rgba> painted(Frame frame, Consumer<PixelBuffer> painter) {
    try (var output = PixelBuffer.allocate(frame.width(), frame.height(), PixelFormat.F32)) {
      painter.accept(output);
      return IntStream.range(0, frame.width() * frame.height())
          .mapToObj(i -> output.get(i % frame.width(), i / frame.width()))
          .toList();
    }
  }

  private static void assertSame(String about, List<Rgba> actual, List<Rgba> expected) {
    Verdict verdict =
        Verdict.compare(
            new Outcome.Rendered(expected, List.of()), new Outcome.Rendered(actual, List.of()));
    assertThat(verdict.finding())
        .as("%s%s", about, verdict.detail())
        .isEqualTo(Verdict.Finding.AGREED);
  }
}
