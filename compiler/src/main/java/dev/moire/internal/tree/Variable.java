package dev.moire.internal.tree;

import dev.moire.internal.builtin.Type;

/** A variable or parameter. Two are the same only if they are one object. */
public final class Variable {
  private final String name;
  private final Type type;

  /** The name is empty for a temporary that the script does not spell. */
  public Variable(String name, Type type) {
    this.name = name;
    this.type = type;
  }

  public String name() {
    return name;
  }

  public Type type() {
    return type;
  }
}
