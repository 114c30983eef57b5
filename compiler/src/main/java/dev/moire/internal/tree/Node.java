package dev.moire.internal.tree;

import dev.moire.internal.builtin.BuiltinVariable;
import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.builtin.Overload;
import dev.moire.internal.builtin.Type;
import dev.moire.internal.param.Setting;
import dev.moire.internal.syntax.Span;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A checked expression. Operands are evaluated in the order of the record's components. */
public sealed interface Node {
  Type type();

  Span span();

  /** The operands, in the order of their evaluation. */
  default List<Node> children() {
    return switch (this) {
      case Literal _, Read _, ReadBuiltin _, Table _, Shader _, Passes _ -> List.of();
      case Tuple n -> n.elements();
      case Retag n -> List.of(n.operand());
      case Subscript n -> concat(List.of(n.tuple()), n.indices());
      case Assign n -> List.of(n.value());
      case AssignElements n -> concat(List.of(n.value()), n.indices());
      case Sequence n -> n.steps();
      case If n -> concat(List.of(n.condition(), n.then()), n.otherwise().stream().toList());
      case While n -> List.of(n.condition(), n.body());
      case Block n -> List.of(n.body());
      case Leave n -> List.of(n.value());
      case Apply n -> n.arguments();
      case Call n -> n.arguments();
      case Lookup n -> List.of(n.table(), n.position());
      case Graded n -> List.of(n.table(), n.colour());
      case Closure n -> n.arguments();
      case Native n -> n.arguments();
      case Sample n -> concat(List.of(n.image(), n.position()), n.time().stream().toList());
    };
  }

  private static List<Node> concat(List<Node> first, List<Node> second) {
    List<Node> all = new ArrayList<>(first);
    all.addAll(second);
    return all;
  }

  /** A number. */
  record Literal(Type type, Span span, float value) implements Node {}

  /** The value of a variable or parameter; zeros if its assignment has not run. */
  record Read(Type type, Span span, Variable variable) implements Node {}

  /** The value of a built-in name. */
  record ReadBuiltin(Type type, Span span, BuiltinVariable variable) implements Node {}

  /** A curve or gradient that the script spells out, or that a parameter has by default. */
  record Table(Type type, Span span, Setting setting) implements Node {}

  /** The elements of some tuples, one after another. */
  record Tuple(Type type, Span span, List<Node> elements) implements Node {}

  /** The operand under another tag. */
  record Retag(Type type, Span span, Node operand) implements Node {}

  /** Elements picked by scalar indices; a range is spelled out as literals. */
  record Subscript(Type type, Span span, Node tuple, List<Node> indices) implements Node {}

  /** Stores a whole value. */
  record Assign(Type type, Span span, Variable variable, Node value) implements Node {}

  /** Stores one element of the value at each index. */
  record AssignElements(Type type, Span span, Variable variable, Node value, List<Node> indices)
      implements Node {}

  /** Steps in order; the value is the last one's. */
  record Sequence(Type type, Span span, List<Node> steps) implements Node {}

  /** A choice; a missing {@code else} gives zeros. */
  record If(Type type, Span span, Node condition, Node then, Optional<Node> otherwise)
      implements Node {}

  /**
   * A loop that tests first. {@code for} becomes assignments and this; {@code do p while c} is
   * {@code while (p; c) do 0}.
   */
  record While(Type type, Span span, Node condition, Node body) implements Node {}

  /** The value of its body, or of the {@link Leave} with its label that ends the body early. */
  record Block(Type type, Span span, Label label, Node body) implements Node {}

  /**
   * {@code return}, {@code break} or {@code continue}. Between it and its block lie only steps,
   * branches, loops and other blocks.
   */
  record Leave(Type type, Span span, Label label, Node value) implements Node {}

  /** An operator or builtin function. */
  record Apply(Type type, Span span, Overload overload, List<Node> arguments) implements Node {}

  /** A call of a {@code function}. */
  record Call(Type type, Span span, UserFunction function, List<Node> arguments) implements Node {}

  /** A curve's or gradient's entry at a scalar. */
  record Lookup(Type type, Span span, Node table, Node position) implements Node {}

  /** A colour mapped through the lookup table that an image holds. */
  record Graded(Type type, Span span, Node table, Node colour) implements Node {}

  /** A filter with an argument for each parameter, not yet converted to its kind: an image. */
  record Closure(Type type, Span span, Filter filter, List<Node> arguments) implements Node {}

  /** The same for a native filter. */
  record Native(Type type, Span span, NativeFilter filter, List<Node> arguments) implements Node {}

  /** An image's colour at an {@code xy:2} position; {@code ra:2} has gone through {@code toXY}. */
  record Sample(Type type, Span span, Node image, Node position, Optional<Node> time)
      implements Node {}

  /** The whole body of a filter that is a shader with one pass. */
  record Shader(Type type, Span span, ShaderCode code) implements Node {}

  /** The same for one with several. */
  record Passes(Type type, Span span, List<ShaderPass> passes) implements Node {}
}
