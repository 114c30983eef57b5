package dev.moire.internal.glsl;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;

import dev.moire.internal.check.Library;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.spirv.SpirvModule;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.ShaderCode;
import dev.moire.internal.tree.ShaderPass;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The convention of ISF: a header, a {@code main} that runs once for each pass, and perhaps a
 * vertex shader.
 */
final class Isf {
  private static final String UNIFORMS =
      """
      uniform int PASSINDEX, FRAMEINDEX;
      uniform float TIME, TIMEDELTA;
      uniform vec2 RENDERSIZE, isf_FragNormCoord;
      uniform vec4 DATE;
      #define vv_FragNormCoord isf_FragNormCoord
      #define isf_FragCoord floor(isf_FragNormCoord * RENDERSIZE)
      #define vv_vertShaderInit isf_vertShaderInit
      void isf_vertShaderInit() {}
      vec2 IMG_SIZE(sampler2D image) { return vec2(textureSize(image, 0)); }
      vec4 IMG_NORM_PIXEL(sampler2D image, vec2 at) { return textureLod(image, at, 0.0); }
      vec4 IMG_PIXEL(sampler2D image, vec2 at) { return IMG_NORM_PIXEL(image, at / IMG_SIZE(image)); }
      vec4 IMG_THIS_PIXEL(sampler2D image) { return IMG_NORM_PIXEL(image, isf_FragNormCoord); }
      vec4 IMG_THIS_NORM_PIXEL(sampler2D image) { return IMG_THIS_PIXEL(image); }\
      """;

  private final Source source;
  private final IsfHeader header;
  private final SpirvModule fragment;
  private final Optional<VertexShader> vertex;

  private Isf(Source source, Library library) throws ScriptException {
    this.source = source;
    this.header = IsfHeader.read(source);
    this.fragment = text(Shaderc.Role.FRAGMENT).users(source).compile();
    this.vertex = vertexShader(library);
    if (vertex.isEmpty()) {
      for (SpirvModule.Global global : fragment.globals()) {
        if (global.storage() == SpirvModule.Storage.INPUT
            && !global.name().startsWith("gl_")
            && fragment.uses(global.name())) {
          throw GlslText.refusal(
              source,
              Diagnostic.quote(global.name()) + " comes from a vertex shader, and there is none",
              "put the .vs file of the same name beside this one");
        }
      }
    }
  }

  static Filter compile(Source source, Library library) throws ScriptException {
    return new Isf(source, library).filter();
  }

  private GlslText text(Shaderc.Role role) {
    return new GlslText(role).own(UNIFORMS).own(header.declarations());
  }

  private Optional<VertexShader> vertexShader(Library library) throws ScriptException {
    Optional<Source> found;
    try {
      found = library.companion(source, "vs");
    } catch (IOException e) {
      throw GlslText.refusal(
          source, "its vertex shader cannot be read: " + ImageException.describe(e), "");
    }
    if (found.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(VertexShader.compile(text(Shaderc.Role.VERTEX), found.get()));
  }

  private Filter filter() throws ScriptException {
    Controls controls = header.controls;
    controls.set("RENDERSIZE", ShaderCode.Host::canvas);
    controls.set("TIME", host -> List.of(host.seconds()));
    controls.set("TIMEDELTA", host -> List.of(Controls.frameLength(host)));
    controls.set("FRAMEINDEX", host -> List.of(host.frame()));
    controls.set("DATE", host -> List.of(f32(2000), f32(1), f32(1), host.seconds()));
    List<String> targets = header.targets();
    if (targets.isEmpty()) {
      return controls.filter(
          source, header.doc, header.imports, code(controls, header.passes.size() - 1));
    }
    Controls withBuffers = controls.copy();
    targets.forEach(target -> withBuffers.clampedImage(target, target, ""));
    List<ShaderPass> passes = new ArrayList<>();
    for (int i = 0; i < header.passes.size(); i++) {
      IsfHeader.Pass pass = header.passes.get(i);
      if (!pass.target().isEmpty()) {
        passes.add(
            new ShaderPass(
                withBuffers.filter(source, "", Map.of(), code(withBuffers, i)),
                targets.indexOf(pass.target()),
                pass.persistent(),
                extent(pass)));
      }
    }
    String last = header.passes.getLast().target();
    var shown =
        new ShaderCode.Texture(controls.parameters().size() + targets.indexOf(last), false, false);
    ShaderCode output =
        last.isEmpty()
            ? code(withBuffers, header.passes.size() - 1)
            : host -> host.sample(shown, Controls.uv(host), f32(0));
    passes.add(
        new ShaderPass(
            withBuffers.filter(source, "", Map.of(), output), 0, false, ShaderPass.Extent.CANVAS));
    return controls.filter(source, header.doc, header.imports, passes);
  }

  /** A buffer that is not of floats holds 0 to 1, though more finely than in 8 bits. */
  private ShaderCode code(Controls controls, int index) {
    IsfHeader.Pass pass = header.passes.get(index);
    return host -> {
      Map<String, List<Value>> inputs = new HashMap<>();
      inputs.put("PASSINDEX", List.of(i32(index)));
      VertexShader.Fragment pixel =
          vertex
              .map(shader -> shader.run(controls, host, inputs))
              .orElseGet(
                  () ->
                      new VertexShader.Fragment(
                          Map.of(VertexShader.SHARE, Controls.uv(host)), Constant.of(true)));
      inputs.putAll(pixel.varyings());
      List<Value> colour =
          controls.colour(fragment, host, inputs).stream()
              .map(c -> host.builder().select(pixel.covered(), c, f32(0)))
              .toList();
      return pass.floats() || pass.target().isEmpty()
          ? colour
          : colour.stream().map(c -> host.builder().clamp(c, 0, 1)).toList();
    };
  }

  /** The expressions are compiled as a shader too, and run on constants. */
  private ShaderPass.Extent extent(IsfHeader.Pass pass) throws ScriptException {
    if (pass.size().isEmpty()) {
      return ShaderPass.Extent.CANVAS;
    }
    var text =
        new Source(
            source.name() + " (the size of " + pass.target() + ")",
            "void main() { gl_FragColor.xy = vec2(" + pass.size().get() + "); }");
    SpirvModule module = text(Shaderc.Role.FRAGMENT).users(text).compile();
    return (canvas, values) ->
        header.controls.colour(module, new ConstantHost(canvas, values), Map.of()).stream()
            .limit(2)
            .map(side -> side instanceof Constant known ? (float) known.value() : 1)
            .toList();
  }
}
