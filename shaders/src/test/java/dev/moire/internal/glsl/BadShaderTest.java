package dev.moire.internal.glsl;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.engine.Engine;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderException;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class BadShaderTest {
  private static final String MAIN = "void mainImage(out vec4 c, vec2 p) {";

  private static String doubling(String first, String next, String body) {
    return first
        + IntStream.rangeClosed(1, 40)
            .mapToObj(i -> next.replace("@", "" + i).replace("~", "" + (i - 1)))
            .collect(Collectors.joining("\n", "\n", "\n"))
        + MAIN
        + body
        + "}";
  }

  static Stream<Arguments> faults() {
    String export = ShaderConventionsTest.EXPORT;
    return Stream.of(
        arguments(
            "#version 300 es\n#line 90\n" + MAIN + "\n  c = sample + 1.;\n}",
            "a.frag:4:7",
            "'sample': undeclared identifier"),
        arguments(MAIN + "\r\n  c = vec4(1)\r\n}", "a.frag:3:1", "syntax error"),
        arguments(MAIN + "\n  c = vec4(1);\n\n", "a.frag:2:3", "syntax error"),
        arguments("\n#include \"other.glsl\"\n" + MAIN + "}", "a.frag:2:1", "cannot #include"),
        arguments("void main() {}", "a.frag:1:1", "none of the conventions"),
        arguments(MAIN + "\nc = texture(iChannel0, p.xyy); }", "a.frag:2:5", "cube-map"),
        arguments(MAIN + "\nc = vec4(bitCount(int(p.x))); }", "a.frag:2:1", "later version"),
        arguments(
            "float f(float x) { return f(x); }" + MAIN + "c = vec4(f(1.)); }",
            "a.frag:1:1",
            "Recursion"),
        arguments(
            MAIN + "float a[70000]; c.r = a[int(p.x)]; }", "a.frag:1:1", "65536 numbers at most"),
        arguments(
            MAIN + "float a[1025];\na[int(p.x)] = 1.; }", "a.frag:2:1", "1024 numbers at most"),
        arguments(MAIN + "(".repeat(20_000), "a.frag:1:1", "nested too deeply"),
        arguments(
            doubling("#define M0 1.", "#define M@ M~ + M~", "c = vec4(M40);"),
            "a.frag:1:1",
            "macros expand"),
        arguments(
            "#define D(x) x + x\n"
                + MAIN
                + "c = vec4("
                + "D(".repeat(40)
                + "1."
                + ")".repeat(41)
                + "; }",
            "a.frag:1:1",
            "macros expand"),
        arguments(
            doubling(
                "float f0() { return 1.; }",
                "float f@() { return f~() + f~(); }",
                "c = vec4(f40());"),
            "a.frag:1:1",
            "too large"),
        arguments(
            "\nuniform float k; // = lots\nvec4 transition(vec2 p) { return vec4(k); }",
            "a.frag:2:15",
            "'lots' is not a number"),
        arguments(
            "/*{\n\"INPUTS\": [\n{\"NAME\": \"a\" \"TYPE\": \"float\"}]}*/",
            "a.frag:3:1",
            "JSON is not valid"),
        arguments(
            "/*{\"INPUTS\": [{\"NAME\": \"a\", \"TYPE\": \"audioFFT\"}]}*/",
            "a.frag:1:1",
            "sound inputs"),
        arguments(
            "/*{\"INPUTS\": [{\"NAME\": \"a; int b\", \"TYPE\": \"float\"}]}*/",
            "a.frag:1:1",
            "not a name"),
        arguments(
            "/*{\"IMPORTED\": {\"a\": {\"PATH\": \"../b.png\"}}}*/", "a.frag:1:1", "own folder"),
        arguments(
            "/*{}*/ varying vec4 v; void main() { gl_FragColor = v; }",
            "a.frag:1:1",
            "vertex shader"),
        arguments(
            export.replace("\"texture\"", "\"keyboard\""),
            "a.frag:1:1",
            "iChannel2 of Buffer B is the keyboard"),
        arguments(export.replace("\"texture\"", "\"mic\""), "a.frag:1:1", "sound inputs"),
        arguments(
            export.replace("return texelFetch", "\\nreturn fetch"),
            "a.frag (common):2:8",
            "'fetch'"));
  }

  @ParameterizedTest(name = "{2}")
  @MethodSource("faults")
  void aFaultIsNamedAtTheUsersOwnLine(String text, String location, String message) {
    Diagnostic error = Shaders.error("a.frag", text);
    assertThat(error.message()).contains(message);
    assertThat(error.location()).isEqualTo(location);
  }

  @Test
  void aSumOfManyTermsDoesNotOverflowTheStack() {
    assertThat(Shaders.toy("", "c.r = p.x" + "+p.x".repeat(20_000) + ";").isShader()).isTrue();
  }

  @Test
  void tooManyEarlyExitsAreRefused() {
    Filter filter = Shaders.toy("", "if (p.x > 2.) return;".repeat(600));
    assertThatThrownBy(() -> Shaders.render(filter, 1, 1))
        .hasMessageContaining("more than 500 branches");
  }

  @Test
  void aDamagedShaderGivesAMessageOrAPicture() {
    var random = new Random(Long.getLong("mutants.seed", 1));
    List<String> texts =
        List.of(
            ShaderConventionsTest.TRANSITION,
            ShaderConventionsTest.PASSES,
            ShaderConventionsTest.EXPORT);
    int refused = 0;
    int count = Integer.getInteger("mutants", 240);
    for (int i = 0; i < count; i++) {
      List<String> tokens =
          new ArrayList<>(
              Pattern.compile("\\w+|\\S|\\s+")
                  .matcher(texts.get(i % 3))
                  .results()
                  .map(found -> found.group())
                  .toList());
      tokens.set(
          random.nextInt(tokens.size()),
          random.nextBoolean() ? "" : tokens.get(random.nextInt(tokens.size())));
      try {
        Filter filter =
            Checker.check(new Source("damaged.fs", String.join("", tokens)), Library.EMPTY).main();
        Picture image = Shaders.ramp(4, 4);
        Frame frame =
            Frame.still(Shaders.bind(filter, image, image, image), 4, 4, Shaders.SETTINGS);
        assertThat(Engine.plan(frame).print()).isNotEmpty();
        if (i % 8 == 0) {
          Shaders.render(frame).close();
        }
      } catch (ScriptException e) {
        assertThat(e.getMessage()).startsWith("damaged.fs").contains(": error: ");
        refused++;
      } catch (RenderException e) {
        assertThat(e).hasMessageContaining("asks for a buffer");
      }
    }
    assertThat(refused).isBetween(count / 4, count - 1);
  }
}
