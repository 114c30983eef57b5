package dev.moire.internal.job;

import dev.moire.internal.param.Parameter;
import dev.moire.internal.tree.Filter;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** A checked filter of a chain. A parameter that has no binding takes its default or an image. */
public record Link(Filter filter, Map<String, Binding> bindings) {
  public Link {
    bindings = Map.copyOf(bindings);
  }

  /** The image parameters that have no binding, in order. */
  public List<Parameter> openImages() {
    List<Parameter> open = new ArrayList<>();
    for (Parameter parameter : filter.parameters()) {
      if (parameter.kind() == Parameter.Kind.IMAGE && !bindings.containsKey(parameter.name())) {
        open.add(parameter);
      }
    }
    return open;
  }
}
