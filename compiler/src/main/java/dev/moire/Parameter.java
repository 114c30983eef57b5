package dev.moire;

import dev.moire.internal.param.SettingText;
import java.util.List;
import java.util.Optional;

/** A parameter as its filter declares it. */
public final class Parameter {
  /** The declared type. Later releases may add more. */
  public enum Kind {
    INT,
    FLOAT,
    BOOL,
    CHOICE,
    COLOR,
    POINT,
    CURVE,
    GRADIENT,
    IMAGE
  }

  private final dev.moire.internal.param.Parameter declared;

  Parameter(dev.moire.internal.param.Parameter declared) {
    this.declared = declared;
  }

  public String name() {
    return declared.name();
  }

  public Kind kind() {
    return Kind.valueOf(declared.kind().name());
  }

  /** The doc string, or the empty string. */
  public String doc() {
    return declared.doc();
  }

  /** The low end of a slider for an {@code int} or a {@code float}. Values are not clamped. */
  public float lower() {
    return declared.lower();
  }

  /** The high end of that slider. */
  public float upper() {
    return declared.upper();
  }

  /** The names of a {@code choice}; empty for other kinds. */
  public List<String> choices() {
    return List.copyOf(declared.choices());
  }

  /** The default as {@link Render#set(String, String)} takes it; an image has none. */
  public Optional<String> defaultValue() {
    return declared.initial().map(value -> SettingText.format(declared, value));
  }

  /** The type and the name, such as {@code float angle}. */
  @Override
  public String toString() {
    return declared.typeName() + " " + name();
  }
}
