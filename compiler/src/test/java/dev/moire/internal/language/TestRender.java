package dev.moire.internal.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.check.Scripts;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.SettingText;
import dev.moire.internal.scene.Argument;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** One render of a script through the engine, to unclamped floats unless a test says otherwise. */
public final class TestRender {
  private static final Engine ENGINE = new Engine();

  /** 6 by 4 pixels: red is 10 times the column and green 10 times the row; alpha is 200. */
  private static final PixelBuffer CHART =
      PixelBuffer.painted(
          6,
          4,
          PixelFormat.U8,
          buffer -> {
            for (int i = 0; i < 24; i++) {
              buffer.set(i % 6, i / 6, chart(i % 6, i / 6));
            }
          });

  private final Filter filter;
  private final Map<String, String> values = new HashMap<>();
  private int width = 6;
  private int height = 4;
  private int frame;
  private PixelFormat format = PixelFormat.F32;
  private RenderSettings settings = RenderSettings.DEFAULT.withSampling(Sampling.NEAREST);
  private RenderControl control = RenderControl.standard();

  /** Every image parameter gets the chart. */
  public TestRender(Filter filter) {
    this.filter = filter;
  }

  static TestRender of(String script) {
    return new TestRender(Scripts.accepted(script).main());
  }

  static Rgba chart(int column, int row) {
    return new Rgba(10 * column / 255f, 10 * row / 255f, 1, 200 / 255f);
  }

  /**
   * Asserts that a body has this value at each pixel of a 9 by 5 canvas. It may read the chart as
   * {@code in}, and {@code z}: a 0 that is first a constant and then known only at the pixel.
   */
  static void assertValue(String definitions, String body, float... expected) {
    for (String zero : List.of("0", "floor(r / 9)")) {
      String script =
          "%s filter f (image in) z = %s; rgba:(%s)[0..3] end".formatted(definitions, zero, body);
      for (Rgba pixel : of(script).size(9, 5).pixels()) {
        for (int i = 0; i < expected.length; i++) {
          float ulp = Float.isFinite(expected[i]) ? Math.ulp(expected[i]) : 0;
          assertThat(pixel.channel(i))
              .as("element %d of %s", i, script)
              .isCloseTo(expected[i], within(Math.max(2e-6f, 16 * ulp)));
        }
      }
    }
  }

  /** The same for numbers that are written with spaces between them. */
  static void assertValue(String definitions, String body, String expected) {
    String[] words = expected.split(" ", -1);
    float[] numbers = new float[words.length];
    for (int i = 0; i < words.length; i++) {
      numbers[i] = Float.parseFloat(words[i]);
    }
    assertValue(definitions, body, numbers);
  }

  /** Sets a parameter as {@code -D} would. */
  TestRender with(String name, String value) {
    values.put(name, value);
    return this;
  }

  TestRender size(int columns, int rows) {
    width = columns;
    height = rows;
    return this;
  }

  TestRender frame(int number) {
    frame = number;
    return this;
  }

  TestRender eightBit() {
    format = PixelFormat.U8;
    return this;
  }

  public TestRender settings(UnaryOperator<RenderSettings> change) {
    settings = change.apply(settings);
    return this;
  }

  public TestRender control(UnaryOperator<RenderControl> change) {
    control = change.apply(control);
    return this;
  }

  /** The whole canvas, row after row. */
  public List<Rgba> pixels() {
    return pixels(0, 0, width, height);
  }

  List<Rgba> pixels(int left, int top, int columns, int rows) {
    var picture =
        new Picture.Closure(filter, filter.parameters().stream().map(this::argument).toList());
    try (PixelBuffer output = PixelBuffer.allocate(columns, rows, format)) {
      ENGINE.render(
          new Frame(picture, width, height, 0, frame, settings),
          Viewport.at(left, top),
          output,
          control);
      return IntStream.range(0, columns * rows)
          .mapToObj(i -> output.get(i % columns, i / columns))
          .toList();
    }
  }

  /** The lines that {@code print} writes. */
  List<String> printed() {
    List<String> lines = new ArrayList<>();
    control(c -> c.withPrinter(lines::add)).pixels();
    return lines;
  }

  private Argument argument(Parameter parameter) {
    if (parameter.kind() == Parameter.Kind.IMAGE) {
      return new Picture.Bitmap(CHART);
    }
    String value = values.get(parameter.name());
    return new Argument.Plain(
        value == null ? parameter.initial().orElseThrow() : SettingText.parse(parameter, value));
  }
}
