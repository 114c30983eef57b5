package dev.moire.internal.builtin;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Every operator and builtin function. */
public final class Builtins {
  private static final List<Overload> ALL = declare();
  private static final Map<String, List<Overload>> BY_NAME = byName();

  private Builtins() {}

  /** The overloads of a name or symbol, in order of resolution; prefix minus is "-". */
  public static List<Overload> named(String name) {
    return Collections.unmodifiableList(BY_NAME.getOrDefault(name, List.of()));
  }

  /** All overloads, in the manual's order. */
  public static List<Overload> all() {
    return ALL;
  }

  private static List<Overload> declare() {
    List<Overload> all = new ArrayList<>();
    Operators.declare(new Section("Operators", all));
    Elementary.declare(new Section("Elementary functions", all));
    Numbers.declare(new Section("Numbers", all));
    VectorMaths.declare(new Section("Vectors and positions", all));
    Colours.declare(new Section("Colours", all));
    Noise.declare(new Section("Noise", all));
    Gamma.declare(new Section("Gamma and beta", all));
    EllipticIntegrals.declare(new Section("Elliptic integrals", all));
    Jacobi.declare(new Section("Jacobi elliptic functions", all));
    Statistic.declare(new Section("Statistics", all));
    Effects.declare(new Section("Images, chance and debugging", all));
    return List.copyOf(all);
  }

  /** Additions go last, so that no call that MathMap accepts changes its meaning. */
  private static Map<String, List<Overload>> byName() {
    Map<String, List<Overload>> byName = new HashMap<>();
    for (Overload overload : ALL) {
      List<Overload> forms = byName.computeIfAbsent(overload.name(), _ -> new ArrayList<>());
      int place = forms.size();
      while (!overload.isAddition() && place > 0 && forms.get(place - 1).isAddition()) {
        place--;
      }
      forms.add(place, overload);
    }
    return byName;
  }
}
