package dev.moire.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.interpret.Environment;
import dev.moire.internal.interpret.Interpreter;
import dev.moire.internal.interpret.Maths;
import dev.moire.internal.interpret.RoutineMaths;
import dev.moire.internal.lower.Lowering;
import dev.moire.internal.optimise.Optimiser;
import dev.moire.internal.program.Binding;
import dev.moire.internal.routine.QuickPower;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Rounding;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.slice.Slicer;
import dev.moire.internal.slice.Slices;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Procedure;
import dev.moire.internal.ssa.Rate;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The rewrites that change rounding, against their bound. */
class ShortcutTest {
  private static final int SCRIPTS = Integer.getInteger("fuzz.colours", 36);
  private static final long FIRST_SEED = Long.getLong("fuzz.seed", 0);

  private static final String GAMMA =
      "c = in(xy); v = (c[0] * c[2]) ^ 0.8; u = (c[1] * c[2]) ^ 2.2; ";

  private static final String MEAN =
      """
      filter mean (image in, float spacing: 0-99 (%s), float gain: 0-9999 (%s))
        v = rgba:[0, 0, 0, 0];
        for j = -2 .. 2 do for i = -2 .. 2 do
          v = v + in(xy + xy:[i, j] * WH / (xy:pixelSize(in) - 1) * spacing)
        end end;
        (v / 25 - 0.5) * gain + 0.5
      end
      """;

  @Test
  void randomColourScriptsStayWithinAQuarterOfALevelInEveryViewport() {
    int taken = 0;
    for (long seed = FIRST_SEED; seed < FIRST_SEED + SCRIPTS; seed++) {
      var random = new SplittableRandom(~seed);
      String script = new ColourScripts(seed).script();
      PixelFormat input =
          random.nextBoolean() ? PixelFormat.U8 : pick(random, PixelFormat.values());
      PixelFormat output = random.nextInt(4) > 0 ? PixelFormat.U8 : PixelFormat.U16;
      var settings =
          RenderSettings.DEFAULT
              .withSampling(Sampling.BILINEAR)
              .withEdges(pick(random, Edge.values()), pick(random, Edge.values()))
              .withEdgeColour(new Rgba(0.2f, 0.4f, 0.6f, random.nextInt(2)));
      try (var engine = new Engine();
          PixelBuffer image = Scenes.noise(random.nextInt(80, 200), 20, input)) {
        Frame frame = Scenes.frame(script, image.width(), 20, image, settings);
        taken += takesShortcut(frame, output) ? 1 : 0;
        List<Rgba> whole = Scenes.render(engine, frame, output, RenderControl.standard());
        assertThat(levelsFromScript(whole, frame, output))
            .as("seed %d: %s", seed, script)
            .isLessThan(0.75);
        assertThat(StencilTest.part(engine, frame, output, 7, 70))
            .as("seed %d: %s", seed, script)
            .isEqualTo(StencilTest.columns(whole, image.width(), 7, 70));
      }
    }
    assertThat(taken).isGreaterThan(SCRIPTS / 6);
  }

  @ParameterizedTest
  @CsvSource({
    "1, 1, true",
    "2.457, 2, true",
    // The gain magnifies the roundings, and then the window is too wide for its table.
    "1, 5000, false",
    "20, 1, false"
  })
  void aMeanIsAWindowForTheValuesThatAllowIt(String spacing, String gain, boolean taken) {
    Frame frame = Scenes.frame(MEAN.formatted(spacing, gain), 600, 70);
    assertThat(takesShortcut(frame, PixelFormat.U8)).isEqualTo(taken);
    try (var engine = new Engine()) {
      List<Rgba> pixels =
          Scenes.render(engine, frame, PixelFormat.U8, RenderControl.standard().withThreads(2));
      assertThat(levelsFromScript(pixels, frame, PixelFormat.U8)).isLessThan(0.75);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "if v > u then grayColor(1) else grayColor(0) end",
        "grayColor(floor(v * 4) / 4 + floor(u * 4) / 9)",
        "grayColor([0, 1, 0.5][v + u])",
        "in(xy:[v, u])",
        "grayColor(0.1 / (v - u))"
      })
  void aValueThatDecidesSomethingIsNotRewritten(String ending) {
    assertThat(takesShortcut(Scenes.frame(GAMMA + ending, 9, 9), PixelFormat.U8)).isFalse();
  }

  @Test
  void exactRoundingAndAFloatOutputTurnTheRewritesOff() {
    String script = GAMMA + "rgbColor(v, u, 0)";
    PixelBuffer image = Scenes.noise(9, 9, PixelFormat.U8);
    Frame exact =
        Scenes.frame(script, 9, 9, image, RenderSettings.DEFAULT.withRounding(Rounding.EXACT));
    assertThat(takesShortcut(Scenes.frame(script, 9, 9), PixelFormat.U8)).isTrue();
    assertThat(takesShortcut(Scenes.frame(script, 9, 9), PixelFormat.F32)).isFalse();
    assertThat(takesShortcut(exact, PixelFormat.U8)).isFalse();
    assertThat(takesShortcut(Scenes.frame(MEAN.formatted(1, 1), 9, 9), PixelFormat.F32)).isFalse();
  }

  @ParameterizedTest
  @CsvSource({"U8, max, 0", "U16, min, 1"})
  void anExtremeOfWholePixelsIsExactWhateverTheirAlpha(
      PixelFormat format, String extreme, int start) {
    String script =
        """
        v = grayaColor(%2$d, %2$d);
        for j = -3 .. 3 do for i = -3 .. 3 do
          if abs(i) + abs(j) < 5 then v = %1$s(v, in(xy + xy:[i, j] * WH / (xy:pixelSize(in) - 1))) end
        end end;
        v
        """
            .formatted(extreme, start);
    PixelBuffer image = Scenes.noise(90, 12, format);
    var settings = RenderSettings.DEFAULT.withEdges(Edge.WRAP, Edge.REFLECT);
    Frame frame = Scenes.frame(script, 90, 12, image, settings);
    assertThat(takesShortcut(frame, format)).isTrue();
    try (var engine = new Engine()) {
      assertThat(Scenes.render(engine, frame, format, RenderControl.standard()))
          .isEqualTo(
              StencilTest.interpreted(
                  Scenes.frame(script, 90, 12, image, settings.withSampling(Sampling.NEAREST)),
                  format));
    }
  }

  @Test
  void aCurveOfOneChannelIsATableOfTheScriptsOwnBits() {
    Frame frame =
        Scenes.frame(
            "c = in(xy); rgbColor(floor(c[0] ^ 0.8 * 9), log(c[1] - 0.5), sin(c[2]) * x)", 99, 30);
    assertThat(takesShortcut(frame, PixelFormat.F32)).isTrue();
    try (var engine = new Engine()) {
      assertThat(Scenes.render(engine, frame))
          .isEqualTo(StencilTest.interpreted(frame, PixelFormat.F32));
    }
  }

  @Test
  void theQuickPowerKeepsItsBound() {
    var b = new Builder();
    Procedure power =
        b.finish("power", List.of(QuickPower.of(b, b.parameter(Kind.F32), b.parameter(Kind.F32))));
    var random = new SplittableRandom(1);
    for (int i = 0; i < 40_000; i++) {
      float x = i < 99 ? 0 : (float) Math.pow(2, random.nextDouble(i % 3 == 0 ? -149 : -8, 3));
      float y = (float) Math.pow(2, random.nextDouble(-6, 4));
      Maths maths = i % 2 == 0 ? RoutineMaths.INSTANCE : RoutineMaths.UNFUSED;
      long bits =
          Interpreter.run(
              power,
              maths,
              Environment.NONE,
              Float.floatToRawIntBits(x),
              Float.floatToRawIntBits(y))[0];
      double exact = Math.pow(x, y);
      assertThat(Math.abs(Float.intBitsToFloat((int) bits) - exact))
          .as("%s ^ %s", x, y)
          .isLessThan(QuickPower.error(y, y, exact));
    }
  }

  private static boolean takesShortcut(Frame frame, PixelFormat output) {
    var binding = new Binding(frame);
    Slices slices = Slicer.slice(Optimiser.optimise(Lowering.lower(binding.specification(output))));
    int[] inputs = binding.inputs(Viewport.ORIGIN);
    int[] slots = Arrays.copyOf(inputs, slices.words(Rate.FRAME) + 1);
    slices
        .shortcut()
        .ifPresent(
            shortcut -> shortcut.prepare(MemorySegment.ofArray(slots), RoutineMaths.INSTANCE));
    return slots[inputs.length] == 1;
  }

  /**
   * Rounding to whole levels accounts for half of one. A kernel that is not sliced has no shortcut.
   */
  private static double levelsFromScript(List<Rgba> pixels, Frame frame, PixelFormat format) {
    try (var plain = new Engine(Tuning.standard().withSlicing(false))) {
      List<Rgba> exact =
          Scenes.render(plain, frame).stream()
              .map(
                  c ->
                      new Rgba(shown(c.red()), shown(c.green()), shown(c.blue()), shown(c.alpha())))
              .toList();
      return Scenes.distance(pixels, exact) * (format == PixelFormat.U8 ? 255 : 65535);
    }
  }

  private static float shown(float channel) {
    return channel > 0 ? Math.min(channel, 1) : 0;
  }

  private static <T> T pick(SplittableRandom random, T[] options) {
    return options[random.nextInt(options.length)];
  }
}
