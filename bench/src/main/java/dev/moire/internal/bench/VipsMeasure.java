package dev.moire.internal.bench;

import dev.moire.internal.imaging.write.ImageEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The time for an image in a batch of photos, from JPEG to JPEG on all cores, beside libvips's. */
final class VipsMeasure {
  private static final String TARGET = "1x `vips %s`, for an image in a batch";

  static final Goal BLUR = new Goal("`blur` of 24-megapixel JPEGs", TARGET.formatted("gaussblur"));
  static final Goal SHARPEN = new Goal("`unsharp_mask` of them", TARGET.formatted("sharpen"));

  static final Goal FIT = new Goal("`--fit 2048x2048` of them", "1.5x `vipsthumbnail`");

  private static final int BATCH_SIZE = 12;
  private static final Repetition OUR_RUNS = new Repetition(8, 1, 3);
  private static final Repetition THEIR_RUNS = new Repetition(3, 3, 7);

  /** In pixels. Here libvips is at its best; the other deviations are the filters' defaults. */
  private static final int SMALL_DEVIATION = 2;

  private static final int BLUR_DEVIATION = 50;
  private static final int SHARPEN_DEVIATION = 12;
  private static final double AMOUNT = 1.2;

  private static final String THEIRS = "theirs.jpg";
  private static final String JPEG_OPTIONS =
      "[Q=" + ImageEncoder.DEFAULT_QUALITY + ",subsample-mode=on]";

  private final Workspace workspace;

  VipsMeasure(Workspace workspace) {
    this.workspace = workspace;
  }

  static Invocation vips(Workspace workspace) {
    return workspace.command("vips");
  }

  /**
   * It is timed with its usual kernel, which ends at 1.8 deviations, but only one that is not cut
   * so short gives a Gaussian to compare with.
   */
  Verdict blur() {
    return BLUR.judge(
        () ->
            find(
                "blur",
                BLUR_DEVIATION,
                deviation -> theirs("gaussblur").with(deviation),
                (deviation, timed) ->
                    Optional.of(timed.with("--min-ampl", 0.005, "--precision", "float"))));
  }

  /**
   * With one slope and no limits, its sharpening is an unsharp mask, though of lightness alone. At
   * a large deviation that is another picture, which cannot be checked.
   */
  Verdict sharpen() {
    return SHARPEN.judge(
        () ->
            find(
                "unsharp_mask",
                SHARPEN_DEVIATION,
                deviation ->
                    theirs("sharpen")
                        .with(
                            "--sigma", deviation, "--m1", AMOUNT, "--m2", AMOUNT, "--y2", 100,
                            "--y3", 100),
                (deviation, timed) ->
                    Optional.of(timed).filter(_ -> deviation == SMALL_DEVIATION)));
  }

  /** Both programs take the whole folder in one process. */
  Verdict fit() {
    return FIT.judge(
        () -> {
          String folder = workspace.copies(photo(), BATCH_SIZE);
          Invocation batch =
              workspace
                  .command(workspace.source("moire"), "batch", "-e", "in(xy)", folder)
                  .with("--fit", "2048x2048", "-o", "fitted", "--overwrite");
          Invocation thumbnail =
              workspace
                  .command("vipsthumbnail", "--size", "2048x2048", "-o")
                  .with(workspace.file("small-%s.jpg") + JPEG_OPTIONS)
                  .with(
                      IntStream.rangeClosed(1, BATCH_SIZE)
                          .mapToObj(number -> folder + "/" + number + ".jpg")
                          .toArray());
          batch.run();
          double ours = Statistics.median(THEIR_RUNS.repeat(batch::time));
          double theirs = Statistics.median(THEIR_RUNS.repeat(thumbnail::time));
          workspace.compare("fit-" + Tool.VIPS, "fitted/1.jpg", "small-1.jpg");
          return new Goal.Finding(
              Figures.comparison(theirs / ours, ours, theirs), theirs / ours >= 1.5);
        });
  }

  /**
   * Times a filter at the small deviation and at a large one.
   *
   * @param checked from the timed command, the one whose picture must match Moire's
   */
  private Goal.Finding find(
      String filter,
      int largeDeviation,
      IntFunction<Invocation> peer,
      BiFunction<Integer, Invocation, Optional<Invocation>> checked) {
    Invocation moire = workspace.command(workspace.source("moire"));
    moire.with("--version").run();
    List<String> results = new ArrayList<>();
    boolean reached = true;
    for (int deviation : List.of(SMALL_DEVIATION, largeDeviation)) {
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
      checked
          .apply(deviation, peer.apply(deviation))
          .ifPresent(
              command -> {
                command.run();
                workspace.compare(
                    filter + "-" + deviation + "-" + Tool.VIPS, "filtered/1.jpg", THEIRS);
              });
      results.add(
          "deviation " + deviation + ": " + Figures.comparison(theirs / ours, ours, theirs));
      reached &= ours <= theirs;
    }
    return new Goal.Finding(String.join("; ", results), reached);
  }

  private Invocation theirs(String operation) {
    return vips(workspace).with(operation, photo(), THEIRS + JPEG_OPTIONS);
  }

  private String photo() {
    return workspace.photo(ProcessMeasure.WIDTH, ProcessMeasure.HEIGHT);
  }
}
