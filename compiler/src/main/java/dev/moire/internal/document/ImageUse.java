package dev.moire.internal.document;

import dev.moire.internal.param.Parameter;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Reach;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;

/** What a document's steps do with its images, as far as that decides how they are prepared. */
final class ImageUse {
  /** The library's helpers for panoramas. A filter that calls one reads, or draws, a sphere. */
  private static final String READS_SPHERE = "panorama_sample";

  private static final String DRAWS_SPHERE = "panorama_direction";

  /**
   * The editor binds a document at each move of a slider, and walking its scripts is most of that.
   */
  private static final Map<Filter, Set<String>> CALLS =
      Collections.synchronizedMap(new WeakHashMap<>());

  private final Set<ImageRef> colour = new HashSet<>();
  private final Set<ImageRef> data = new HashSet<>();
  private final Set<ImageRef> spheres = new HashSet<>();
  private boolean drawsSphere;

  ImageUse(List<BoundStep> nodes) {

    List<Optional<ImageRef>> origins = new ArrayList<>();
    for (BoundStep node : nodes) {
      Optional<ImageRef> origin = Optional.empty();
      for (int i = node.operands().size() - 1; i >= 0; i--) {
        if (node.operands().get(i) instanceof Operand.Image(ImageRef image)) {
          origin = Optional.of(image);
          (isData(node.filter().parameters().get(i)) ? data : colour).add(image);
        } else if (node.operands().get(i) instanceof Operand.Result(int before)) {
          origin = origins.get(before);
        }
      }
      Set<String> called = functionsOf(node.filter());
      drawsSphere |= called.contains(DRAWS_SPHERE);
      boolean projects = called.contains(READS_SPHERE) || called.contains(DRAWS_SPHERE);
      if (projects) {
        origin.ifPresent(spheres::add);
      }
      origins.add(projects ? Optional.empty() : origin);
    }
  }

  static boolean isData(Parameter parameter) {
    String name = parameter.name();
    return parameter.role() == Parameter.Role.LUT
        || name.equals("map")
        || name.equals("mask")
        || name.endsWith("_map")
        || name.endsWith("_mask");
  }

  private static Set<String> functionsOf(Filter filter) {
    return CALLS.computeIfAbsent(filter, ImageUse::findFunctions);
  }

  private static Set<String> findFunctions(Filter filter) {
    Set<String> names = new HashSet<>();
    for (var node : Reach.nodes(List.of(filter))) {
      if (node instanceof dev.moire.internal.tree.Node.Call call) {
        names.add(call.function().name());
      }
    }
    return names;
  }

  static boolean readsSphere(Filter filter) {
    return functionsOf(filter).contains(READS_SPHERE);
  }

  static boolean drawsSphere(Filter filter) {
    return functionsOf(filter).contains(DRAWS_SPHERE);
  }

  /** Whether any step draws a panorama. */
  boolean drawsSphere() {
    return drawsSphere;
  }

  /** Whether only lookup tables, and parameters whose names say maps or masks, read an image. */
  boolean isData(ImageRef image) {
    return data.contains(image) && !colour.contains(image);
  }

  /** Whether an image is the first of a filter for panoramas, or of the steps that lead to one. */
  boolean reachesSphere(ImageRef image) {
    return spheres.contains(image);
  }
}
