package dev.moire.internal.glsl;

import static dev.moire.internal.ssa.Arithmetic.f32;

import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.spirv.SamplerBinding;
import dev.moire.internal.spirv.SpirvModule;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.ShaderCode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * The convention of Shadertoy: a function {@code mainImage}, four channels and an opaque result.
 */
final class Shadertoy {
  static final int CHANNELS = 4;

  private static final String UNIFORMS =
      """
      #define HW_PERFORMANCE 1
      #define iGlobalTime iTime
      uniform vec3 iResolution, iChannelResolution[4];
      uniform float iTime, iTimeDelta, iFrameRate, iSampleRate, iChannelTime[4];
      uniform int iFrame;
      uniform vec4 iMouse, iDate;\
      """;

  private Shadertoy() {}

  /** A text alone. Each channel that it reads is an input, which tiles the plane. */
  static Filter compile(Source source) throws ScriptException {
    SpirvModule module = module(List.of(source));
    var controls = new Controls();
    Map<Integer, SamplerBinding> channels = new HashMap<>();
    for (int i = 0; i < CHANNELS; i++) {
      if (module.uses(channel(i))) {
        var texture = new ShaderCode.Texture(controls.image(channel(i), ""), false, true);
        channels.put(i, new SamplerBinding(texture, false, false));
      }
    }
    setUniforms(controls);
    bind(controls, channels);
    DeclaredUniforms.add(controls, module, source);
    return controls.filter(
        source, "", Map.of(), host -> opaque(controls.colour(module, host, Map.of())));
  }

  /** Compiles a tab, after the common one if there is one. */
  static SpirvModule module(List<Source> tabs) throws ScriptException {
    try {
      return text(tabs, "uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;").compile();
    } catch (ScriptException refusal) {
      Diagnostic first = refusal.diagnostics().getFirst();
      if (first.message().matches("'texture\\w*': no matching overloaded.*")
          && readsCube(tabs, first)) {
        throw new ScriptException(
            Diagnostic.error(
                first.source(),
                first.span(),
                "this reads a channel in three dimensions; cube-map and volume inputs are not"
                    + " supported",
                ""));
      }
      throw refusal;
    }
  }

  /** Whether an error goes away if every channel can be read by a direction too. */
  private static boolean readsCube(List<Source> tabs, Diagnostic error) {
    try {
      text(
              tabs,
              """
              uniform sampler2D iChannel0, iChannel1, iChannel2, iChannel3;
              vec4 texture(sampler2D cube, vec3 direction) { return vec4(0); }
              vec4 texture(sampler2D cube, vec3 direction, float bias) { return vec4(0); }
              vec4 textureLod(sampler2D cube, vec3 direction, float level) { return vec4(0); }\
              """)
          .compile();
      return true;
    } catch (ScriptException again) {
      return !again.diagnostics().contains(error);
    }
  }

  private static GlslText text(List<Source> tabs, String channels) {
    GlslText text = new GlslText(Shaderc.Role.FRAGMENT).own(UNIFORMS).own(channels);
    tabs.forEach(text::users);
    return text.own("void main() { mainImage(gl_FragColor, vec2(gl_FragCoord)); }");
  }

  static String channel(int number) {
    return "iChannel" + number;
  }

  /**
   * Adds the mouse, and sets what is the same in every tab. The date is fixed, so renders repeat.
   */
  static void setUniforms(Controls controls) {
    int mouse =
        controls.add(
            "iMouse",
            Parameter.Kind.POINT,
            new Setting.Point(0, 0),
            "Where the mouse is held down, in pixels from the bottom left corner.");
    controls.set("iMouse", host -> Stream.of(0, 1, 0, 1).map(host.numbers(mouse)::get).toList());
    controls.set("iResolution", host -> withDepth(host.canvas()));
    controls.set("iTime", host -> List.of(host.seconds()));
    controls.set("iChannelTime", host -> Collections.nCopies(CHANNELS, host.seconds()));
    controls.set("iTimeDelta", host -> List.of(Controls.frameLength(host)));
    controls.set(
        "iFrameRate", host -> List.of(host.builder().div(f32(1), Controls.frameLength(host))));
    controls.set("iFrame", host -> List.of(host.frame()));
    controls.set("iDate", host -> List.of(f32(2000), f32(0), f32(1), host.seconds()));
    controls.set("iSampleRate", 44_100);
  }

  /** A channel that is not among these reads zeros, and has the size of the canvas. */
  static void bind(Controls controls, Map<Integer, SamplerBinding> channels) {
    channels.forEach((number, channel) -> controls.bind(channel(number), channel));
    controls.set(
        "iChannelResolution",
        host -> {
          List<Value> sizes = new ArrayList<>();
          for (int i = 0; i < CHANNELS; i++) {
            SamplerBinding channel = channels.get(i);
            sizes.addAll(
                withDepth(
                    channel == null ? host.canvas() : host.size(channel.texture().parameter())));
          }
          return sizes;
        });
  }

  static List<Value> opaque(List<Value> colour) {
    return List.of(colour.get(0), colour.get(1), colour.get(2), f32(1));
  }

  private static List<Value> withDepth(List<Value> size) {
    return List.of(size.get(0), size.get(1), f32(1));
  }
}
