package dev.moire.internal.bench;

import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.scene.RenderException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;

/** The command behind {@code bench/run}. */
@CommandLine.Command(
    name = "bench/run",
    description = "Times Moire beside its peers and prints the results as Markdown.",
    sortOptions = false,
    footer = {
      "",
      "To install the peers on Debian:",
      "  " + Benchmark.INSTALL,
      "Exit status 1 means that a program failed or that two pictures differ."
    })
final class Benchmark implements Callable<Integer> {
  static final String INSTALL =
      "sudo apt install python3-halide python3-numpy gmic imagemagick libvips-tools ffmpeg time"
          + " libegl1 libgl1-mesa-dri";

  /** MathMap's baseline needs a canvas well above its small one; a raw image is one Java array. */
  private static final int MIN_SIDE = 512;

  private static final int MAX_SIDE = 16384;

  private enum Measure {
    RENDER,
    THREADS,
    COMPILE,
    STARTUP,
    PHOTO,
    BATCH,
    VIPS,
    EWA,
    WARPS,
    MEMORY,
    CHAIN,
    PIXELS,
    VIDEO,
    SHADERS;

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT);
    }
  }

  @Option(
      names = "--mathmap",
      paramLabel = "PATH",
      description = "MathMap's binary, as one more peer.")
  private @Nullable Path mathMap;

  @Option(
      names = "--examples",
      paramLabel = "DIR",
      description = "MathMap's examples folder, for the compile times.")
  private @Nullable Path examples;

  @Option(
      names = "--photo",
      paramLabel = "FILE",
      description = "An 8-bit photo of about a megapixel for the warps (default: a generated one).")
  private @Nullable Path photo;

  @CommandLine.Mixin private final ShaderMeasure.Corpora corpora = new ShaderMeasure.Corpora();

  @Option(
      names = "--measures",
      split = ",",
      paramLabel = "NAME",
      description = "Of ${COMPLETION-CANDIDATES} (default: all).")
  private Set<Measure> measures = EnumSet.allOf(Measure.class);

  @Option(
      names = "--filters",
      split = ",",
      paramLabel = "NAME",
      description = "What render times, of ${COMPLETION-CANDIDATES} (default: all).")
  private Set<Workload> workloads = EnumSet.allOf(Workload.class);

  @Option(
      names = "--peers",
      split = ",",
      paramLabel = "NAME",
      description =
          "Of halide, gmic, imagemagick, vips, ffmpeg and llvmpipe (default: all that are"
              + " installed); moire for Moire alone.")
  private Set<Tool> tools = EnumSet.noneOf(Tool.class);

  @Option(
      names = "--cpu",
      split = ",",
      paramLabel = "LEVEL",
      description =
          "Of ${COMPLETION-CANDIDATES} (default: host and, with AVX-512, avx2). Render uses each;"
              + " threads, compile and pixels use the widest.")
  private Set<Level> levels = EnumSet.noneOf(Level.class);

  @Option(
      names = "--size",
      paramLabel = "N",
      description =
          "The canvas's side, from "
              + MIN_SIDE
              + " to "
              + MAX_SIDE
              + " (default: ${DEFAULT-VALUE}).")
  private int side = 4096;

  @Option(
      names = "--pictures",
      paramLabel = "DIR",
      description = "Save each peer's picture there, and Moire's beside it.")
  private @Nullable Path pictures;

  @Option(names = "--write-docs", description = "Also put the results into docs/performance.md.")
  private boolean writeDocs;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  @SuppressWarnings("UnusedVariable") // picocli reads it.
  private boolean help;

  @Option(names = "--root", hidden = true)
  private Path root = Path.of("");

  static void main(String[] arguments) {
    System.exit(
        new CommandLine(new Benchmark())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() throws IOException {
    if (side < MIN_SIDE || side > MAX_SIDE) {
      return refuse("--size must be from " + MIN_SIDE + " to " + MAX_SIDE);
    }
    if (tools.contains(Tool.MATHMAP) && mathMap == null) {
      return refuse("MathMap needs --mathmap PATH");
    }
    if (examples != null && !Files.isDirectory(examples)) {
      return refuse(examples + " is not a folder");
    }
    if (writeDocs
        && (measures.size() < Measure.values().length
            || workloads.size() < Workload.values().length)) {
      return refuse("--write-docs replaces all results, so it needs every measure and filter");
    }
    try (Workspace workspace = new Workspace(root, Optional.ofNullable(pictures))) {
      Report report = measure(workspace);
      System.out.print(report.markdown());
      if (writeDocs) {
        publish(report, workspace.source("docs"));
      }
      return report.hasFailure() ? 1 : 0;
    } catch (BenchmarkException | RenderException | ImageException e) {
      System.err.println("bench/run: error: " + e.getMessage());
      return 1;
    }
  }

  private static int refuse(String reason) {
    System.err.println("bench/run: error: " + reason);
    return CommandLine.ExitCode.USAGE;
  }

  private Report measure(Workspace workspace) throws IOException {
    Map<Tool, String> versions = versions(workspace);
    Set<Tool> working = versions.keySet();
    List<Peer> peers =
        peers(workspace).stream().filter(peer -> working.contains(peer.tool())).toList();
    String machine = Machine.describe(List.copyOf(versions.values()));
    List<Level> sortedLevels =
        levels.isEmpty() ? Machine.levels() : levels.stream().sorted().toList();
    List<Verdict> verdicts = new ArrayList<>();
    Optional<RenderTimes> times = Optional.empty();
    ScalingMeasure scaling = new ScalingMeasure(workspace, sortedLevels.getFirst(), side);
    CompileMeasure compile = new CompileMeasure(workspace, sortedLevels.getFirst());
    ProcessMeasure process = new ProcessMeasure(workspace);
    VipsMeasure vips = new VipsMeasure(workspace);
    PipelineMeasure pipeline = new PipelineMeasure(workspace);
    for (Measure measure : new TreeSet<>(measures)) {
      System.err.println("measuring " + measure);
      switch (measure) {
        case RENDER -> {
          RenderTimes measured =
              new RenderMeasure(workspace, peers, sortedLevels, side, System.err::println)
                  .measure(workloads.stream().sorted().toList());
          measured
              .levels()
              .forEach(level -> verdicts.addAll(new RenderGoals(measured, level).verdicts()));
          times = Optional.of(measured);
        }
        case THREADS -> verdicts.add(scaling.threads());
        case COMPILE ->
            verdicts.add(
                examples == null
                    ? CompileMeasure.GOAL.skip("needs `--examples`")
                    : compile.measure(examples));
        case STARTUP -> verdicts.add(process.startUp());
        case PHOTO ->
            verdicts.add(
                working.contains(Tool.GMIC)
                    ? process.photo()
                    : ProcessMeasure.PHOTO.skip("needs G'MIC"));
        case BATCH ->
            verdicts.add(
                working.contains(Tool.IMAGEMAGICK)
                    ? process.batch()
                    : ProcessMeasure.BATCH.skip("needs ImageMagick"));
        case VIPS ->
            verdicts.addAll(
                working.contains(Tool.VIPS)
                    ? List.of(vips.blur(), vips.sharpen(), vips.fit())
                    : List.of(
                        VipsMeasure.BLUR.skip("needs libvips"),
                        VipsMeasure.SHARPEN.skip("needs libvips"),
                        VipsMeasure.FIT.skip("needs libvips")));
        case EWA -> {
          for (EwaMeasure.Warp warp : EwaMeasure.Warp.values()) {
            verdicts.add(
                working.contains(Tool.IMAGEMAGICK)
                    ? new EwaMeasure(workspace).measure(warp)
                    : warp.goal().skip("needs ImageMagick"));
          }
        }
        case WARPS -> {
          try (PixelBuffer image =
              photo == null
                  ? workspace.scene(960, 720, 0)
                  : new ImageDecoder().read(photo).pixels()) {
            verdicts.addAll(new WarpMeasure(image, System.err::println).measure());
          }
        }
        case MEMORY -> verdicts.add(pipeline.memory());
        case CHAIN -> verdicts.add(pipeline.chain());
        case SHADERS ->
            verdicts.add(
                working.contains(Tool.LLVMPIPE)
                    ? new ShaderMeasure(workspace).measure(corpora)
                    : ShaderMeasure.GOAL.skip("needs Mesa's llvmpipe"));
        case PIXELS -> verdicts.add(scaling.pixels());
        case VIDEO ->
            verdicts.addAll(
                working.contains(Tool.FFMPEG)
                    ? new VideoMeasure(workspace).measure()
                    : VideoMeasure.GOALS.stream().map(goal -> goal.skip("needs ffmpeg")).toList());
      }
    }
    return new Report(machine, verdicts, times);
  }

  private List<Peer> peers(Workspace workspace) {
    List<Peer> peers = new ArrayList<>(List.of(new HalidePeer(workspace), new GmicPeer(workspace)));
    if (mathMap != null) {
      peers.add(new MathMapPeer(workspace, mathMap));
    }
    return peers;
  }

  /**
   * Asks every peer for its version, which finds a missing one before time is spent. That is an
   * error if it was asked for by name, and else its rows read "not measured".
   */
  private Map<Tool, String> versions(Workspace workspace) {
    Map<Tool, Supplier<String>> banners = new EnumMap<>(Tool.class);
    peers(workspace).forEach(peer -> banners.put(peer.tool(), peer::banner));
    banners.put(Tool.IMAGEMAGICK, ProcessMeasure.imageMagick(workspace).with("-version")::run);
    banners.put(Tool.VIPS, VipsMeasure.vips(workspace).with("--version")::run);
    banners.put(Tool.FFMPEG, VideoMeasure.ffmpeg(workspace).with("-version")::run);
    banners.put(Tool.LLVMPIPE, ShaderMeasure.peer(workspace).with("version")::run);
    Map<Tool, String> versions = new EnumMap<>(Tool.class);
    banners.forEach(
        (tool, banner) -> {
          boolean named = tools.contains(tool) || tool == Tool.MATHMAP;
          try {
            if (named || tools.isEmpty()) {
              versions.put(tool, Machine.version(tool, banner.get()));
            }
          } catch (BenchmarkException e) {
            String fault =
                tool.title()
                    + " does not work: "
                    + e.getMessage()
                    + (tool == Tool.MATHMAP ? "" : "\nTo install it: " + INSTALL);
            if (named) {
              throw new BenchmarkException(fault, e);
            }
            System.err.println("bench/run: warning: " + fault);
          }
        });
    return versions;
  }

  private static void publish(Report report, Path docs) throws IOException {
    Path page = docs.resolve("performance.md");
    Files.writeString(page, report.placedIn(Files.readString(page)));
    if (report.times().isPresent()) {
      Path chart = docs.resolve(Report.CHART);
      Files.createDirectories(chart.getParent());
      Files.writeString(chart, Chart.svg(report.times().get()));
    }
  }
}
