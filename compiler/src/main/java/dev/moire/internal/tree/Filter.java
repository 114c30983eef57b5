package dev.moire.internal.tree;

import dev.moire.internal.builtin.Meaning;
import dev.moire.internal.builtin.Type;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.syntax.Source;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A checked filter, from a script or a composition. */
public final class Filter extends Definition {
  private final String doc;
  private volatile @Nullable List<Setting> tables;
  private volatile @Nullable Boolean readsPrevious;
  private final CoordinateSystem system;
  private final List<Parameter> parameters;

  private final Map<String, Path> imports;

  public Filter(
      String name, Source source, String doc, CoordinateSystem system, List<Parameter> parameters) {
    this(name, source, doc, system, parameters, Map.of());
  }

  /**
   * A filter with a file for some image parameters, which they take unless they are given another.
   */
  public Filter(
      String name,
      Source source,
      String doc,
      CoordinateSystem system,
      List<Parameter> parameters,
      Map<String, Path> imports) {
    super(name, source, parameters.stream().map(p -> new Variable(p.name(), typeOf(p))).toList());
    this.doc = doc;
    this.imports = Map.copyOf(imports);
    this.system = system;
    this.parameters = List.copyOf(parameters);
  }

  /** The type that a parameter has in the body. */
  public static Type typeOf(Parameter parameter) {
    return switch (parameter.kind()) {
      case INT, FLOAT, BOOL, CHOICE -> Type.NUMBER;
      case COLOR -> Type.RGBA;
      case POINT -> Type.XY;
      case CURVE -> Type.CURVE;
      case GRADIENT -> Type.GRADIENT;
      case IMAGE -> Type.IMAGE;
    };
  }

  /** The curves and gradients that its code, and the code that it calls, spells out. */
  public List<Setting> tables() {
    List<Setting> known = tables;
    if (known == null) {
      known =
          Reach.nodes(List.of(this)).stream()
              .filter(Node.Table.class::isInstance)
              .map(node -> ((Node.Table) node).setting())
              .distinct()
              .toList();
      tables = known;
    }
    return known;
  }

  /** Whether its code, or the code that it calls, reads the frame before. */
  public boolean readsPrevious() {
    Boolean known = readsPrevious;
    if (known == null) {
      known =
          Reach.nodes(List.of(this)).stream()
                  .anyMatch(
                      node ->
                          node instanceof Node.Apply apply
                              && apply.overload().meaning() == Meaning.Special.PREVIOUS)
              || passes().stream().anyMatch(ShaderPass::persistent);
      readsPrevious = known;
    }
    return known;
  }

  /** The doc string, or the empty string. */
  public String doc() {
    return doc;
  }

  public CoordinateSystem system() {
    return system;
  }

  public List<Parameter> parameters() {
    return parameters;
  }

  public Map<String, Path> imports() {
    return imports;
  }

  public boolean isShader() {
    return body() instanceof Node.Shader || body() instanceof Node.Passes;
  }

  /** Those of a shader that has several; else none. */
  public List<ShaderPass> passes() {
    return body() instanceof Node.Passes all ? all.passes() : List.of();
  }
}
