package dev.moire.internal.plan;

import dev.moire.internal.tree.Filter;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * What the planner and the editor's preview know of a filter. It comes from the filter's code and
 * never from its values.
 *
 * @param readings one for each image parameter, in order
 * @param weight about how many instructions it adds to a kernel
 */
public record Summary(List<Reading> readings, Set<Trait> traits, int weight) {
  /** Something that may be true of a filter. */
  public enum Trait {
    /** It uses the time, the number of the frame or {@code rand}. */
    CHANGES_WITH_TIME,
    /** It calls a native filter, {@code render} or {@code layer}. */
    MAKES_STAGES,
    /** It measures in pixels, so a smaller canvas does not show the same picture. */
    COUNTS_PIXELS,
    /** It can tell the size or shape of an image. */
    MEASURES_IMAGES,
    /** It reads its first image as the whole of some other space, as a projection does. */
    PROJECTS,
    /**
     * Its colour depends on the colours of its images at the same pixel, and not on where that is.
     */
    COLOUR_ONLY,
    /** It moves the pixels of an image, and neither changes their colours nor draws any. */
    ONLY_MOVES,
    /** It gives its one image unchanged. */
    IDENTITY
  }

  private static final Map<Filter, Summary> KNOWN =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** Lowering recurses, so the caller needs the stack of one of the engine's threads. */
  public static Summary of(Filter filter) {
    Summary known = KNOWN.get(filter);
    if (known == null) {
      known = new Summariser(filter).summary();
      KNOWN.put(filter, known);
    }
    return known;
  }

  public boolean has(Trait trait) {
    return traits.contains(trait);
  }

  /** The farthest that it reads any image. */
  public Reading.Range range() {
    return readings.stream().map(Reading::range).reduce(Reading.Range.NOTHING, Reading.Range::or);
  }

  /** Whether a pixel costs many samples or a stage. */
  public boolean gathers() {
    return has(Trait.MAKES_STAGES) || readings.stream().anyMatch(Reading::many);
  }
}
