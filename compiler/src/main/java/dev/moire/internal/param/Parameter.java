package dev.moire.internal.param;

import java.util.List;
import java.util.Locale;
import java.util.Optional;

/**
 * A declared parameter of a filter.
 *
 * @param system the view of an image parameter; the default one for other kinds
 * @param lower the low end of a slider, for {@code int} and {@code float}; values are not clamped
 * @param choices the names to choose from; empty for other kinds
 * @param initial the value if none is given; empty only for an image
 * @param doc the doc string, or the empty string
 */
public record Parameter(
    String name,
    Kind kind,
    CoordinateSystem system,
    float lower,
    float upper,
    List<String> choices,
    Optional<Setting> initial,
    String doc,
    Role role) {
  /** What an image parameter holds. Whatever that is, it is given as images are. */
  public enum Role {
    IMAGE,
    /** A colour lookup table. */
    LUT,
    /** Any number of images. */
    IMAGES
  }

  /** Any parameter but a table or a list of images. */
  public Parameter(
      String name,
      Kind kind,
      CoordinateSystem system,
      float lower,
      float upper,
      List<String> choices,
      Optional<Setting> initial,
      String doc) {
    this(name, kind, system, lower, upper, choices, initial, doc, Role.IMAGE);
  }

  /** The word that declares it. */
  public String typeName() {
    return kind == Kind.IMAGE ? role.name().toLowerCase(Locale.ROOT) : kind.spelling();
  }

  /** The declared type. */
  public enum Kind {
    INT,
    FLOAT,
    BOOL,
    CHOICE,
    COLOR,
    POINT,
    CURVE,
    GRADIENT,
    IMAGE;

    /** The word that declares it. */
    public String spelling() {
      return name().toLowerCase(Locale.ROOT);
    }
  }
}
