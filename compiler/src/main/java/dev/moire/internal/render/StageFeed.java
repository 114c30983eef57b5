package dev.moire.internal.render;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.program.Binding;
import dev.moire.internal.program.Limits;
import dev.moire.internal.program.Program;
import dev.moire.internal.program.SiteReader;
import dev.moire.internal.program.StatisticQuery;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.Stage;
import dev.moire.internal.scene.Viewport;
import dev.moire.internal.stage.Strip;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Gives one run of a kernel the stages that it reads. Where it can, it waits until the frame's
 * slice has said which those are, and then asks for only the rows that each strip of the output
 * reads.
 */
final class StageFeed implements AutoCloseable {
  private final Kernel kernel;
  private final Binding binding;
  private final RasterTable rasters;
  private final Stages stages;
  private final Set<Binding.Entry> shownWhole = ConcurrentHashMap.newKeySet();
  private final Map<Binding.Entry, Stage> streamed = new LinkedHashMap<>();
  private final Set<Stage> reductions = ConcurrentHashMap.newKeySet();
  private final List<Band> lent = new ArrayList<>();
  private int[] frameSlots = {};

  StageFeed(Kernel kernel, Binding binding, RasterTable rasters, Stages stages) {
    this.kernel = kernel;
    this.binding = binding;
    this.rasters = rasters;
    this.stages = stages;
  }

  /** Shows what the frame's slice may read. */
  void beforeFrame() {
    List<Binding.Entry> named = binding.rasters();
    binding.frame().stages().forEach(stages::expect);
    for (Binding.Entry entry : named) {
      switch (entry.raster()) {
        case Picture.Bitmap(PixelBuffer pixels) ->
            rasters.show(entry, pixels, new RowRange(0, pixels.height()));
        case Picture.Stored(Stage stage) -> {
          if (entry.use() == Binding.Use.BITMAP
              ? kernel.frameReads(binding.handleOf(entry))
              : !kernel.defersMaps) {
            showWhole(entry, stage);
          } else {
            rasters.blank(entry);
          }
        }
      }
    }
  }

  /** The handle of the first of the stages that a site asks for. Any thread may call this. */
  int handleOf(Program.Site site, SiteReader.Request request) {
    int handle = binding.handleOf(request.entries());
    boolean urgent = !kernel.defersMaps || site.maker() instanceof Program.Maker.OnDemand;
    for (Binding.Entry entry : request.entries().subList(0, request.wanted())) {
      int _ = rasters.handleOf(entry);
      if (urgent
          && !shownWhole.contains(entry)
          && entry.raster() instanceof Picture.Stored(Stage stage)) {
        PixelBuffer pixels = stages.pixels(stage);
        synchronized (shownWhole) {
          if (!shownWhole.contains(entry)) {
            rasters.show(entry, pixels, new RowRange(0, pixels.height()));
            shownWhole.add(entry);
          }
        }
      }
    }
    return handle;
  }

  /** A statistic that the running script asks for. Any thread may call this. */
  float statistic(StatisticQuery query) {
    if (!kernel.defersMaps && reductions.add(query.stage()) && reductions.size() > Limits.RASTERS) {
      throw Limits.tooManyMaps(Limits.RASTERS);
    }
    return stages.statistic(query);
  }

  /**
   * Finds the stages that the other slices may read. A map can reach them only through the frame's
   * slots, so one that a loop has replaced is left to the stage that reads it.
   */
  void afterFrame(int[] slots) {
    frameSlots = slots;
    Set<Integer> words = new HashSet<>();
    for (int word : slots) {
      words.add(word);
    }
    for (Binding.Entry entry : binding.rasters()) {
      if (entry.raster() instanceof Picture.Stored(Stage stage)
          && !shownWhole.contains(entry)
          && (entry.use() == Binding.Use.BITMAP || words.contains(binding.handleOf(entry)))) {
        stages.expect(stage);
        streamed.put(entry, stage);
      }
    }
    for (Map.Entry<Binding.Entry, Stage> each : List.copyOf(streamed.entrySet())) {
      if (stages.comesWhole(each.getValue())) {
        showWhole(each.getKey(), each.getValue());
        streamed.remove(each.getKey());
      }
    }
  }

  /** Whether the output should be rendered a strip at a time. */
  boolean streams() {
    return !streamed.isEmpty();
  }

  /** Shows the rows that a part of the output reads, until the next call. */
  void beforeStrip(Viewport viewport, Strip strip) {
    if (streamed.isEmpty()) {
      return;
    }
    close();
    var bounds = new RowBounds(kernel.slices, frameSlots, viewport, strip.width(), strip.rows());
    Map<Stage, RowRange> needs = new LinkedHashMap<>();
    streamed.forEach(
        (entry, stage) ->
            bounds
                .of(binding.handleOf(entry), stage.canvas().height())
                .ifPresent(rows -> needs.merge(stage, rows, RowRange::span)));
    // All are marked first, as computing one may move the window of another.
    for (Stage stage : streamed.values()) {
      RowRange rows = needs.get(stage);
      stages.mark(stage, rows == null ? Integer.MAX_VALUE : rows.top());
    }
    needs.forEach((stage, rows) -> stages.rows(stage, rows).close());
    streamed.forEach(
        (entry, stage) -> {
          RowRange rows = needs.get(stage);
          if (rows == null) {
            rasters.blank(entry);
          } else {
            lent.add(stages.rows(stage, rows));
            rasters.show(entry, lent.getLast().pixels(), lent.getLast().rows());
          }
        });
  }

  private void showWhole(Binding.Entry entry, Stage stage) {
    try (Band band = stages.whole(stage)) {
      rasters.show(entry, band.pixels(), band.rows());
      shownWhole.add(entry);
    }
  }

  @Override
  public void close() {
    lent.forEach(Band::close);
    lent.clear();
  }
}
