package dev.moire.internal.spark;

import dev.moire.internal.job.Timeline;
import dev.moire.internal.job.TimelineRequest;
import java.io.Serializable;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** What a batch takes of each clip, in a form that can travel; what was not given is null. */
record ShippedRequest(
    @Nullable Double rate,
    Timeline.@Nullable Course course,
    @Nullable Double start,
    @Nullable Double duration,
    boolean moment)
    implements Serializable {
  static ShippedRequest of(TimelineRequest request) {
    return new ShippedRequest(
        boxed(request.rate()),
        request.course().orElse(null),
        boxed(request.start()),
        boxed(request.duration()),
        request.moment());
  }

  TimelineRequest request() {
    return new TimelineRequest(
        OptionalInt.empty(),
        optional(rate),
        Optional.ofNullable(course),
        optional(start),
        optional(duration),
        moment);
  }

  private static @Nullable Double boxed(OptionalDouble value) {
    return value.isPresent() ? value.getAsDouble() : null;
  }

  private static OptionalDouble optional(@Nullable Double value) {
    return value == null ? OptionalDouble.empty() : OptionalDouble.of(value);
  }
}
