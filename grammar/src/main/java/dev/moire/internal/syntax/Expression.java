package dev.moire.internal.syntax;

import java.util.List;
import java.util.Optional;

/** An expression as it was written. */
public sealed interface Expression {
  Span span();

  /** A number. */
  record Literal(Span span, float value) implements Expression {}

  /** A string: a colour, or whatever the parameter that it meets takes. */
  record Text(Span span, Word contents) implements Expression {}

  /** {@code (inner)}. */
  record Group(Span span, Expression inner) implements Expression {}

  /** A name on its own. */
  record Name(Span span, Word name) implements Expression {}

  /** {@code [p, q]}. */
  record Tuple(Span span, List<Expression> elements) implements Expression {}

  /** {@code name(p, q)}. */
  record Call(Span span, Word name, List<Argument> arguments) implements Expression {}

  /** {@code tuple[i, m..n]} or {@code tuple.field}. */
  record Subscript(Span span, Expression tuple, List<Index> indices) implements Expression {}

  /** {@code tag:operand}. */
  record Cast(Span span, Word tag, Expression operand) implements Expression {}

  /** {@code -operand} or {@code !operand}. */
  record Prefix(Span span, Word operator, Expression operand) implements Expression {}

  /** Binary operators applied from left to right; a list, so that a long sum is not a deep tree. */
  record Chain(Span span, Expression first, List<Link> links) implements Expression {}

  /** {@code name = value}, or {@code name += value} with the operator {@code +}. */
  record Assignment(Span span, Word name, Optional<Word> operator, Expression value)
      implements Expression {}

  /** {@code name[i, m..n] = value}. */
  record ElementAssignment(
      Span span, Word name, List<Index> indices, Optional<Word> operator, Expression value)
      implements Expression {}

  /** Two or more steps with semicolons between them. */
  record Sequence(Span span, List<Expression> steps) implements Expression {}

  /** {@code if condition then p else q end}; an {@code elif} is an {@code if} in {@code q}. */
  record If(Span span, Expression condition, Expression then, Optional<Expression> otherwise)
      implements Expression {}

  /** {@code while condition do body end}. */
  record While(Span span, Expression condition, Expression body) implements Expression {}

  /** {@code do body while condition end}. */
  record DoWhile(Span span, Expression body, Expression condition) implements Expression {}

  /** {@code for counter = from .. to do body end}. */
  record For(Span span, Word counter, Expression from, Expression to, Expression body)
      implements Expression {}

  /** {@code break}, {@code continue} or {@code return value}. */
  record Jump(Span span, Word keyword, Optional<Expression> value) implements Expression {}

  /** {@code value} or {@code name := value}. */
  record Argument(Optional<Word> name, Expression value) {}

  /** An operator of a chain and its right operand. */
  record Link(Word operator, Expression operand) {}

  /** What stands between the commas of a subscript. */
  sealed interface Index {}

  /** Letters that stand for an index each. It is the only index of its subscript. */
  record Field(Word letters) implements Index {}

  /** One index. */
  record Single(Expression position) implements Index {}

  /** The whole numbers from {@code first} up to {@code last}. */
  record Range(Span span, double first, double last) implements Index {}
}
