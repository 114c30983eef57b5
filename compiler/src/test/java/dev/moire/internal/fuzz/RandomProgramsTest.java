package dev.moire.internal.fuzz;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.fuzz.Verdict.Finding;
import dev.moire.internal.imaging.Rgba;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/**
 * Compares the compiled code of random scripts with the interpreter, bit for bit, and that with an
 * evaluation of their trees. To try more, or others, on the CPU that the environment variable
 * MOIRE_CPU names:
 *
 * <pre>
 * mvn -Dquick -pl compiler -am test -Dsurefire.failIfNoSpecifiedTests=false \
 *     -Dtest=RandomProgramsTest -Dfuzz.programs=20000 -Dfuzz.seed=0</pre>
 *
 * If the JVM dies, the seed that killed it is in {@code compiler/target/fuzz-seed.txt}.
 */
class RandomProgramsTest {
  private static final int PROGRAMS = Integer.getInteger("fuzz.programs", 200);
  private static final long FIRST_SEED = Long.getLong("fuzz.seed", 0);
  private static final Path LAST_SEED = Path.of("target", "fuzz-seed.txt");

  @Test
  void compiledCodeAgreesWithTheInterpreterAndTheTree() throws IOException {
    Map<Finding, Integer> tally = new EnumMap<>(Finding.class);
    for (int count = 1; count <= PROGRAMS; count++) {
      Trial trial = Trial.of(FIRST_SEED + count - 1);
      Files.writeString(LAST_SEED, trial.seed() + "\n");
      Finding finding = trial.verdict().finding();
      assertThat(finding.isFault()).withFailMessage(() -> trial.report(finding)).isFalse();
      tally.merge(finding, 1, Integer::sum);
      if (count % 1000 == 0) {
        System.out.println(count + " random programs: " + tally);
      }
    }
    assertThat(tally.getOrDefault(Finding.UNDECIDED, 0)).isLessThanOrEqualTo(PROGRAMS / 50);
  }

  @Test
  void theLastBitTheSignOfZeroAndAPrintedLineCountButNotTheBitsOfNan() {
    assertThat(compare(1, Math.nextUp(1f))).isEqualTo(Finding.DIFFERED);
    assertThat(compare(0f, -0f)).isEqualTo(Finding.DIFFERED);
    assertThat(compare(1, 1, "1.000000 ")).isEqualTo(Finding.DIFFERED);
    assertThat(compare(Float.NaN, Float.intBitsToFloat(-1))).isEqualTo(Finding.AGREED);
  }

  @Test
  void shrinkingLeavesLittleButWhatMatters() {
    Predicate<Code> loopsOverRand = code -> code.text().matches("(?s).*\\bdo\\b.*rand.*");
    Code script =
        LongStream.range(0, 1000)
            .mapToObj(seed -> Trial.of(seed).script())
            .filter(loopsOverRand.and(code -> code.text().length() > 2000))
            .findFirst()
            .orElseThrow();
    assertThat(Shrinker.shrink(script, loopsOverRand).text())
        .contains("do", "rand")
        .hasSizeLessThan(300);
  }

  private static Finding compare(float expected, float actual, String... printed) {
    return Verdict.compare(
            new Outcome.Rendered(List.of(new Rgba(0, 0, expected, 1)), List.of()),
            new Outcome.Rendered(List.of(new Rgba(0, 0, actual, 1)), List.of(printed)))
        .finding();
  }
}
