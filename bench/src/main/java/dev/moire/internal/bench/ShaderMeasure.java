package dev.moire.internal.bench;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.scene.Picture;
import dev.moire.internal.scene.RenderSettings;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** GLSL shaders at 1080p beside Mesa's llvmpipe, both with 256-bit vectors and all cores. */
final class ShaderMeasure {
  static final Goal GOAL =
      new Goal("GLSL shaders at 1080p (AVX2)", "2x llvmpipe, as a geometric mean");

  private static final int WIDTH = 1920;
  private static final int HEIGHT = 1080;
  private static final float SECONDS = 1.3f;

  /** The first render also touches the output's pages, so it counts only if it is the only one. */
  private static final Repetition RUNS = new Repetition(0.7, 1, 21);

  /** The checkouts that the shaders are chosen from. */
  static final class Corpora {
    @Option(
        names = "--transitions",
        paramLabel = "DIR",
        description = "A checkout of gl-transitions/gl-transitions, for the shaders.")
    private @Nullable Path transitions;

    @Option(names = "--isf", paramLabel = "DIR", description = "One of Vidvox/ISF-Files.")
    private @Nullable Path isf;

    @Option(
        names = "--shadertoys",
        paramLabel = "DIR",
        description = "One of Vipitis/shadertoys-dataset.")
    private @Nullable Path shadertoys;
  }

  /** The seconds that one program takes for one shader. */
  private record Times(double compile, double render) {}

  private record Result(String name, Times ours, Times theirs, boolean agrees) {
    double ratio() {
      return theirs.render / ours.render;
    }
  }

  private final Workspace workspace;
  private final int threads = Runtime.getRuntime().availableProcessors();
  private final Invocation peer;

  ShaderMeasure(Workspace workspace) {
    this.workspace = workspace;
    this.peer =
        peer(workspace)
            .withVariable("LP_NUM_THREADS", String.valueOf(threads))
            .withVariable("LP_NATIVE_VECTOR_WIDTH", "256")
            .withVariable("MESA_SHADER_CACHE_DISABLE", "true");
  }

  static Invocation peer(Workspace workspace) {
    return workspace
        .command("python3", "-B", workspace.source("bench/peers/llvmpipe_peer.py"))
        .withVariable("LIBGL_ALWAYS_SOFTWARE", "true");
  }

  Verdict measure(Corpora corpora) {
    if (corpora.transitions == null || corpora.isf == null || corpora.shadertoys == null) {
      return GOAL.skip("needs `--transitions`, `--isf` and `--shadertoys`");
    }
    Invocation choice =
        peer.with(
            "choose",
            corpora.transitions.toAbsolutePath(),
            corpora.isf.toAbsolutePath(),
            corpora.shadertoys.toAbsolutePath());
    return GOAL.judge(() -> find(choice.run().lines().toList()));
  }

  private Goal.Finding find(List<String> names) {
    List<Result> results = new ArrayList<>();
    try (PixelBuffer first = workspace.scene(WIDTH, HEIGHT, 0);
        PixelBuffer second = workspace.scene(WIDTH, HEIGHT, 1)) {
      workspace.writeRaw(first, "first.rgba");
      workspace.writeRaw(second, "second.rgba");
      // Loading shaderc is paid once a process, as loading Mesa is.
      MoireRenderer.check(workspace.file(names.getFirst()));
      for (String name : names) {
        Result result = measure(name, List.of(first, second));
        System.err.println(
            name
                + ": "
                + Figures.comparison(result.ratio(), result.ours.render, result.theirs.render)
                + ", compiled in "
                + Figures.duration(result.ours.compile)
                + " against "
                + Figures.duration(result.theirs.compile));
        results.add(result);
      }
    }
    double mean = Statistics.geometricMean(results.stream().map(Result::ratio).toList());
    return new Goal.Finding(
        Figures.ratio(mean)
            + " over "
            + results.size()
            + "; losses: "
            + list(
                results.stream()
                    .filter(r -> r.ratio() < 1)
                    .map(r -> r.name + " " + Figures.ratio(r.ratio())))
            + "; median compile time "
            + compileTime(results, Result::ours)
            + " against "
            + compileTime(results, Result::theirs)
            + "; pictures that differ: "
            + list(results.stream().filter(r -> !r.agrees).map(Result::name)),
        mean >= 2);
  }

  private Result measure(String name, List<PixelBuffer> images) {
    List<Double> theirs =
        peer.with("time", name, "--size", WIDTH, HEIGHT, "--time", SECONDS)
            .with("--seconds", RUNS.seconds(), "--runs", RUNS.least(), RUNS.most())
            .run()
            .lines()
            .map(Double::valueOf)
            .toList();
    try (var renderer =
            new MoireRenderer(Level.AVX2, RenderSettings.DEFAULT.withSampling(Sampling.AUTO));
        PixelBuffer expected = workspace.takeRaw("output.rgba", WIDTH, HEIGHT);
        PixelBuffer output = PixelBuffer.allocate(WIDTH, HEIGHT, PixelFormat.U8)) {
      long start = System.nanoTime();
      Picture picture = MoireRenderer.bind(MoireRenderer.check(workspace.file(name)), images);
      double frontEnd = (System.nanoTime() - start) / 1e9;
      Runnable render = () -> renderer.render(picture, SECONDS, output, threads);
      double first = Repetition.secondsOf(render) - renderer.compileSeconds();
      List<Double> ours = first > RUNS.seconds() ? List.of(first) : RUNS.time(render);
      workspace.keep(name, output, expected);
      return new Result(
          name,
          new Times(frontEnd + renderer.compileSeconds(), Statistics.median(ours)),
          new Times(theirs.getFirst(), Statistics.median(theirs.subList(1, theirs.size()))),
          Agreement.share(expected, output, 1, 3) >= 0.97);
    }
  }

  private static String compileTime(List<Result> results, Function<Result, Times> side) {
    return Figures.duration(
        Statistics.median(results.stream().map(side).map(Times::compile).toList()));
  }

  private static String list(Stream<String> items) {
    return items.reduce((first, second) -> first + ", " + second).orElse("none");
  }
}
