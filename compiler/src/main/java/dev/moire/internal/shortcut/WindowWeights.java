package dev.moire.internal.shortcut;

import static java.util.Objects.requireNonNull;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.program.Levels;
import dev.moire.internal.ssa.Interval;
import dev.moire.internal.ssa.Operation;
import dev.moire.internal.ssa.Operation.Window.Combination;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Turns what a trace has learned of a window's results into the window's table. */
final class WindowWeights {
  private final Trace trace;
  private final Operation.Window window;
  private final int[] slots;

  WindowWeights(Trace trace, Operation.Window window, int[] slots) {
    this.trace = trace;
    this.window = window;
    this.slots = slots;
  }

  /** No channel that a window takes is larger than this. */
  static double range(PixelFormat format) {
    return format == PixelFormat.F32 ? WindowTable.FLOAT_RANGE : 1;
  }

  /** Writes the table for some traced values, and tells what each can be. */
  List<Estimate> write(List<Long> roots) {
    return window.combination() == Combination.SUM ? sums(roots) : extremes(roots);
  }

  /** Whole levels are compared as they are stored, all channels at once. */
  private List<Estimate> extremes(List<Long> roots) {
    boolean greatest = window.combination() == Combination.MAXIMUM;
    Set<Set<Offset>> members = new HashSet<>();
    roots.forEach(
        root -> members.add(trace.members(root, start -> greatest ? start <= 0 : start >= 1)));
    Declined.unless(members.size() == 1);
    Set<Offset> pixels = members.iterator().next();
    int neutral = greatest ? 0 : -1;
    var table = new WindowTable(pixels, trace.bounds(), neutral);
    for (int word = 0; word < window.sampler().format().bytesPerPixel() / Integer.BYTES; word++) {
      table.add(word, Map.of(word, uniform(pixels, 1)), neutral);
    }
    table.copyTo(slots, window.table());
    return Collections.nCopies(roots.size(), new Estimate(Interval.UNIT, 0));
  }

  private List<Estimate> sums(List<Long> roots) {
    List<Trace.Sum> sums = roots.stream().map(trace::sum).toList();
    List<Map<Integer, Map<Offset, Double>>> planes = new ArrayList<>();
    Set<Offset> pixels = new HashSet<>();
    for (Trace.Sum sum : sums) {
      planes.add(byChannel(sum));
      planes.getLast().values().forEach(plane -> pixels.addAll(plane.keySet()));
    }
    Set<Offset> unweighted = new HashSet<>(trace.opaque());
    unweighted.removeAll(pixels);
    pixels.addAll(unweighted);
    var table = new WindowTable(pixels, trace.bounds(), 0);
    if (!trace.opaque().isEmpty()) {
      table.requireOpaque();
    }
    mixIfAlike(table, planes);
    // A pixel with no weight must still be able to make a result NaN.
    planes.getFirst().computeIfAbsent(0, _ -> new HashMap<>()).putAll(uniform(unweighted, 0));
    List<Estimate> estimates = new ArrayList<>();
    for (Trace.Sum sum : sums) {
      int result = estimates.size();
      double roundings =
          table.add(result, planes.get(result), Float.floatToRawIntBits((float) sum.constant()));
      estimates.add(estimate(sum, roundings));
    }
    table.copyTo(slots, window.table());
    return estimates;
  }

  /** Planes hold levels, so the weights take over the division by the full level. */
  private Map<Integer, Map<Offset, Double>> byChannel(Trace.Sum sum) {
    Levels levels = Levels.of(window.sampler().format());
    Map<Integer, Map<Offset, Double>> planes = new TreeMap<>();
    sum.weights()
        .forEach(
            (tap, weight) -> {
              // A float can be infinite, and then even a weight of 0 tells.
              if (weight != 0 || window.sampler().format() == PixelFormat.F32) {
                planes
                    .computeIfAbsent(tap.channel(), _ -> new HashMap<>())
                    .put(tap.offset(), weight * ((double) levels.high() + levels.low()));
              }
            });
    return planes;
  }

  /**
   * If every result takes the channels in one proportion, as those of a grey do, one plane serves.
   */
  private static void mixIfAlike(
      WindowTable table, List<Map<Integer, Map<Offset, Double>>> results) {
    float[] mix = new float[WindowTable.PLANES];
    Set<Integer> channels = results.getFirst().keySet();
    if (channels.isEmpty()) {
      return;
    }
    int first = Collections.min(channels);
    List<Map<Integer, Double>> proportions = new ArrayList<>();
    for (Map<Integer, Map<Offset, Double>> planes : results) {
      Map<Integer, Double> proportion = new HashMap<>();
      planes.forEach(
          (c, plane) ->
              proportion.put(
                  c, table.factor(plane, planes.getOrDefault(first, Map.of())).orElse(Double.NaN)));
      proportions.add(proportion);
      if (table.factor(proportion, proportions.getFirst()).isEmpty()) {
        return;
      }
    }
    proportions.getFirst().forEach((c, share) -> mix[c] = share.floatValue());
    table.mix(mix);
    results.replaceAll(planes -> new HashMap<>(Map.of(0, requireNonNull(planes.get(first)))));
  }

  private Estimate estimate(Trace.Sum sum, double roundings) {
    PixelFormat format = window.sampler().format();
    double least = format == PixelFormat.F32 ? -range(format) : 0;
    double low = sum.constant();
    double high = sum.constant();
    double size = Math.abs(sum.constant());
    for (double weight : sum.weights().values()) {
      low += Math.min(weight * least, weight * range(format));
      high += Math.max(weight * least, weight * range(format));
      size += Math.abs(weight) * range(format);
    }
    return new Estimate(
        new Interval(low - sum.error(), high + sum.error(), false),
        sum.error() + (roundings + 4) * Trace.ROUNDING * size);
  }

  private static Map<Offset, Double> uniform(Set<Offset> pixels, double weight) {
    return pixels.stream().collect(Collectors.toMap(pixel -> pixel, _ -> weight));
  }
}
