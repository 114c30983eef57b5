package dev.moire.internal.tree;

import dev.moire.internal.builtin.BuiltinVariable;
import dev.moire.internal.builtin.NativeFilter;
import dev.moire.internal.builtin.Overload;
import dev.moire.internal.builtin.Type;
import dev.moire.internal.syntax.Span;
import java.util.List;
import java.util.Optional;

/** A checked expression. Operands are evaluated in the order of the record's components. */
public sealed interface Node {
  Type type();

  Span span();

  /** A number. */
  record Literal(Type type, Span span, float value) implements Node {}

  /** The value of a variable or parameter; zeros if its assignment has not run. */
  record Read(Type type, Span span, Variable variable) implements Node {}

  /** The value of a built-in name. */
  record ReadBuiltin(Type type, Span span, BuiltinVariable variable) implements Node {}

  /** A tuple of scalars. */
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

  /** An operator or builtin function. */
  record Apply(Type type, Span span, Overload overload, List<Node> arguments) implements Node {}

  /** A call of a {@code function}. */
  record Call(Type type, Span span, UserFunction function, List<Node> arguments) implements Node {}

  /** A curve's or gradient's entry at a scalar. */
  record Lookup(Type type, Span span, Node table, Node position) implements Node {}

  /** A filter with an argument for each parameter, not yet converted to its kind: an image. */
  record Closure(Type type, Span span, Filter filter, List<Node> arguments) implements Node {}

  /** The same for a native filter. */
  record Native(Type type, Span span, NativeFilter filter, List<Node> arguments) implements Node {}

  /** An image's colour at an {@code xy:2} position; {@code ra:2} has gone through {@code toXY}. */
  record Sample(Type type, Span span, Node image, Node position, Optional<Node> time)
      implements Node {}
}
