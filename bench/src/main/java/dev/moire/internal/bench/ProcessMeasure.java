package dev.moire.internal.bench;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.write.ImageEncoder;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Whole commands as a user types them, on all cores: start-up, codecs and files included. */
final class ProcessMeasure {
  private static final Goal START_UP =
      new Goal("Whole process, twirl of a 256x256 PNG", "within 6x of a JVM that does nothing");
  static final Goal PHOTO = new Goal("Whole process, twirl of a 24-megapixel JPEG", "8x G'MIC");
  static final Goal BATCH =
      new Goal("Batch of 50 such JPEGs", "10x a loop of ImageMagick's `-swirl`");

  private static final int BATCH_SIZE = 50;
  private static final int START_UP_RUNS = 15;
  private static final int QUALITY = ImageEncoder.DEFAULT_QUALITY;
  private static final Repetition PHOTO_RUNS = new Repetition(10, 3, 5);

  /** The default angle of swirl.mm, which ImageMagick counts the other way round. */
  private static final double SWIRL_DEGREES = -Math.toDegrees(4);

  /** The sides of a 24-megapixel photo. */
  static final int WIDTH = 6000;

  static final int HEIGHT = 4000;

  /** The peers of the twirls sample so. */
  private static final String BILINEAR = "--sampling=bilinear";

  private static final String THEIRS = "theirs.jpg";

  private final Workspace workspace;
  private final Invocation moire;
  private final Path twirl;

  ProcessMeasure(Workspace workspace) {
    this.workspace = workspace;
    this.moire = workspace.command(workspace.source("moire"));
    this.twirl = workspace.script(Workload.TWIRL);
  }

  static Invocation imageMagick(Workspace workspace) {
    return workspace
        .command("convert")
        .withVariable(
            "MAGICK_CONFIGURE_PATH", workspace.source("bench/peers").toAbsolutePath().toString());
  }

  Verdict startUp() {
    return START_UP.judge(this::findStartUp);
  }

  Verdict photo() {
    return PHOTO.judge(this::findPhoto);
  }

  Verdict batch() {
    return BATCH.judge(this::findBatch);
  }

  private Goal.Finding findStartUp() {
    try (PixelBuffer small = workspace.scene(256, 256, 0)) {
      workspace.write(small, "small.png");
    }
    Invocation render = moire.with("render", "twirl", "small.png", "-o", "twirled.png", BILINEAR);
    Invocation nothing =
        workspace.command(
            Path.of(System.getProperty("java.home"), "bin", "java"),
            "-cp",
            workspace.source("bench/target/bench/classes"),
            EmptyProgram.class.getName());
    // The first run may build Moire and its start-up cache.
    render.run();
    List<Double> renders = new ArrayList<>();
    List<Double> nothings = new ArrayList<>();
    for (int run = 0; run < START_UP_RUNS; run++) {
      renders.add(render.time());
      nothings.add(nothing.time());
    }
    double ours = Statistics.median(renders);
    double floor = Statistics.median(nothings);
    return new Goal.Finding(Figures.comparison(ours / floor, ours, floor), ours / floor <= 6);
  }

  private Goal.Finding findPhoto() {
    String photo = workspace.photo(WIDTH, HEIGHT);
    Invocation render = moire.with("render", twirl, photo, "-o", "ours.jpg", BILINEAR);
    Invocation gmic =
        GmicPeer.command(workspace).with("twirl_photo", photo + "," + THEIRS + "," + QUALITY);
    render.run();
    double ours = Statistics.median(PHOTO_RUNS.repeat(render::time));
    double theirs = Statistics.median(PHOTO_RUNS.repeat(gmic::time));
    workspace.compare("photo-" + Tool.GMIC, "ours.jpg", THEIRS);
    return new Goal.Finding(Figures.comparison(theirs / ours, ours, theirs), theirs / ours >= 8);
  }

  private Goal.Finding findBatch() {
    String photo = workspace.photo(WIDTH, HEIGHT);
    moire.with("--version").run();
    Path swirl = workspace.source("bench/inputs/swirl.mm");
    Invocation batch =
        moire
            .with(
                "batch", swirl, workspace.copies(photo, BATCH_SIZE), "-o", "twirled", "--overwrite")
            .with(BILINEAR);
    Invocation convert =
        imageMagick(workspace).with(photo, "-swirl", SWIRL_DEGREES, "-quality", QUALITY, THEIRS);
    double ours = Statistics.median(PHOTO_RUNS.repeat(batch::time));
    double theirs = BATCH_SIZE * Statistics.median(PHOTO_RUNS.repeat(convert::time));
    workspace.compare("batch-" + Tool.IMAGEMAGICK, "twirled/" + BATCH_SIZE + ".jpg", THEIRS);
    return new Goal.Finding(Figures.comparison(theirs / ours, ours, theirs), theirs / ours >= 10);
  }
}
