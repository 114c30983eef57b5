package dev.moire.internal.bench;

import dev.moire.internal.imaging.PixelBuffer;
import java.util.List;

/**
 * Whole commands from one MP4 to another, on all cores, beside ffmpeg with the same encoder
 * settings.
 */
final class VideoMeasure {
  private static final Goal TRANSCODE =
      new Goal("Twirl of a 1080p MP4", "within 1.5x of a plain transcode");
  private static final Goal FORMULA = new Goal("The same against ffmpeg's `geq`", "25x");
  private static final Goal DRAFT = new Goal("The same with `--effort draft`", "25x");
  private static final Goal FIXED =
      new Goal("Reframing a 4K panorama, against `v360`", Goal.NO_TARGET);
  private static final Goal MOVING = new Goal("The same with a moving angle", Goal.NO_TARGET);

  static final List<Goal> GOALS = List.of(TRANSCODE, FORMULA, DRAFT, FIXED, MOVING);

  private static final int FRAMES = 240;
  private static final int PANORAMA_FRAMES = 48;

  /** The frame that is compared, and the last that {@code geq} is given. */
  private static final int SAMPLE = 5;

  /** The pixels round a frame that its swaying shows. */
  private static final int MARGIN = 40;

  /** The peers place chroma, and {@code v360} all samples, up to a pixel from where Moire does. */
  private static final int BLOCK = 64;

  private static final int YAW_STEP_DEGREES = 2;
  private static final String BILINEAR = "--sampling=bilinear";
  private static final String OURS = "ours.mp4";
  private static final String THEIRS = "theirs.mp4";

  /**
   * The benchmark's twirl on each plane of YCbCr, which is half the work of red, green and blue.
   */
  private static final String GEQ =
      "geq='st(0,(X+0.5)*2/W-1);st(1,1-(Y+0.5)*2/H);st(2,4*pow(max(1-hypot(ld(0),ld(1)),0),2));"
          + "st(3,cos(ld(2)));st(4,sin(ld(2)));"
          + "p((1+ld(0)*ld(3)-ld(1)*ld(4))*W/2-0.5,(1-ld(0)*ld(4)-ld(1)*ld(3))*H/2-0.5)'";

  /** 100 degrees across are 67.67 down at 16:9. */
  private static final String V360 =
      "v360=e:flat:w=1920:h=1080:h_fov=100:v_fov=67.67:interp=line:pitch=10";

  private final Workspace workspace;
  private final Invocation moire;
  private final Invocation twirl;
  private double plainTwirl = Double.NaN;
  private double formula = Double.NaN;

  VideoMeasure(Workspace workspace) {
    this.workspace = workspace;
    moire = workspace.command(workspace.source("moire"));
    twirl = moire.with("render", workspace.script(Workload.TWIRL), "hd.mp4", "-o", OURS);
  }

  static Invocation ffmpeg(Workspace workspace) {
    return workspace.command("ffmpeg", "-nostdin", "-v", "error", "-y");
  }

  List<Verdict> measure() {
    film("hd.mp4", 1920, 1080, FRAMES);
    film("sphere.mp4", 3840, 1920, PANORAMA_FRAMES);
    // The first run may build Moire and its start-up cache.
    twirl.with("--frames", 1).run();
    return List.of(
        TRANSCODE.judge(this::findTranscode),
        FORMULA.judge(() -> findFormula(plainTwirl, formula)),
        DRAFT.judge(this::findDraft),
        FIXED.judge(() -> findReframing("fixed", "30deg", V360 + ":yaw=30")),
        MOVING.judge(this::findMoving));
  }

  /** A camera that pans and sways over a scene, with the noise of a sensor. */
  private void film(String name, int width, int height, int frames) {
    try (PixelBuffer scene =
        workspace.scene((width + 3 * frames) / 2 + MARGIN, (height + frames) / 2 + MARGIN, 0)) {
      workspace.write(scene, "scene.png");
    }
    String filters =
        "scale=iw*2:ih*2:out_color_matrix=bt709,format=yuv420p,loop=%d:1,setpts=N/30/TB,crop=%d:%d:n*3:n,"
                .formatted(frames - 1, width + 2 * MARGIN, height + 2 * MARGIN)
            + "rotate=0.02*sin(2*t):%d:%d,noise=alls=3:allf=t".formatted(width, height);
    ffmpeg(workspace)
        .with("-framerate", 30, "-i", "scene.png", "-vf", filters, "-colorspace", "bt709")
        .with("-c:v", "libx264", "-preset", "superfast", "-crf", 20, name)
        .run();
  }

  private Goal.Finding findTranscode() {
    double theirs = encode("hd.mp4", "null", "medium").time();
    double filtered = twirl.time();
    plainTwirl = twirl.with(BILINEAR).time();
    formula = timeFormula("medium");
    return new Goal.Finding(
        Figures.comparison(plainTwirl / theirs, plainTwirl, theirs)
            + "; with `--sampling auto` "
            + Figures.ratio(filtered / theirs),
        plainTwirl / theirs <= 1.5);
  }

  private Goal.Finding findDraft() {
    double ours = twirl.with(BILINEAR, "--effort", "draft").time();
    return findFormula(ours, timeFormula("ultrafast"));
  }

  private static Goal.Finding findFormula(double ours, double theirs) {
    if (Double.isNaN(theirs)) {
      throw new BenchmarkException("the row above failed");
    }
    return new Goal.Finding(Figures.comparison(theirs / ours, ours, theirs), theirs / ours >= 25);
  }

  /** The whole clip would take minutes, so its time is extended from those of two short starts. */
  private double timeFormula(String preset) {
    double one = encode("hd.mp4", "trim=end_frame=1," + GEQ, preset).time();
    double several = encode("hd.mp4", "trim=end_frame=" + (SAMPLE + 1) + "," + GEQ, preset).time();
    compare("geq-" + preset);
    return one + (several - one) / SAMPLE * (FRAMES - 1);
  }

  private Goal.Finding findMoving() {
    String commands = "sendcmd=c='0 [expr] v360 yaw " + YAW_STEP_DEGREES + "*30*T',";
    return findReframing(
        "moving",
        "0.." + YAW_STEP_DEGREES * (PANORAMA_FRAMES - 1) + "deg",
        commands + V360 + ":reset_rot=1");
  }

  /** The quickest encoder settings leave the most to the reframing. */
  private Goal.Finding findReframing(String name, String yaw, String filters) {
    double ours =
        moire
            .with(
                "render",
                "rectilinear",
                "sphere.mp4",
                "-Dfov=100deg",
                "-Dpitch=10deg",
                "-Dyaw=" + yaw)
            .with("-s", "1920x1080", BILINEAR, "--effort", "draft", "-o", OURS)
            .time();
    double theirs = encode("sphere.mp4", filters, "ultrafast").time();
    compare("v360-" + name);
    return new Goal.Finding(Figures.comparison(theirs / ours, ours, theirs), true);
  }

  private Invocation encode(String input, String filters, String preset) {
    return ffmpeg(workspace)
        .with("-i", input, "-vf", filters, "-c:v", "libx264", "-crf", 18, "-preset", preset)
        .with("-threads", 8, "-movflags", "+faststart", THEIRS);
  }

  /**
   * Compares YCbCr. Both peers round down, which is half a level there and three times as much in
   * RGB.
   */
  private void compare(String name) {
    for (String clip : List.of(OURS, THEIRS)) {
      ffmpeg(workspace)
          .with(
              "-i",
              clip,
              "-vf",
              "trim=start_frame=" + SAMPLE + ",format=yuv444p,mergeplanes=0x000102:gbrp",
              "-frames:v",
              1,
              clip + ".ppm")
          .run();
    }
    workspace.compare(name, OURS + ".ppm", THEIRS + ".ppm", BLOCK);
  }
}
