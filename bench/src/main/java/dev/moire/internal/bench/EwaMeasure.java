package dev.moire.internal.bench;

import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderSettings;
import java.util.List;
import java.util.Locale;

/** The quality and the time of two shrinking warps, beside ImageMagick's elliptical filter. */
final class EwaMeasure {
  private static final int SIDE = 1280;

  /** A script of {@code bench/inputs}, and the same warp as the arguments of {@code -distort}. */
  enum Warp {
    PERSPECTIVE("Perspective", "0,0 576,0  3000,0 704,0  0,2000 0,1280  3000,2000 1280,1280"),
    POLAR("Polar", "906,0 640,640");

    private final String method;
    private final String arguments;

    Warp(String method, String arguments) {
      this.method = method;
      this.arguments = arguments;
    }

    Goal goal() {
      return new Goal("Filtered " + this + " warp, one thread", "20x ImageMagick's EWA");
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  private final Workspace workspace;

  EwaMeasure(Workspace workspace) {
    this.workspace = workspace;
  }

  Verdict measure(Warp warp) {
    return warp.goal().judge(() -> find(warp));
  }

  private Goal.Finding find(Warp warp) {
    RenderSettings auto = MoireRenderer.BILINEAR.withSampling(Sampling.AUTO);
    try (PixelBuffer photo = workspace.scene(3000, 2000, 0);
        PixelBuffer filtered = PixelBuffer.allocate(SIDE, SIDE, PixelFormat.U8);
        var moire = new MoireRenderer(Level.HOST, auto.withEdges(Edge.WRAP, Edge.WRAP));
        var supersampler =
            new MoireRenderer(
                Level.HOST, MoireRenderer.SUPERSAMPLED.withEdges(Edge.WRAP, Edge.WRAP))) {
      Picture picture =
          MoireRenderer.bind(
              MoireRenderer.check(workspace.source("bench/inputs/" + warp + ".mm")),
              List.of(photo));
      double ours = Statistics.median(moire.time(picture, filtered, 1));
      workspace.write(photo, "ewa.bmp");
      double floor = theirTime("-crop", SIDE + "x" + SIDE + "+0+0");
      double theirs = theirTime("-distort", warp.method, warp.arguments) - floor;
      try (PixelBuffer ewa = workspace.take("ewa.ppm");
          PixelBuffer reference = supersampler.image(picture, 0, SIDE, SIDE)) {
        workspace.keep(warp + "-" + Tool.IMAGEMAGICK, filtered, ewa);
        Agreement.requireOfBlocks(filtered, ewa, Agreement.COARSE_BLOCK);
        return new Goal.Finding(
            "%s; %s dB against %s dB"
                .formatted(
                    Figures.comparison(theirs / ours, ours, theirs),
                    Figures.of(Agreement.decibels(reference, filtered)),
                    Figures.of(Agreement.decibels(reference, ewa))),
            theirs / ours >= 20);
      }
    }
  }

  private double theirTime(Object... operation) {
    Invocation convert =
        ProcessMeasure.imageMagick(workspace)
            .with("-limit", "thread", 1, "ewa.bmp", "-alpha", "off", "-virtual-pixel", "tile")
            .with("-define", "distort:viewport=" + SIDE + "x" + SIDE + "+0+0")
            .with(operation)
            .with("ewa.ppm");
    return Statistics.median(Repetition.SLOW.repeat(convert::time));
  }
}
