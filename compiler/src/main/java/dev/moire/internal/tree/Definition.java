package dev.moire.internal.tree;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.syntax.Source;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Code with parameters: a filter or a function. Two are the same only if they are one object. */
public abstract sealed class Definition permits Filter, UserFunction {
  private final String name;
  private final Source source;
  private final List<Variable> variables;
  private @Nullable Node body;

  Definition(String name, Source source, List<Variable> variables) {
    this.name = name;
    this.source = source;
    this.variables = List.copyOf(variables);
  }

  public String name() {
    return name;
  }

  /** The text that the body's spans point into. */
  public Source source() {
    return source;
  }

  /** The variable that holds each parameter, in order. */
  public List<Variable> variables() {
    return variables;
  }

  public Node body() {
    return requireNonNull(body);
  }

  /** Completes the definition. The body comes late because a filter may call itself. */
  public void define(Node checked) {
    if (body != null) {
      throw new IllegalStateException(name + " already has a body");
    }
    body = checked;
  }
}
