package dev.moire.internal.bench;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.write.ImageEncoder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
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
  private static final Budget PHOTO_RUNS = new Budget(10, 3, 5);

  /** The default angle of swirl.mm, which ImageMagick counts the other way round. */
  private static final double SWIRL_DEGREES = -Math.toDegrees(4);

  private static final String PHOTO_FILE = "photo.jpg";
  private static final String THEIRS = "theirs.jpg";

  private final Workspace workspace;
  private final Command moire;
  private final Path twirl;

  ProcessMeasure(Workspace workspace) {
    this.workspace = workspace;
    this.moire = workspace.command(workspace.source("moire"));
    this.twirl = workspace.script(Workload.TWIRL);
  }

  static Command imageMagick(Workspace workspace) {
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
    Command render = moire.with("render", "twirl", "small.png", "-o", "twirled.png");
    Command nothing =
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
    return new Goal.Finding(describe(ours / floor, ours, floor), ours / floor <= 6);
  }

  private Goal.Finding findPhoto() {
    makePhoto();
    Command render = moire.with("render", twirl, PHOTO_FILE, "-o", "ours.jpg");
    Command gmic =
        GmicPeer.command(workspace).with("twirl_photo", PHOTO_FILE + "," + THEIRS + "," + QUALITY);
    render.run();
    double ours = Statistics.median(PHOTO_RUNS.repeat(render::time));
    double theirs = Statistics.median(PHOTO_RUNS.repeat(gmic::time));
    compareWithTheirs("ours.jpg", "photo-" + Tool.GMIC);
    return new Goal.Finding(describe(theirs / ours, ours, theirs), theirs / ours >= 8);
  }

  private Goal.Finding findBatch() {
    makePhoto();
    try {
      Path folder = Files.createDirectory(workspace.file("photos"));
      for (int number = 1; number <= BATCH_SIZE; number++) {
        Files.createLink(folder.resolve(number + ".jpg"), workspace.file(PHOTO_FILE));
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    moire.with("--version").run();
    Path swirl = workspace.source("bench/inputs/swirl.mm");
    Command batch = moire.with("batch", swirl, "photos", "-o", "twirled", "--overwrite");
    double ours = Statistics.median(PHOTO_RUNS.repeat(batch::time));
    double theirs = 0;
    for (int number = 1; number <= BATCH_SIZE; number++) {
      theirs +=
          imageMagick(workspace)
              .with("photos/" + number + ".jpg", "-swirl", SWIRL_DEGREES)
              .with("-quality", QUALITY, THEIRS)
              .time();
    }
    compareWithTheirs("twirled/" + BATCH_SIZE + ".jpg", "batch-" + Tool.IMAGEMAGICK);
    return new Goal.Finding(describe(theirs / ours, ours, theirs), theirs / ours >= 10);
  }

  private void makePhoto() {
    if (!Files.exists(workspace.file(PHOTO_FILE))) {
      try (PixelBuffer photo = workspace.scene(6000, 4000, 0)) {
        workspace.write(photo, PHOTO_FILE);
      }
    }
  }

  private void compareWithTheirs(String ours, String name) {
    try (PixelBuffer expected = workspace.take(ours);
        PixelBuffer actual = workspace.take(THEIRS)) {
      workspace.keep(name, expected, actual);
      Agreement.requireOfBlocks(expected, actual, Agreement.COARSE_BLOCK);
    }
  }

  private static String describe(double ratio, double ours, double theirs) {
    return Figures.ratio(ratio)
        + " ("
        + Figures.duration(ours)
        + " against "
        + Figures.duration(theirs)
        + ")";
  }
}
