package dev.moire.internal.tree;

import dev.moire.internal.builtin.Type;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.syntax.Source;
import java.util.List;

/** A checked filter, from a script or a composition. */
public final class Filter extends Definition {
  private final String doc;
  private final CoordinateSystem system;
  private final List<Parameter> parameters;

  public Filter(
      String name, Source source, String doc, CoordinateSystem system, List<Parameter> parameters) {
    super(name, source, parameters.stream().map(p -> new Variable(p.name(), typeOf(p))).toList());
    this.doc = doc;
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
}
