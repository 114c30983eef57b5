package dev.moire.internal.bench;

import dev.moire.internal.imaging.write.ImageEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;

/** The time for an image in a batch of photos, from JPEG to JPEG on all cores, beside libvips's. */
final class VipsMeasure {
  private static final String TARGET = "1x `vips %s`, for an image in a batch";

  static final Goal BLUR = new Goal("`blur` of 24-megapixel JPEGs", TARGET.formatted("gaussblur"));
  static final Goal SHARPEN = new Goal("`unsharp_mask` of them", TARGET.formatted("sharpen"));

  private static final int BATCH_SIZE = 12;
  private static final Repetition OUR_RUNS = new Repetition(8, 1, 3);
  private static final Repetition THEIR_RUNS = new Repetition(3, 3, 7);

  /** In pixels: a small deviation, where libvips is at its best, and the filter's default. */
  private static final List<Integer> BLUR_DEVIATIONS = List.of(2, 50);

  private static final List<Integer> SHARPEN_DEVIATIONS = List.of(2, 12);
  private static final double AMOUNT = 1.2;

  private static final String THEIRS = "theirs.jpg";

  private final Workspace workspace;

  VipsMeasure(Workspace workspace) {
    this.workspace = workspace;
  }

  static Invocation vips(Workspace workspace) {
    return workspace.command("vips");
  }

  Verdict blur() {
    return BLUR.judge(
        () -> find("blur", BLUR_DEVIATIONS, deviation -> theirs("gaussblur").with(deviation)));
  }

  /** With one slope and no limits, its sharpening is an unsharp mask, though of lightness alone. */
  Verdict sharpen() {
    return SHARPEN.judge(
        () ->
            find(
                "unsharp_mask",
                SHARPEN_DEVIATIONS,
                deviation ->
                    theirs("sharpen")
                        .with(
                            "--sigma", deviation, "--m1", AMOUNT, "--m2", AMOUNT, "--y2", 100,
                            "--y3", 100)));
  }

  private Goal.Finding find(String filter, List<Integer> deviations, IntFunction<Invocation> peer) {
    Invocation moire = workspace.command(workspace.source("moire"));
    moire.with("--version").run();
    List<String> results = new ArrayList<>();
    boolean reached = true;
    for (int deviation : deviations) {
      Invocation batch =
          moire
              .with(
                  "batch",
                  filter,
                  workspace.copies(photo(), BATCH_SIZE),
                  "-o",
                  "filtered",
                  "--overwrite")
              .with("-Dradius=" + deviation / (ProcessMeasure.HEIGHT / 2.0));
      double ours = Statistics.median(OUR_RUNS.repeat(batch::time)) / BATCH_SIZE;
      double theirs = Statistics.median(THEIR_RUNS.repeat(peer.apply(deviation)::time));
      workspace.compare(filter + "-" + deviation + "-" + Tool.VIPS, "filtered/1.jpg", THEIRS);
      results.add(
          "deviation " + deviation + ": " + Figures.comparison(theirs / ours, ours, theirs));
      reached &= ours <= theirs;
    }
    return new Goal.Finding(String.join("; ", results), reached);
  }

  private Invocation theirs(String operation) {
    return vips(workspace)
        .with(
            operation,
            photo(),
            THEIRS + "[Q=" + ImageEncoder.DEFAULT_QUALITY + ",subsample-mode=on]");
  }

  private String photo() {
    return workspace.photo(ProcessMeasure.WIDTH, ProcessMeasure.HEIGHT);
  }
}
