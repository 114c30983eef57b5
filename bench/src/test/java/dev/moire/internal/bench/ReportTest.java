package dev.moire.internal.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.bench.Verdict.Status;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.xml.sax.InputSource;

class ReportTest {
  private static final int SIDE = 1000;

  private final Map<RenderTimes.Cell, Timing> cells = new HashMap<>();

  @Test
  void oneWeakFilterMissesMathMapsTargetDespiteTheMean() {
    enter(Workload.TWIRL, Tool.MATHMAP, 1, 400);
    enter(Workload.BLUR, Tool.MATHMAP, 10, 40);
    Verdict verdict = verdict("MathMap");
    assertThat(verdict.result()).isEqualTo("mean of 2: 40.0x; least: blur 4.00x");
    assertThat(verdict.status()).isEqualTo(Status.MISSED);
  }

  @Test
  void oneFilterFarBehindHalideIsAMissAndStandsOut() {
    enter(Workload.TWIRL, Tool.HALIDE, 5, 3);
    enter(Workload.MANDELBROT, Tool.HALIDE, 1, 4);
    assertThat(verdict("Halide").status()).isEqualTo(Status.MISSED);
    assertThat(report().markdown()).contains("| Twirl | 5.00 | 3.00 (**0.600x**) |", "**missed**");
    assertThat(report().hasFailure()).isFalse();
  }

  @Test
  void everyFilterThatHalideHasCountsInItsMean() {
    enter(Workload.TWIRL, Tool.HALIDE, 2, 4);
    enter(Workload.SOFTEN, Tool.HALIDE, 5, 4);
    assertThat(verdict("Halide").result()).isEqualTo("mean of 2: 1.26x; least: soften 0.800x");
    assertThat(verdict("Halide").status()).isEqualTo(Status.MET);
    enter(Workload.LOOK, Tool.HALIDE, 1, 1);
    assertThat(verdict("Halide").status()).isEqualTo(Status.MISSED);
  }

  @Test
  void aMismatchFailsTheRowInsteadOfLeavingTheMean() {
    enter(Workload.TWIRL, Tool.GMIC, 1, 900);
    enter(Workload.WAVE, Tool.GMIC, 1, 900);
    cells.put(
        new RenderTimes.Cell(Workload.WAVE, Tool.GMIC, Level.HOST), new Timing.Failed("differs"));
    assertThat(verdict("G'MIC").status()).isEqualTo(Status.FAILED);
    assertThat(report().markdown())
        .contains("| Separable wave | 1.00 | **FAILED** |", "wave in G'MIC: differs");
    assertThat(report().hasFailure()).isTrue();
  }

  @Test
  void anAbsentPeerIsNotMeasured() {
    enter(Workload.INVERT, Tool.HALIDE, 0.4, 0.4);
    assertThat(verdict("MathMap").status()).isEqualTo(Status.NOT_MEASURED);
    assertThat(verdict("Invert").result()).isEqualTo("1.60x");
    assertThat(verdict("Invert").status()).isEqualTo(Status.MISSED);
  }

  @Test
  void onlyTheTextBetweenTheMarkersIsReplaced() {
    enter(Workload.TWIRL, Tool.HALIDE, 4, 5);
    String page =
        "above\n<!-- results: written by bench/run -->\nstale\n<!-- end of results -->\nbelow\n";
    String written = report().placedIn(page);
    assertThat(written)
        .startsWith("above\n")
        .endsWith("\nbelow\n")
        .contains("| Twirl |")
        .doesNotContain("stale");
    assertThat(report().placedIn(written)).isEqualTo(written);
    assertThatThrownBy(() -> report().placedIn("no markers"))
        .isInstanceOf(BenchmarkException.class);
  }

  @Test
  void theChartIsWellFormedAndLabelsEveryTime() throws Exception {
    enter(Workload.TWIRL, Tool.GMIC, 4.5, 321);
    InputSource svg = new InputSource(new StringReader(Chart.svg(times())));
    assertThat(
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(svg)
                .getDocumentElement()
                .getTextContent())
        .contains("Twirl", "G'MIC", "4.50", "321", "memcpy");
  }

  @Test
  void theProcessorIsNamedWithItsWidestVectors() {
    List<String> cpuinfo =
        List.of(
            "cpu family\t: 25", "model\t\t: 17", "model name\t: Chip", "flags\t: avx2 avx512f", "");
    assertThat(Machine.processor(cpuinfo)).isEqualTo("Chip (family 25, model 17, AVX-512)");
  }

  private void enter(Workload workload, Tool peer, double ourNanos, double theirNanos) {
    cells.put(new RenderTimes.Cell(workload, Tool.MOIRE, Level.HOST), timed(ourNanos));
    cells.put(new RenderTimes.Cell(workload, peer, Level.HOST), timed(theirNanos));
  }

  private static Timing timed(double nanosAPixel) {
    return new Timing.Timed(nanosAPixel * SIDE * SIDE / 1e9, 3);
  }

  private RenderTimes times() {
    return new RenderTimes(SIDE, timed(0.25), cells);
  }

  private Report report() {
    return new Report(
        "A machine.", new RenderGoals(times(), Level.HOST).verdicts(), Optional.of(times()));
  }

  private Verdict verdict(String word) {
    return report().verdicts().stream()
        .filter(v -> v.goal().measure().contains(word))
        .findFirst()
        .orElseThrow();
  }
}
