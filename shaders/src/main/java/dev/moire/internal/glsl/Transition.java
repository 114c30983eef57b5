package dev.moire.internal.glsl;

import dev.moire.internal.param.Parameter;
import dev.moire.internal.spirv.SpirvModule;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import java.util.List;
import java.util.Map;

/** The convention of gl-transitions: a function from a position to a mixture of two images. */
final class Transition {
  private Transition() {}

  static Filter compile(Source source) throws ScriptException {
    SpirvModule module =
        new GlslText(Shaderc.Role.FRAGMENT)
            .own(
                """
                uniform float progress, ratio;
                uniform sampler2D moire_from, moire_to;
                uniform vec2 moire_uv;
                vec4 getFromColor(vec2 at) { return texture(moire_from, at); }
                vec4 getToColor(vec2 at) { return texture(moire_to, at); }\
                """)
            .users(source)
            .own("void main() { gl_FragColor = transition(moire_uv); }")
            .compile();
    var controls = new Controls();
    controls.clampedImage("from", "moire_from", "The image at the start.");
    controls.clampedImage("to", "moire_to", "The image at the end.");
    controls.slider(
        "progress", Parameter.Kind.FLOAT, 0, 1, 0.5f, "How far the transition has gone.");
    controls.set(
        "ratio", host -> List.of(host.builder().div(host.canvas().get(0), host.canvas().get(1))));
    controls.set("moire_uv", Controls::uv);
    DeclaredUniforms.add(controls, module, source);
    return controls.filter(source, "", Map.of(), host -> controls.colour(module, host, Map.of()));
  }
}
