package dev.moire.internal.bench;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.catalogue.Entry;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.syntax.Source;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The quality and the cost of automatic sampling and supersampling, over the library's warps. */
final class WarpMeasure {
  private static final Goal QUALITY =
      new Goal("`--sampling auto` on the library's warps that shrink", "38 dB each");
  private static final Goal COST = new Goal("Its time on those", "within 3x of `bilinear`");
  private static final Goal IDLE_COST =
      new Goal("Its time on the warps that shrink nothing", "within 1.15x of `bilinear`");
  private static final Goal ADAPTIVE =
      new Goal("`--supersample auto`", "within 1 dB of `--supersample 4`, in a third of its time");

  private static final Set<String> CATEGORIES = Set.of("conformal", "distort", "projection");

  /** These draw edges of their own, or move by a colour, so their quality needs supersampling. */
  private static final Set<String> DRAWING =
      Set.of("displace", "hyperbolic_tiling", "orbit_trap", "st_map");

  private static final List<String> ADAPTIVE_FILTERS =
      List.of("droste", "hyperbolic_tiling", "mandelbrot");
  private static final Repetition RUNS = new Repetition(0.15, 3, 25);
  private static final RenderSettings AUTO = MoireRenderer.BILINEAR.withSampling(Sampling.AUTO);
  private static final RenderSettings AUTO_EDGES =
      AUTO.withAntialiasing(new Antialiasing.Adaptive());

  /** One filter under one setting. */
  private record Result(double seconds, double decibels) {}

  private final Catalogue library = Catalogue.bundled();
  private final PixelBuffer photo;
  private final Consumer<String> log;

  /** The canvas is as large as the photo. */
  WarpMeasure(PixelBuffer photo, Consumer<String> log) {
    this.photo = photo;
    this.log = log;
  }

  List<Verdict> measure() {
    Map<String, Double> qualities = new TreeMap<>();
    List<Double> costs = new ArrayList<>();
    List<Double> idleCosts = new ArrayList<>();
    for (Entry entry : library.entries()) {
      if (CATEGORIES.contains(entry.category())) {
        List<RenderSettings> settings =
            DRAWING.contains(entry.name())
                ? List.of(MoireRenderer.BILINEAR, AUTO, AUTO_EDGES)
                : List.of(MoireRenderer.BILINEAR, AUTO);
        List<Result> results = run(entry.name(), settings);
        boolean shrinks = results.get(1).decibels != results.get(0).decibels;
        (shrinks ? costs : idleCosts).add(results.get(1).seconds / results.get(0).seconds);
        if (shrinks) {
          qualities.put(entry.name(), results.getLast().decibels);
        }
      }
    }
    return List.of(
        QUALITY.judge(() -> quality(qualities)),
        COST.judge(() -> cost(costs, 3)),
        IDLE_COST.judge(() -> cost(idleCosts, 1.15)),
        ADAPTIVE.judge(this::adaptive));
  }

  private static Goal.Finding quality(Map<String, Double> decibels) {
    Map.Entry<String, Double> least =
        Collections.min(decibels.entrySet(), Map.Entry.comparingByValue());
    return new Goal.Finding(
        "median of %d: %s dB; least: %s %s dB"
            .formatted(
                decibels.size(),
                Figures.of(Statistics.median(decibels.values())),
                least.getKey(),
                Figures.of(least.getValue())),
        least.getValue() >= 38);
  }

  private static Goal.Finding cost(List<Double> ratios, double most) {
    double mean = Statistics.geometricMean(ratios);
    return new Goal.Finding("mean of " + ratios.size() + ": " + Figures.ratio(mean), mean <= most);
  }

  private Goal.Finding adaptive() {
    List<String> parts = new ArrayList<>();
    boolean reached = true;
    for (String name : ADAPTIVE_FILTERS) {
      List<Result> results =
          run(name, List.of(AUTO_EDGES, AUTO.withAntialiasing(new Antialiasing.Grid(4))));
      Result ours = results.getFirst();
      Result grid = results.getLast();
      parts.add(
          "%s %s against %s dB, %s the time"
              .formatted(
                  name,
                  Figures.of(ours.decibels),
                  Figures.of(grid.decibels),
                  Figures.ratio(ours.seconds / grid.seconds)));
      reached &= ours.decibels >= grid.decibels - 1 && ours.seconds <= grid.seconds / 3;
    }
    return new Goal.Finding(String.join("; ", parts), reached);
  }

  private List<Result> run(String name, List<RenderSettings> settings) {
    Source source = library.find(name).orElseThrow().source();
    Picture picture = MoireRenderer.bind(MoireRenderer.check(source, library), List.of(photo));
    List<Result> results = new ArrayList<>();
    try (var supersampler = new MoireRenderer(Level.HOST, MoireRenderer.SUPERSAMPLED);
        PixelBuffer reference = supersampler.image(picture, 0, photo.width(), photo.height());
        PixelBuffer output = PixelBuffer.allocate(photo.width(), photo.height(), PixelFormat.U8)) {
      for (RenderSettings setting : settings) {
        try (var moire = new MoireRenderer(Level.HOST, setting)) {
          double seconds = Statistics.median(moire.time(picture, output, 1, RUNS));
          results.add(new Result(seconds, Agreement.decibels(reference, output)));
        }
      }
    }
    log.accept(
        results.stream()
            .map(
                r ->
                    String.format(
                        Locale.ROOT, "%.1f dB in %s", r.decibels, Figures.duration(r.seconds)))
            .collect(Collectors.joining(", ", name + ": ", "")));
    return results;
  }
}
