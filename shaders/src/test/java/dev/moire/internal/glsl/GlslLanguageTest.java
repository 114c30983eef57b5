package dev.moire.internal.glsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.scene.Cancellation;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.tree.Filter;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each case computes a number from {@code n}, which differs from lane to lane, as Java does. */
class GlslLanguageTest {
  private static final int COUNT = 41;
  private static final int FIRST = -20;

  private static Arguments of(String functions, String body, IntToDoubleFunction expected) {
    return arguments(body, functions, expected);
  }

  private static Arguments value(String expression, IntToDoubleFunction expected) {
    return of("", "r = float(" + expression + ");", expected);
  }

  static Stream<Arguments> arithmetic() {
    return Stream.of(
        value(
            "n / 3 + 100 * (n / 4) + 10000 * (n % 7)",
            n -> n / 3 + 100 * (n / 4) + 10000 * (n % 7)),
        value("100 / n + 100 % n", n -> n == 0 ? 100 : 100 / n + 100 % n),
        value("(n | 1 << 31) / -1 >> 20", n -> ((n | (1 << 31)) / -1) >> 20),
        value(
            "uint(n) / 7u % 1000u + uint(n) % 16u",
            n -> Integer.remainderUnsigned(Integer.divideUnsigned(n, 7), 1000) + (n & 15)),
        value("uint(n) * 2654435769u", n -> (float) Integer.toUnsignedLong(n * 0x9e3779b9)),
        value(
            "min(uint(n), 5u) + uint(uint(n) > 3u)",
            n -> (n < 0 ? 5 : Math.min(n, 5)) + (n < 0 || n > 3 ? 1 : 0)),
        value(
            "(n << 3 ^ ~n >> 1) & 255 | int(uint(n) >> 28)",
            n -> (((n << 3) ^ (~n >> 1)) & 255) | (n >>> 28)),
        value("uint(abs(x) * 2e8) >> 8", n -> (double) ((long) (Math.abs(n) * 2e8f) >> 8)),
        value("floatBitsToInt(x) >> 20", n -> Float.floatToIntBits(n) >> 20),
        value("packHalf2x16(vec2(x / 7., 0))", n -> Float.floatToFloat16(n / 7f) & 0xffff),
        value(
            "unpackHalf2x16(uint(n * 700) << 16).y", n -> Float.float16ToFloat((short) (n * 700))),
        value(
            "unpackSnorm2x16(packSnorm2x16(vec2(0, x / 10.))).y", n -> Math.clamp(n / 10.0, -1, 1)),
        value("mod(x, 3.) + fract(x / 4.)", n -> Math.floorMod(n, 3) + Math.floorMod(n, 4) / 4.0),
        value("isinf(1. / x) || isnan(sqrt(x + 9.))", n -> n == 0 || n < -9 ? 1 : 0),
        value(
            "pow(abs(x), 1.7) + exp(x / 4.) + log(abs(x) + 1.)",
            n -> Math.pow(Math.abs(n), 1.7) + Math.exp(n / 4.0) + Math.log(Math.abs(n) + 1)),
        value("floor(log2(exp2(x)))", n -> n),
        value(
            "sin(x * 31.) + 2. * cos(x * 7.) + atan(x, -2.)",
            n -> Math.sin(n * 31) + 2 * Math.cos(n * 7) + Math.atan2(n, -2)),
        value(
            "smoothstep(-4., 4., x) + step(2., x) + mix(1., 3., x)",
            n -> {
              double t = Math.clamp((n + 4) / 8.0, 0, 1);
              return t * t * (3 - 2 * t) + (n >= 2 ? 1 : 0) + 1 + 2 * n;
            }),
        of(
            "",
            "float whole; r = modf(x / 4., whole) + 10. * whole;",
            n -> n % 4 / 4.0 + 10 * (n / 4)),
        value("(mat3x2(1, 2, 3, 4, 5, x) * vec3(1, 10, 100)).y", n -> 42 + 100 * n),
        value("(vec2(1, 10) * mat3x2(1, 2, 3, 4, 5, x)).z", n -> 5 + 10 * n),
        value("(transpose(mat3x2(1, 2, 3, 4, 5, x)) * mat2(1, 2, 3, 4))[1][2]", n -> 15 + 4 * n),
        value("outerProduct(vec3(1, 2, x), vec2(3, 4))[1][2]", n -> 4 * n),
        of(
            "",
            "mat3 m = mat3(2, 0, 1, x, 30, 0, 1, 5, 4); r = (inverse(m) * m * vec3(1, 2, 3)).y +"
                + " determinant(m);",
            n -> 2 + 210 + 5 * n),
        value(
            "dot(cross(vec3(1, 2, x), vec3(4, 5, 6)), vec3(1, 10, 100))",
            n -> 12 - 5 * n + 10 * (4 * n - 6) - 300),
        value(
            "reflect(vec2(1, x), vec2(0, 1)).y + refract(vec2(.6, -.8), vec2(0, 1), abs(x)).x",
            n -> -n + (Math.abs(n) <= 1 ? 0.6 * Math.abs(n) : 0)));
  }

  static Stream<Arguments> storage() {
    return Stream.of(
        of(
            "const int T[9] = int[](3, 1, 4, 1, 5, 9, 2, 6, 8);",
            "r = float(T[n]);",
            n -> List.of(3, 1, 4, 1, 5, 9, 2, 6, 8).get(Math.clamp(n, 0, 8))),
        of(
            "",
            "float a[3] = float[](1., 2., 3.); a[n] = 7.; r = a[0] + 10. * a[1] + 100. * a[2];",
            n -> n <= 0 ? 327 : n == 1 ? 371 : 721),
        of(
            "struct S { vec2 v[2]; int k; };",
            "S s[2]; s[n & 1].v[n >> 1 & 1].y = x; s[1].k = 3; r = s[1].v[0].y + float(s[n &"
                + " 1].k);",
            n -> ((n & 3) == 1 ? n : 0) + 3 * (n & 1)),
        of(
            "",
            "vec3 v = vec3(1, 2, 3); v.zx = vec2(x, 5); r = (v + 1.)[n % 3 & 2] + v.y;",
            n -> (((n % 3) & 2) == 0 ? 6 : n + 1) + 2),
        of(
            "float g = 1.; void f(inout float a, out float b, float c) { c *= 2.; b = a + c; a ="
                + " -a; g++; }",
            "float a = x, b, k = 3.; for (int i = 0; i < abs(n); i++) f(a, b, k); r = a + k + g;",
            n -> (n % 2 == 0 ? n : -n) + 4 + Math.abs(n)));
  }

  static Stream<Arguments> control() {
    return Stream.of(
        of(
            "",
            "switch (n) { case 1: r += 1.; case 2: r += 10.; break; default: r += 100.; case 3: if"
                + " (r > 0. && n < 0) break; r += 1000.; }",
            n -> n == 1 ? 11 : n == 2 ? 10 : n == 3 ? 1000 : n < 0 ? 100 : 1100),
        of(
            "",
            "int i; for (i = 0; i < 10; i++) { if (i == n) break; if (i % 2 == 1) continue; r +="
                + " 100.; } r += float(i);",
            n -> n >= 0 && n < 10 ? 100 * ((n + 1) / 2) + n : 510),
        of(
            "",
            "int i = n; do { r++; if (i == 12) continue; r += .5; } while (--i > 10);",
            n -> Math.max(1, n - 10) * 1.5 - (n >= 12 ? 0.5 : 0)),
        of(
            "float f(int n) { for (int i = 0; i < 4; i++) for (int j = 0; ; j++) { if (j > i)"
                + " break; if (i * 4 + j == n) return float(j); } return -1.; }",
            "r = f(n);",
            n -> n >= 0 && n < 16 && n % 4 <= n / 4 ? n % 4 : -1),
        of(
            "",
            "for (int i = 0; i < 4; i++) { switch (n + i) { case 0: continue; case 5: break;"
                + " default: r += 1.; } r += 10.; }",
            n -> IntStream.range(n, n + 4).map(k -> k == 0 ? 0 : k == 5 ? 10 : 11).sum()),
        of(
            "int calls; bool f(bool b) { calls++; return b; }",
            "r = f(n > 0) && f(n > 5) || f(n < -5) ? 10. : 0.; r += float(calls);",
            n -> n > 5 ? 12 : n > 0 ? 3 : n < -5 ? 12 : 2),
        of(
            "int next(inout int i) { return ++i; }",
            "int i = 0; while (next(i) < n) if (i == 7) break; r = float(i);",
            n -> Math.clamp(n, 1, 7)),
        of("", "for (int i = 0; i < 8; i++) { r++; if (n > 0) i++; }", n -> n > 0 ? 4 : 8),
        of(
            "void f(int i, int n) { if (i == n) discard; }",
            "r = 1.; for (int i = 0; i < 5 || n >= 0; i++) f(i, n);",
            n -> n >= 0 ? 0 : 1));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource({"arithmetic", "storage", "control"})
  void compiledAndInterpretedCodeMeanWhatGlslSays(
      String body, String functions, IntToDoubleFunction expected) {
    Filter filter =
        Shaders.toy(
            functions,
            "int n = int(p.x) + "
                + FIRST
                + "; float x = float(n), r = 0.;\n"
                + body
                + "\nc = vec4(r);");
    Frame frame = Frame.still(Shaders.bind(filter), COUNT, 1, Shaders.SETTINGS);
    try (PixelBuffer output = Shaders.render(frame)) {
      for (int column = 0; column < COUNT; column++) {
        double right = expected.applyAsDouble(column + FIRST);
        assertNumber(output.get(column, 0), right, column);
        if (column % 10 == 3) {
          assertNumber(
              Shaders.ENGINE.inspect(frame, column, 0, new Cancellation()).colour(), right, column);
        }
      }
    }
  }

  private static void assertNumber(Rgba colour, double right, int column) {
    if (Double.isNaN(right)) {
      assertThat(colour.red()).isNaN();
    } else {
      assertThat((double) colour.red())
          .as("for %d", column + FIRST)
          .isCloseTo(right, within(1e-4 + 2e-6 * Math.abs(right)));
    }
  }

  @Test
  void theQuickFunctionsKeepTheirBounds() {
    int count = 4001;
    Filter filter =
        Shaders.toy(
            "",
            "float n = floor(p.x) - 2000., x = n * abs(n) * .0234375; c = vec4(sin(x), cos(x), p.y"
                + " < 1. ? exp2(n / 16.) : acos(n / 2000.), 1);");
    PixelBuffer output = Shaders.render(filter, count, 2);
    for (int column = 0; column < count; column++) {
      float n = column - 2000;
      float x = n * Math.abs(n) * 0.0234375f;
      assertThat((double) output.get(column, 0).red()).isCloseTo(Math.sin(x), within(5e-7));
      assertThat((double) output.get(column, 0).green()).isCloseTo(Math.cos(x), within(5e-7));
      assertThat((double) output.get(column, 0).blue())
          .isCloseTo(Math.acos(n / 2000), within(2e-4));
      assertThat(output.get(column, 1).blue() / Math.pow(2, n / 16)).isCloseTo(1, within(2e-7));
    }
    assertThat(output.get(2000, 1)).isEqualTo(new Rgba(0, 1, 1, 1));
  }

  @Test
  void derivativesFollowThePixelsWithYUpwards() {
    Filter filter =
        Shaders.toy("", "c = vec4(dFdx(p.x * p.x), dFdy(3. * p.y), fwidth(p.x - 2. * p.y), 1);");
    Frame frame = Frame.still(Shaders.bind(filter), 8, 8, RenderSettings.DEFAULT);
    Shaders.assertColour(Shaders.render(frame).get(4, 2), 9, 3, 3);
  }

  @Test
  void aTextureHasDerivativesToo() {
    Filter filter =
        Shaders.toy(
            "",
            "vec4 t = texture(iChannel0, p / iResolution.xy); c = vec4(dFdx(t.r), dFdy(t.g),"
                + " dFdx(t.g), 1);");
    Shaders.assertColour(Shaders.render(filter, 8, 8, Shaders.ramp(8, 8)).get(4, 2), 1, -1, 0);
  }

  @Test
  void texturesCountFromTheBottomAndTexelsOutsideAreZero() {
    Filter filter =
        Shaders.toy(
            "",
            "c.rg = texelFetch(iChannel0, ivec2(p) * 100 + ivec2(1, 0), 0).rg; c.b ="
                + " float(textureSize(iChannel0, 1).x);");
    PixelBuffer output = Shaders.render(filter, 2, 2, Shaders.ramp(6, 4));
    Shaders.assertColour(output.get(0, 1), 1, 3, 3);
    Shaders.assertColour(output.get(1, 0), 0, 0, 3);
  }

  @Test
  void aTextureRepeatsAndIsBlendedWhateverItsAlpha() {
    Picture image = Shaders.image(2, 1, (column, _) -> new Rgba(column, 0, 0, column));
    Filter filter = Shaders.toy("", "c = texture(iChannel0, vec2(3, 0));");
    Shaders.assertColour(Shaders.render(filter, 2, 2, image).get(0, 0), 0.5);
  }

  @Test
  void aPositionThatIsNoNumberStillReadsTheImage() {
    Filter filter = Shaders.toy("", "c = texture(iChannel0, sqrt(-p));");
    assertThat(Shaders.render(filter, 2, 2, Shaders.ramp(4, 4)).get(0, 0).blue()).isEqualTo(0.5f);
  }

  @Test
  void aLevelOfDetailReadsSmallerCopies() {
    Picture checks =
        Shaders.image(8, 8, (column, row) -> new Rgba((column + row) % 2, column / 4, 0, 1));
    Filter filter = Shaders.toy("", "c = textureLod(iChannel0, vec2(.0625), floor(p.x) / 2.);");
    PixelBuffer output = Shaders.render(filter, 12, 1, checks);
    Shaders.assertColour(output.get(0, 0), 1, 0);
    Shaders.assertColour(output.get(1, 0), 0.75);
    Shaders.assertColour(output.get(2, 0), 0.5);
    Shaders.assertColour(output.get(11, 0), 0.5, 0.5);
  }

  @Test
  void anEndlessLoopCanBeCancelled() {
    Filter filter = Shaders.toy("", "for (;;) c += 1.;");
    RenderControl control = RenderControl.standard();
    CompletableFuture.delayedExecutor(300, TimeUnit.MILLISECONDS)
        .execute(control.cancellation()::cancel);
    try (var output = PixelBuffer.allocate(8, 8, PixelFormat.U8)) {
      assertThatThrownBy(
              () ->
                  Shaders.ENGINE.render(
                      Frame.still(Shaders.bind(filter), 8, 8, Shaders.SETTINGS),
                      Viewport.ORIGIN,
                      output,
                      control))
          .hasMessageContaining("cancel");
    }
  }
}
