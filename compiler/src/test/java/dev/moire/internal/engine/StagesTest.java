package dev.moire.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.check.Scripts;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.render.StagePolicy;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Schedule;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** How chains are planned, stored and freed. */
class StagesTest {
  private static final String TINT =
      "filter tint (image in, float k (0.9)) in(xy) * [k, 1, 1, 1] end";
  private static final String TURN = "filter turn (image in) in(ra:[r, a + r]) end";
  private static final String SHADE =
      "filter shade (image in) in(xy) * [1, 1 - x * x, 1 - y / Y, 1] end";
  private static final String PLANET =
      "filter planet (image in) panorama(in, xy:[a / pi - 1, r - 0.8]) end";
  private static final String COPY = "in(xy)";
  private static final String SMEAR =
      """
      filter smear (image in)
        total = rgba:[0, 0, 0, 0];
        for i = -2 .. 2 do total += in(clamp(xy + xy:[0.004, 0.006] * i, -XY, XY)) end;
        total / 5
      end
      """;
  private static final String SHARPEN =
      "filter sharpen (image in) in(xy) * 1.1 - gaussian_blur(in, 0.1, 0.004, xy) * 0.1 end";

  private final Map<String, Filter> filters = new HashMap<>();
  private final PixelBuffer image = Scenes.noise(40, 20, PixelFormat.U8);
  private final Engine engine = new Engine();

  @AfterEach
  void close() {
    engine.close();
    image.close();
  }

  @Test
  void aStepThatIsReadOnceIsFusedAndOneThatIsReadManyTimesIsStored() {
    assertThat(engine.explain(chain(image, 40, 20, TINT, TURN, SMEAR, TINT, TINT), Listing.PLAN))
        .isEqualTo(
            """
            stage 1, 40x20: stored, because smear reads it many times within bounded offsets
              tint (fused): reads an image at its own pixel
              turn: reads tint once, anywhere
            stage 2, 40x20: the output
              smear (fused): reads stage 1 many times within bounded offsets
              tint (fused): reads smear at its own pixel
              tint: reads tint at its own pixel
            """);
  }

  @Test
  void fusingStoresNothing() {
    Frame frame = chain(image, 40, 20, SMEAR, SMEAR);
    Scenes.render(engine, frame.withSettings(frame.settings().withSchedule(Schedule.FUSED)));
    assertThat(engine.statistics().stages()).isZero();
  }

  @Test
  void aFilterThatFollowsItselfIsInlined() {
    assertThat(engine.explain(chain(image, 40, 20, TINT, TINT, TINT), Listing.SSA))
        .doesNotContain("call");
  }

  @ParameterizedTest
  @EnumSource(Schedule.class)
  void theStepsBeforeAProjectionKeepTheirImagesCanvas(Schedule schedule) {
    Frame frame = chain(image, 30, 30, SHADE, PLANET, SHADE);
    try (var shaded = PixelBuffer.allocate(40, 20, PixelFormat.F32)) {
      engine.render(chain(image, 40, 20, SHADE), Viewport.ORIGIN, shaded, RenderControl.standard());
      List<Rgba> chained =
          Scenes.render(engine, frame.withSettings(frame.settings().withSchedule(schedule)));
      List<Rgba> apart = Scenes.render(engine, chain(shaded, 30, 30, PLANET, SHADE));
      assertThat(Scenes.distance(chained, apart)).isLessThan(0.1);
      assertThat(Engine.plan(frame).print()).contains("shade (fused): has a canvas of 40x20");
    }
  }

  @Test
  void anIdentityAnywhereChangesNothing() {
    List<String> steps = List.of(SHADE, SMEAR, PLANET, SHARPEN);
    List<Rgba> expected = Scenes.render(engine, chain(image, 33, 31, steps.toArray(String[]::new)));
    for (int place = 0; place <= steps.size(); place++) {
      List<String> longer = new ArrayList<>(steps);
      longer.add(place, COPY);
      assertThat(Scenes.render(engine, chain(image, 33, 31, longer.toArray(String[]::new))))
          .isEqualTo(expected);
    }
  }

  @Test
  void aThousandStepsComputeEachStageOnceWithThreeKernels() {
    Scenes.render(
        engine, chain(image, 40, 20, Collections.nCopies(1000, SHARPEN).toArray(String[]::new)));
    assertThat(engine.statistics().stages()).isEqualTo(999 + 1000);
    assertThat(engine.statistics().compilations()).isLessThanOrEqualTo(4);
  }

  @Test
  void stagesInStripsAreEachBegunOnce() {
    try (var tall = Scenes.noise(16, 600, PixelFormat.U8);
        var strips = new Engine(Tuning.standard().withStages(new StagePolicy(false, 8, 0)));
        var strip = PixelBuffer.allocate(16, 10, PixelFormat.F32)) {
      Frame frame = chain(tall, 16, 600, SHARPEN, SMEAR, SHARPEN, SMEAR);
      List<Rgba> rows = new ArrayList<>();
      for (int top = 0; top < 600; top += 10) {
        strips.render(frame, Viewport.at(0, top), strip, RenderControl.standard());
        rows.addAll(Scenes.pixels(strip));
        assertThat(strips.statistics().stageBytes()).isLessThan(16 * 600 * 16 * 2L);
      }
      assertThat(strips.statistics().stages()).isEqualTo(5);
      assertThat(rows).isEqualTo(Scenes.render(engine, frame));
    }
  }

  @Test
  void aStageIsFreedAfterItsLastReader() {
    Scenes.render(
        engine, chain(image, 40, 20, Collections.nCopies(50, SMEAR).toArray(String[]::new)));
    assertThat(engine.statistics().stageBytes()).isEqualTo(40 * 20 * 16);
  }

  @Test
  void changingTheLastStepComputesNoEarlierStageAgain() {
    try (var editor = new Engine(Tuning.standard().withStages(StagePolicy.KEEPING))) {
      Scenes.render(editor, chain(image, 40, 20, SMEAR, SHARPEN, SMEAR, TINT));
      int begun = editor.statistics().stages();
      Scenes.render(editor, chain(image, 40, 20, SMEAR, SHARPEN, SMEAR, SHADE));
      assertThat(editor.statistics().stages()).isEqualTo(begun);
    }
  }

  @Test
  void aStageThatDoesNotUseTimeServesEveryFrame() {
    Frame first = chain(image, 40, 20, TINT, SMEAR, "in(xy) * [t, 1, 1, 1]");
    Scenes.render(engine, first);
    Scenes.render(engine, new Frame(first.picture(), 40, 20, 0.5f, 7, first.settings()));
    assertThat(engine.statistics().stages()).isOne();
  }

  @Test
  void aLayerIsAStoredStep() {
    List<Rgba> chained = Scenes.render(engine, chain(image, 40, 20, SHADE, SMEAR));
    String script = SHADE + "\n" + SMEAR + "filter both (image in) smear(layer(shade(in)), xy) end";
    assertThat(Scenes.render(engine, chain(image, 40, 20, script))).isEqualTo(chained);
  }

  @Test
  void checkingWarnsWhereSamplesMultiply() {
    String prefix = TINT + "\n" + SMEAR + "filter both (image in) ";
    assertThat(Scripts.accepted(prefix + "smear(tint(smear(in)), xy) end").warnings())
        .singleElement()
        .satisfies(warning -> assertThat(warning.hint()).contains("layer(smear("));
    assertThat(Scripts.accepted(prefix + "smear(layer(smear(in)), xy) end").warnings()).isEmpty();
    assertThat(Scripts.accepted(prefix + "smear(tint(in), xy) end").warnings()).isEmpty();
  }

  private Frame chain(PixelBuffer input, int width, int height, String... scripts) {
    Picture picture = new Picture.Bitmap(input);
    for (String script : scripts) {
      Filter filter = filters.computeIfAbsent(script, text -> Scripts.accepted(text).main());
      Picture before = picture instanceof Picture.Bitmap ? picture : new Picture.Layer(picture);
      picture =
          new Picture.Closure(
              filter,
              filter.parameters().stream()
                  .map(p -> p.initial().<Argument>map(Argument.Plain::new).orElse(before))
                  .toList());
    }
    return Frame.still(picture, width, height, RenderSettings.DEFAULT);
  }
}
