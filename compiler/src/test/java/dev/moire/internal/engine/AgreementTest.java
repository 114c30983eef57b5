package dev.moire.internal.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.interpret.JavaMaths;
import dev.moire.internal.jit.Cpu;
import dev.moire.internal.jit.Target;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Rounding;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Compiled code against the interpreter. */
class AgreementTest {
  private static final Tuning STANDARD = Tuning.standard();

  /** Divergent branches and loops, hoistable values, a swap, samples, a table and recursion. */
  private static final String BUSY =
      """
      filter fold (image in, int depth: 0-9 (3))
        if depth < 1 || x > 0.3 then in(xy * 1.3) else fold(in, depth - 1, xy + xy:[0.2, y]) * 0.9 end
      end
      filter busy (image in, float k: 0-9 (2), gradient g ("#000", "#f80"))
        p = sin(x * k); q = exp(y); n = 0;
        while n < 6 && p * p + q < 3 do
          h = p; p = q * 0.7 + x; q = h + cos(k);
          if p > q then n = n + 2 else n = n + 1 end
        end;
        c = if y > 0 then in(xy) else fold(in, 3, xy) end;
        c * 0.5 + g(n / 7) * 0.3 + rgba:[p, q, rand(0, 1), noise([x, y, k])] * 0.1
      end
      """;

  static Stream<Arguments> lanesAndSlicing() {
    return IntStream.of(1, 4, 8, 16, 64)
        .boxed()
        .flatMap(lanes -> Stream.of(Arguments.of(lanes, true), Arguments.of(lanes, false)));
  }

  @ParameterizedTest(name = "{0} lanes, slicing {1}")
  @MethodSource("lanesAndSlicing")
  void everyLaneCountGivesTheInterpretersBitsOnPartialVectorsAndOnOnePixel(
      int lanes, boolean slicing) {
    Frame wide = Scenes.frame(BUSY, 83, 6);
    try (var engine = new Engine(STANDARD.withLanes(lanes).withSlicing(slicing))) {
      for (Frame frame : List.of(wide, resized(wide, 3, 2), resized(wide, 1, 1))) {
        assertSameBits(engine, frame, PixelFormat.F32, STANDARD.cpu());
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"AVX2", "SSE2"})
  void lesserCpusGiveTheInterpretersBits(Cpu cpu) {
    assumeTrue(Target.of(cpu).runsHere());
    try (var engine = new Engine(STANDARD.withCpu(cpu))) {
      assertSameBits(engine, Scenes.frame(BUSY, 45, 6), PixelFormat.U16, cpu);
      PixelBuffer floats = Scenes.noise(45, 6, PixelFormat.F32);
      for (String script : List.of("in(xy)", "in(xy * 0.7)")) {
        Frame frame = Scenes.frame(script, 45, 6, floats, RenderSettings.DEFAULT);
        assertSameBits(engine, frame, PixelFormat.F32, cpu);
      }
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"BILINEAR", "BICUBIC", "MATHMAP"})
  void scatteredFloatsGiveTheInterpretersBitsWithAvx2(Sampling sampling) {
    assumeTrue(Target.of(Cpu.AVX2).runsHere());
    String script =
        "if x < 0.6 then in(xy * 0.8 + xy:[rand(0, 0.1), rand(0, 0.1)]) else in(xy * 1.3) end";
    RenderSettings settings = RenderSettings.DEFAULT.withSampling(sampling);
    try (var engine = new Engine(STANDARD.withCpu(Cpu.AVX2))) {
      for (int side : List.of(1, 3, 40)) {
        PixelBuffer floats = Scenes.noise(side, side, PixelFormat.F32);
        assertSameBits(
            engine, Scenes.frame(script, 45, 30, floats, settings), PixelFormat.F32, Cpu.AVX2);
      }
    }
  }

  @Test
  void fusedDoublingsAndDroppedClampsKeepEveryBit() {
    Frame frame =
        Scenes.frame(
            "z = ri:xy * ri:xy + ri:xy; c = in(xy); rgba:[z[1], x + y * 2, max(c[0] * (1 - c[1]),"
                + " 0), min(c[2] + c[3], 1)]",
            33,
            21);
    try (var engine = new Engine()) {
      assertThat(engine.explain(frame, Listing.SSA)).contains("mul_add");
      assertThat(Scenes.render(engine, frame))
          .isEqualTo(Scenes.interpret(frame, PixelFormat.F32, Reference.mathsOf(STANDARD.cpu())));
    }
  }

  @Test
  void allRewritesStayCloseToJavasOwnMaths() {
    Frame frame =
        Scenes.frame(
            "rgba:[r * cos(a + x), sin(a - 2 * y) * 3, cos(a) / 2 + exp(x), atan(y, x) + tan(x)]",
            33,
            21);
    try (var engine = new Engine()) {
      assertThat(
              Scenes.distance(
                  Scenes.render(engine, frame),
                  Scenes.interpret(frame, PixelFormat.F32, JavaMaths.INSTANCE)))
          .isLessThan(2e-6);
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"1e-30", "1e-18", "1e18", "1e30"})
  void aRotationKeepsItsDirectionWhereTheRadiusOverflowsOrVanishes(String scale) {
    Frame frame =
        Scenes.frame(
            "w = toRA(xy * %s)[1] + 1; rgba:[cos(w), sin(w), 0, 1]".formatted(scale), 9, 5);
    try (var engine = new Engine()) {
      assertThat(engine.explain(frame, Listing.SSA)).doesNotContain("atan2");
      assertThat(
              Scenes.distance(
                  Scenes.render(engine, frame),
                  Scenes.interpret(frame, PixelFormat.F32, JavaMaths.INSTANCE)))
          .isLessThan(2e-6);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "NEAREST, U8, WRAP, COLOR",
    "BILINEAR, U8, ROTATE, ROTATE",
    "BILINEAR, F32, COLOR, REFLECT",
    "BICUBIC, U16, REFLECT, ROTATE",
    "MATHMAP, U8, COLOR, WRAP",
    "BILINEAR, U16, CLAMP, ROTATE",
    "BICUBIC, F32, CLAMP, CLAMP"
  })
  void samplersAgreeInsideOutsideAndAtPositionsThatAreNotNumbers(
      Sampling sampling, PixelFormat format, Edge edgeX, Edge edgeY) {
    var settings =
        RenderSettings.DEFAULT
            .withSampling(sampling)
            .withEdges(edgeX, edgeY)
            .withEdgeColour(new Rgba(0.2f, 0.4f, 0.6f, 0.8f));
    String script =
        """
        far = [1, 1, 3.7, 1e9, exp(1000), sqrt(-1)];
        if y > 0.2 then in(xy + xy:[0.004, -0.03]) else in(xy:[y, x] * far[(0.2 - y) * 18]) end
        """;
    try (var engine = new Engine(STANDARD)) {
      for (PixelBuffer image :
          List.of(
              Scenes.noise(200, 70, format),
              Scenes.noise(1, 1, format),
              Scenes.noise(3, 2, format))) {
        assertSameBits(
            engine,
            Scenes.frame(script, 200, 70, image, settings),
            PixelFormat.F32,
            STANDARD.cpu());
      }
    }
  }

  @Test
  void clampedEdgesRepeatTheOutermostPixels() {
    PixelBuffer image = Scenes.noise(5, 4, PixelFormat.U8);
    var settings =
        RenderSettings.DEFAULT.withSampling(Sampling.NEAREST).withEdges(Edge.CLAMP, Edge.CLAMP);
    try (var engine = new Engine()) {
      assertThat(Scenes.render(engine, Scenes.frame("in(xy * 100)", 3, 3, image, settings)))
          .startsWith(image.get(0, 0), image.get(2, 0), image.get(4, 0))
          .endsWith(image.get(0, 3), image.get(2, 3), image.get(4, 3));
    }
  }

  @ParameterizedTest
  @EnumSource(PixelFormat.class)
  void anImageReadAtItsOwnPixelsIsUnchanged(PixelFormat format) {
    PixelBuffer image = Scenes.noise(301, 203, format);
    try (var engine = new Engine()) {
      Frame frame = Scenes.frame("in(xy)", 301, 203, image, RenderSettings.DEFAULT);
      assertThat(Scenes.render(engine, frame, format, RenderControl.standard()))
          .isEqualTo(Scenes.pixels(image));
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "1 - c",
        "c[2, 1, 0, 3]",
        "c * 1.001",
        "c * 1.003",
        "abs(c - 1)",
        "c * c",
        "c / 0 - c"
      })
  void channelsThatStayIntegersGiveWhatArithmeticGives(String colour) {
    Frame frame = Scenes.frame("c = in(xy); rgba:(%s)".formatted(colour), 99, 40);
    try (var engine = new Engine()) {
      assertSameBits(engine, frame, PixelFormat.U8, STANDARD.cpu());
    }
  }

  @Test
  void printingWorksInAScriptTooLargeToInline() {
    Frame frame =
        Scenes.frame(
            "print(x); q = 0;" + "q = q + noise([x, y, q]);".repeat(6) + "grayColor(q)", 3, 1);
    List<String> lines = new ArrayList<>();
    try (var engine = new Engine()) {
      Scenes.render(
          engine, frame, PixelFormat.U8, RenderControl.standard().withPrinter(lines::add));
    }
    assertThat(lines).containsExactly("-1.000000 ", "0.000000 ", "1.000000 ");
  }

  private static void assertSameBits(Engine engine, Frame given, PixelFormat format, Cpu cpu) {
    Frame frame =
        Frame.still(
            given.picture(),
            given.width(),
            given.height(),
            given.settings().withRounding(Rounding.EXACT));
    assertThat(Scenes.render(engine, frame, format, RenderControl.standard()))
        .isEqualTo(Scenes.interpret(frame, format, Reference.mathsOf(cpu)));
  }

  private static Frame resized(Frame frame, int width, int height) {
    return Frame.still(frame.picture(), width, height, frame.settings());
  }
}
