package dev.moire.internal.glsl;

import static dev.moire.internal.ssa.Arithmetic.f32;
import static java.util.Objects.requireNonNull;

import dev.moire.internal.spirv.SpirvModule;
import dev.moire.internal.ssa.Builder;
import dev.moire.internal.ssa.Kind;
import dev.moire.internal.ssa.Op;
import dev.moire.internal.ssa.Statement;
import dev.moire.internal.ssa.Value;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.ShaderCode;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The vertex shader of an ISF file. It runs at the four corners of the canvas, and so once a frame.
 *
 * @param moves whether it names {@code gl_Position}
 */
record VertexShader(SpirvModule module, boolean moves) {
  /** The variable that holds a corner's share of the canvas, and then a pixel's. */
  static final String SHARE = "isf_FragNormCoord";

  private static final String POSITION = "moire_position";

  /** So much of a triangle's size past its edge still counts, which closes the seam between two. */
  private static final double OVERLAP = 1e-5;

  /**
   * What a pixel gets.
   *
   * @param covered a BOOL: whether it lies between the corners
   */
  record Fragment(Map<String, List<Value>> varyings, Value covered) {}

  /** A pixel's shares of two sides of a triangle, and a BOOL for whether it lies inside. */
  private record Hit(Value first, Value second, Value inside) {}

  /** Compiles a source after the declarations that it shares with the fragment shader. */
  static VertexShader compile(GlslText declarations, Source source) throws ScriptException {
    SpirvModule module =
        declarations
            .own("out vec4 " + POSITION + ";\n#define gl_Position " + POSITION)
            .users(source)
            .compile();
    return new VertexShader(module, module.uses(POSITION));
  }

  Fragment run(Controls controls, ShaderCode.Host host, Map<String, List<Value>> inputs) {
    List<Map<String, List<Value>>> corners = new ArrayList<>();
    for (int corner = 0; corner < 4; corner++) {
      int u = corner & 1;
      int v = corner >> 1;
      Map<String, List<Value>> given = new HashMap<>(inputs);
      given.put(SHARE, List.of(f32(u), f32(v)));
      given.put(POSITION, List.of(f32(2 * u - 1), f32(2 * v - 1), f32(0), f32(1)));
      corners.add(controls.run(module, host, given).globals());
    }
    Builder b = host.builder();
    List<Value> uv = Controls.uv(host);
    Hit hit =
        moves
            ? inQuad(b, valuesOf(corners, POSITION), uv)
            : new Hit(uv.get(0), uv.get(1), Value.Constant.of(true));
    Map<String, List<Value>> varyings =
        new HashMap<>(Map.of(SHARE, List.of(hit.first, hit.second)));
    for (SpirvModule.Global global : module.globals()) {
      if (global.storage() == SpirvModule.Storage.OUTPUT) {
        List<Value> scalars = new ArrayList<>();
        while (scalars.size() < global.type().size()) {
          List<Value> at =
              valuesOf(corners, global.name()).stream()
                  .map(value -> value.get(scalars.size()))
                  .toList();
          scalars.add(
              between(
                  b,
                  between(b, at.get(0), at.get(1), hit.first),
                  between(b, at.get(2), at.get(3), hit.first),
                  hit.second));
        }
        varyings.put(global.name(), scalars);
      }
    }
    return new Fragment(varyings, hit.inside);
  }

  private static List<List<Value>> valuesOf(List<Map<String, List<Value>>> corners, String name) {
    return corners.stream().map(corner -> requireNonNull(corner.get(name))).toList();
  }

  /** The corners make two triangles, and the second is drawn over the first. */
  private static Hit inQuad(Builder b, List<List<Value>> corners, List<Value> uv) {
    List<Value> pixel =
        List.of(b.sub(b.mul(uv.get(0), 2), 1), b.sub(b.mul(uv.get(1), 2), 1), f32(0), f32(1));
    Hit lower = inTriangle(b, corners.get(0), corners.get(1), corners.get(2), pixel);
    Hit upper = inTriangle(b, corners.get(3), corners.get(2), corners.get(1), pixel);
    return new Hit(
        b.select(upper.inside, b.sub(f32(1), upper.first), lower.first),
        b.select(upper.inside, b.sub(f32(1), upper.second), lower.second),
        b.or(lower.inside, upper.inside));
  }

  /** Cramer's rule on homogeneous positions gives weights that are right in perspective. */
  private static Hit inTriangle(
      Builder b, List<Value> origin, List<Value> first, List<Value> second, List<Value> pixel) {
    Value whole = determinant(b, origin, first, second);
    List<Value> weights =
        Stream.of(
                determinant(b, first, second, pixel),
                determinant(b, second, origin, pixel),
                determinant(b, origin, first, pixel))
            .map(part -> b.div(part, whole))
            .toList();
    Value sum = weights.stream().reduce(b::add).orElseThrow();
    Value inside = b.gt(weights.stream().reduce(b::min).orElseThrow(), b.mul(b.abs(sum), -OVERLAP));
    return new Hit(b.div(weights.get(1), sum), b.div(weights.get(2), sum), inside);
  }

  /** Of the x, y and w of three positions. */
  private static Value determinant(Builder b, List<Value> p, List<Value> q, List<Value> r) {
    return Stream.of(List.of(0, 1, 3), List.of(1, 3, 0), List.of(3, 0, 1))
        .map(
            axes ->
                b.mul(
                    r.get(axes.get(0)),
                    b.sub(
                        b.mul(p.get(axes.get(1)), q.get(axes.get(2))),
                        b.mul(p.get(axes.get(2)), q.get(axes.get(1))))))
        .reduce(b::add)
        .orElseThrow();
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
}
