package dev.moire.internal.plan;

/**
 * How one pixel of a filter reads one of its images.
 *
 * @param many whether it may take more than one sample
 */
public record Reading(Range range, boolean many) {
  public static final Reading NONE = new Reading(Range.NOTHING, false);
  public static final Reading OWN = new Reading(Range.OWN_PIXEL, false);

  /** Where the samples lie. Each includes those before it. */
  public enum Range {
    NOTHING,
    OWN_PIXEL,
    /** At offsets from the pixel that do not grow with its position. */
    NEARBY,
    ANYWHERE;

    Range or(Range other) {
      return compareTo(other) >= 0 ? this : other;
    }
  }

  /** This and then another. */
  Reading and(Reading other) {
    boolean both = range != Range.NOTHING && other.range != Range.NOTHING;
    return new Reading(range.or(other.range), many || other.many || both);
  }

  /** This or another, as on the two sides of a branch. */
  Reading or(Reading other) {
    return new Reading(range.or(other.range), many || other.many);
  }

  /** This for each sample of another, which reads the filter that this is a reading of. */
  Reading within(Reading outer) {
    return range == Range.NOTHING || outer.range == Range.NOTHING ? NONE : or(outer);
  }

  /** Any number of these. */
  Reading repeated() {
    return and(this);
  }

  @Override
  public String toString() {
    return switch (range) {
      case NOTHING -> "not at all";
      case OWN_PIXEL -> many ? "at its own pixel, more than once" : "at its own pixel";
      case NEARBY -> many ? "many times within bounded offsets" : "once at a bounded offset";
      case ANYWHERE -> many ? "many times, anywhere" : "once, anywhere";
    };
  }
}
