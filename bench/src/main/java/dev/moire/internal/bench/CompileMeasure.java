package dev.moire.internal.bench;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** The time from a script's file to its first pixels, over MathMap's examples, in a warm JVM. */
final class CompileMeasure {
  static final Goal GOAL =
      new Goal(
          "Source to machine code, warm",
          "median under 50 ms over MathMap's examples; its Droste under 250 ms");

  private static final String DROSTE = "Map/Droste.mm";

  /** Small enough that rendering adds next to nothing. */
  private static final int SIDE = 8;

  private final Workspace workspace;
  private final Level level;

  CompileMeasure(Workspace workspace, Level level) {
    this.workspace = workspace;
    this.level = level;
  }

  Verdict measure(Path examples) {
    return GOAL.at(level).judge(() -> find(examples));
  }

  private Goal.Finding find(Path examples) {
    List<Path> scripts = scriptsIn(examples);
    List<Path> droste = List.of(examples.resolve(DROSTE));
    if (!scripts.containsAll(droste)) {
      throw new BenchmarkException("the examples lack " + DROSTE);
    }
    // The first pass only warms the JVM.
    compile(scripts);
    double median = Statistics.median(compile(scripts));
    double largest =
        Statistics.median(new Repetition(1, 5, 9).repeat(() -> compile(droste).getFirst()));
    return new Goal.Finding(
        "median of "
            + scripts.size()
            + ": "
            + Figures.duration(median)
            + "; Droste "
            + Figures.duration(largest),
        median < 0.05 && largest < 0.25);
  }

  /** The seconds that each script takes in an engine that has not seen it. */
  private List<Double> compile(List<Path> scripts) {
    try (MoireRenderer renderer = new MoireRenderer(level);
        PixelBuffer input = workspace.scene(SIDE, SIDE, 0);
        PixelBuffer output = PixelBuffer.allocate(SIDE, SIDE, PixelFormat.U8)) {
      Consumer<Path> compile =
          script ->
              renderer.render(
                  MoireRenderer.bind(MoireRenderer.check(script), List.of(input)), 0, output, 1);
      // An engine's first kernel also pays for setting up its JIT.
      compile.accept(workspace.script(Workload.INVERT));
      return scripts.stream()
          .map(script -> Repetition.secondsOf(() -> compile.accept(script)))
          .toList();
    }
  }

  private static List<Path> scriptsIn(Path folder) {
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(".mm")).sorted().toList();
    } catch (IOException e) {
      throw new BenchmarkException("cannot read the folder of examples", e);
    }
  }
}
