package dev.moire.internal.glsl;

import static dev.moire.internal.glsl.Shaders.assertColour;
import static dev.moire.internal.glsl.Shaders.ramp;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.check.Checker;
import dev.moire.internal.check.Library;
import dev.moire.internal.engine.Feedback;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.scene.Clock;
import dev.moire.internal.scene.Frame;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderControl;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShaderConventionsTest {
  static final String TRANSITION =
      """
      uniform float gain; // = 2.0
      uniform ivec2 steps; // = ivec2(3)
      uniform vec3 tint /* = vec3(0.1, 0.2, 0.3) */;
      uniform vec3 axis; // = vec3(0, -1, 4)
      uniform bool sample; // = true
      vec4 transition(vec2 uv) {
        vec4 c = mix(getFromColor(uv), getToColor(vec2(2, 1)), progress) * gain;
        return vec4(c.rg, tint.b + axis.z + float(steps.y), sample ? ratio : 0.);
      }
      """;

  static final String PASSES =
      """
      /*{ "DESCRIPTION": "Adds up.",
        "INPUTS": [{"NAME": "shrink", "TYPE": "float", "DEFAULT": 4, "MIN": 1, "MAX": 8}, {"NAME": "inputImage", "TYPE": "image"}],
        "PASSES": [{"TARGET": "small", "WIDTH": "$WIDTH / $shrink", "HEIGHT": "floor($HEIGHT * (1/2))", "FLOAT": true},
          {"TARGET": "total", "PERSISTENT": true, "FLOAT": true}, {}] }*/
      void main() {
        if (PASSINDEX == 0) gl_FragColor = vec4(RENDERSIZE, 0, 1);
        else if (PASSINDEX == 1) gl_FragColor = IMG_THIS_PIXEL(total) + IMG_THIS_PIXEL(inputImage);
        else gl_FragColor = vec4(IMG_NORM_PIXEL(small, vec2(.5)).xy, IMG_THIS_PIXEL(total).r, IMG_SIZE(small).x);
      }
      """;

  static final String EXPORT =
      """
      {"Shader": {"info": {"name": "Counter"}, "renderpass": [
        {"type": "image", "name": "Image", "outputs": [{"id": 37}],
         "inputs": [{"channel": 1, "ctype": "buffer", "id": 258}],
         "code": "void mainImage(out vec4 c, vec2 p) { c = at(iChannel1, p); }"},
        {"type": "common", "code": "vec4 at(sampler2D s, vec2 p) { return texelFetch(s, ivec2(p), 0); }"},
        {"type": "buffer", "name": "Buffer B", "outputs": [{"id": 258}],
         "inputs": [{"channel": 0, "ctype": "buffer", "id": 257},
           {"channel": 2, "ctype": "texture", "id": 5, "sampler": {"vflip": "false"}}],
         "code": "void mainImage(out vec4 c, vec2 p) { c = vec4(at(iChannel0, p).a, at(iChannel2, p).g, iFrame, 0); }"},
        {"type": "buffer", "name": "Buffer A", "outputs": [{"id": 257}],
         "inputs": [{"channel": 0, "ctype": "buffer", "id": 257}],
         "code": "void mainImage(out vec4 c, vec2 p) { c = at(iChannel0, p) - 2.; }"}]}}
      """;

  @Test
  void aTransitionHasTwoImagesProgressAndItsUniforms() {
    Filter filter = Shaders.compile("my fade.glsl", TRANSITION);
    assertThat(filter.name()).isEqualTo("my_fade");
    assertThat(filter.parameters())
        .map(p -> p.typeName() + " " + p.name())
        .containsExactly(
            "image from",
            "image to",
            "float progress",
            "float gain",
            "point steps",
            "color tint",
            "float axis_x",
            "float axis_y",
            "float axis_z",
            "bool sample");
    assertColour(
        Shaders.render(filter, 8, 4, ramp(8, 4), ramp(3, 3)).get(5, 1), 5 + 2, 1 + 0, 7.3, 2);
  }

  @Test
  void aShadertoyIsOpaqueAndCountsFromTheBottomLeft() {
    Filter filter = Shaders.toy("", "c = vec4(p, iTime + iMouse.x + iResolution.x, 0);");
    assertThat(filter.parameters()).map(Parameter::name).containsExactly("iMouse");
    var frame = new Frame(Shaders.bind(filter), 8, 4, 0.25f, 5, Shaders.SETTINGS);
    assertColour(Shaders.render(frame).get(1, 0), 1.5, 3.5, 8.25, 1);
    assertColour(
        Shaders.render(frame.withSettings(Shaders.SETTINGS.withClock(new Clock(4, 0)))).get(1, 0),
        1.5,
        3.5,
        9);
  }

  @Test
  void theInputsOfAnIsfHeaderAreControls() {
    Filter filter =
        Shaders.compile(
            "controls.fs",
            """
            /*{"INPUTS": [
              {"NAME": "mode", "TYPE": "long", "VALUES": [3, 7], "LABELS": ["Plain", "Very soft"], "DEFAULT": 7},
              {"NAME": "on", "TYPE": "bool", "DEFAULT": true}, {"NAME": "reset", "TYPE": "event"},
              {"NAME": "at", "TYPE": "point2D", "DEFAULT": [0.25, 9]},
              {"NAME": "ink", "TYPE": "color", "DEFAULT": [0.123, 0, 0, 1]}]}*/
            void main() { gl_FragColor = vec4(mode, on && !reset, at.y, ink.r); }
            """);
    assertThat(filter.parameters().getFirst().choices()).containsExactly("Plain", "Very_soft");
    assertColour(Shaders.render(filter, 2, 2).get(0, 0), 7, 1, 9, 0.123);
  }

  @Test
  void aVertexShaderRunsAtTheCornersAndImportsLieBesideTheFile(@TempDir Path folder)
      throws IOException {
    Files.writeString(
        folder.resolve("a.vs"),
        "varying vec2 q;\n"
            + "void main() { isf_vertShaderInit(); q = clamp(isf_FragNormCoord * 4., 0., 2.); }");
    Filter filter =
        Shaders.compile(
            folder.resolve("a.fs").toString(),
            "/*{\"IMPORTED\": {\"paper\": {\"PATH\": \"paper.png\"}}}*/ varying vec2 q; void main()"
                + " { gl_FragColor = q.xyxy; }");
    assertColour(Shaders.render(filter, 4, 2, ramp(1, 1)).get(2, 1), 1.25, 0.5);
    assertThat(filter.imports()).containsExactly(Map.entry("paper", folder.resolve("paper.png")));
  }

  @Test
  void aVertexShaderMayMoveTheCornersInPerspective(@TempDir Path folder) throws IOException {
    Files.writeString(
        folder.resolve("a.vs"),
        "void main() { isf_vertShaderInit(); gl_Position.w += isf_FragNormCoord.x; }");
    Filter filter =
        Shaders.compile(
            folder.resolve("a.fs").toString(),
            "/*{}*/ void main() { gl_FragColor = vec4(isf_FragNormCoord, 0, 1); }");
    PixelBuffer output = Shaders.render(filter, 5, 5);
    assertColour(output.get(2, 2), 0.5, 0.5, 0, 1);
    assertColour(output.get(3, 1), 0.875, 0.875, 0, 1);
    assertColour(output.get(4, 2), 0, 0, 0, 0);
  }

  @Test
  void passesHaveTheirOwnSizesAndAStillStartsFromNothing() {
    Filter filter = Shaders.compile("sum.fs", PASSES);
    assertThat(filter.parameters()).map(Parameter::name).containsExactly("inputImage", "shrink");
    assertColour(Shaders.render(filter, 12, 10, ramp(12, 10)).get(7, 3), 3, 5, 7, 3);
  }

  @Test
  void aPersistentBufferLastsFromFrameToFrame() {
    assertColour(third(Shaders.bind(Shaders.compile("sum.fs", PASSES), ramp(12, 10))), 3, 5, 21, 3);
  }

  @Test
  void theBuffersOfAnExportRunInOrderAndShareTheCommonTab() {
    Filter filter = Shaders.compile("toy.json", EXPORT);
    assertThat(filter.parameters()).map(Parameter::name).containsExactly("iChannel2", "iMouse");
    assertColour(third(Shaders.bind(filter, ramp(12, 10))), -6, 6, 2, 1);
  }

  @Test
  void aScriptCallsShadersWithImagesOfItsOwn() throws ScriptException {
    Map<String, Source> shaders =
        Map.of(
            "fade", new Source("fade.glsl", TRANSITION), "total", new Source("total.fs", PASSES));
    Filter script =
        Checker.check(
                new Source(
                    "caller.mm",
                    """
                    filter doubled (image in) in(xy) * 2 end
                    filter caller (image in) fade(doubled(in), in, progress := 0, xy) + total(doubled(in), 2, xy) end
                    """),
                name -> Stream.ofNullable(shaders.get(name)).toList())
            .main();
    assertColour(
        Shaders.render(script, 12, 10, ramp(12, 10)).get(7, 3), 28 + 6, 12 + 5, 7.3 + 14, 1.2 + 6);
  }

  @Test
  void aTextWithNoFileNameIsKnownByItsEntryPoint() throws ScriptException {
    assertThat(
            Checker.checkSnippet(new Source("<script>", TRANSITION), Library.EMPTY)
                .main()
                .isShader())
        .isTrue();
    assertThat(
            Checker.checkSnippet(new Source("<script>", "# void mainImage(\nin(xy)"), Library.EMPTY)
                .main()
                .isShader())
        .isFalse();
  }

  private static Rgba third(Picture picture) {
    try (var feedback = new Feedback(Shaders.ENGINE)) {
      List<Rgba> colours = new ArrayList<>();
      for (int number = 0; number < 3; number++) {
        var frame = new Frame(picture, 12, 10, number / 3f, number, Shaders.SETTINGS);
        colours.add(Shaders.render(feedback.advance(frame, RenderControl.standard())).get(7, 3));
      }
      return colours.getLast();
    }
  }
}
