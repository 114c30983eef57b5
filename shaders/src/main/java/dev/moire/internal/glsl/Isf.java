package dev.moire.internal.glsl;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static dev.moire.internal.ssa.Arithmetic.i32;
import static java.util.Objects.requireNonNull;

import dev.moire.internal.check.Library;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.spirv.SpirvModule;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.ssa.Value.Constant;
import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.syntax.Span;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.ShaderCode;
import dev.moire.internal.tree.ShaderPass;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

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

  private static final String POSITION = "isf_FragNormCoord";

  private final Source source;
  private final IsfHeader header;
  private final SpirvModule fragment;
  private final Optional<SpirvModule> vertex;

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

  private Optional<SpirvModule> vertexShader(Library library) throws ScriptException {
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
    int moves = GlslText.withoutComments(found.get().text()).indexOf("gl_Position");
    if (moves >= 0) {
      throw new ScriptException(
          Diagnostic.error(
              found.get(),
              new Span(moves, moves + "gl_Position".length()),
              "a vertex shader may pass on values, but may not move the corners",
              ""));
    }
    return Optional.of(text(Shaderc.Role.VERTEX).users(found.get()).compile());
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
      vertex.ifPresent(module -> inputs.putAll(varyings(controls, module, host, inputs)));
      inputs.put(POSITION, Controls.uv(host));
      List<Value> colour = controls.colour(fragment, host, inputs);
      return pass.floats() || pass.target().isEmpty()
          ? colour
          : colour.stream().map(c -> host.builder().clamp(c, 0, 1)).toList();
    };
  }

  /** Runs the vertex shader at the four corners, and interpolates what it passes on. */
  private static Map<String, List<Value>> varyings(
      Controls controls,
      SpirvModule module,
      ShaderCode.Host host,
      Map<String, List<Value>> inputs) {
    List<Map<String, List<Value>>> corners = new ArrayList<>();
    for (int corner = 0; corner < 4; corner++) {
      Map<String, List<Value>> given = new HashMap<>(inputs);
      given.put(POSITION, List.of(f32(corner & 1), f32(corner >> 1)));
      corners.add(controls.run(module, host, given).globals());
    }
    Builder b = host.builder();
    List<Value> uv = Controls.uv(host);
    Map<String, List<Value>> varyings = new HashMap<>();
    for (SpirvModule.Global global : module.globals()) {
      if (global.storage() == SpirvModule.Storage.OUTPUT) {
        List<Value> scalars = new ArrayList<>();
        while (scalars.size() < global.type().size()) {
          List<Value> at =
              corners.stream()
                  .map(corner -> requireNonNull(corner.get(global.name())).get(scalars.size()))
                  .toList();
          scalars.add(
              between(
                  b,
                  between(b, at.get(0), at.get(1), uv.get(0)),
                  between(b, at.get(2), at.get(3), uv.get(0)),
                  uv.get(1)));
        }
        varyings.put(global.name(), scalars);
      }
    }
    return varyings;
  }

  /** What is computed alike at both ends does not vary, so a column stays apart from a row. */
  private static Value between(Builder b, Value first, Value second, Value share) {
    return first.kind() != Kind.F32 || areAlike(b, first, second, new HashSet<>())
        ? first
        : b.add(first, b.mul(b.sub(second, first), share));
  }

  private static boolean areAlike(Builder b, Value first, Value second, Set<List<Value>> seen) {
    if (first.equals(second) || !seen.add(List.of(first, second))) {
      return true;
    }
    Statement.Instruction p = b.definition(first).orElse(null);
    Statement.Instruction q = b.definition(second).orElse(null);
    return p != null
        && q != null
        && p.operation() instanceof Op
        && p.operation().equals(q.operation())
        && IntStream.range(0, p.operands().size())
            .allMatch(i -> areAlike(b, p.operand(i), q.operand(i), seen));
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
