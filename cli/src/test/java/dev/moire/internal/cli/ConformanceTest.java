package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.read.ImageDecoder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Renders each case of the conformance suite and compares it with MathMap's image. */
class ConformanceTest {
  private static final Path SUITE = Path.of("../compiler/src/test/resources/conformance");
  private static final int TOLERANCE = 2;

  @TempDir private Path folder;

  static Stream<Arguments> cases() throws IOException {
    return Files.readAllLines(SUITE.resolve("cases.tsv")).stream()
        .skip(1)
        .map(line -> Arguments.of((Object[]) line.split("\t", -1)));
  }

  @ParameterizedTest(name = "{0}")
  @MethodSource("cases")
  void aCaseGivesMathMapsImage(String name, String script, String arguments) {
    String[] words =
        Stream.of(arguments.replace("'", "").split(" "))
            .map(ConformanceTest::inSuite)
            .toArray(String[]::new);

    new Workspace(folder).ok("-f " + inSuite(script) + " @out.png", words);

    try (var actual = new ImageDecoder().read(folder.resolve("out.png"));
        var expected = new ImageDecoder().read(SUITE.resolve("expected/" + name + ".png"))) {
      assertThat(actual.pixels().width()).isEqualTo(expected.pixels().width());
      assertThat(actual.pixels().height()).isEqualTo(expected.pixels().height());
      assertThat(matchingShare(actual.pixels(), expected.pixels())).isGreaterThanOrEqualTo(0.99);
    }
  }

  private static String inSuite(String word) {
    return word.replaceFirst(
        "(^|=)(scripts|inputs)\\b", "$1../compiler/src/test/resources/conformance/$2");
  }

  private static double matchingShare(PixelBuffer actual, PixelBuffer expected) {
    int width = expected.width();
    return IntStream.range(0, width * expected.height())
        .map(
            i ->
                matches(actual.get(i % width, i / width), expected.get(i % width, i / width))
                    ? 1
                    : 0)
        .average()
        .orElseThrow();
  }

  private static boolean matches(Rgba actual, Rgba expected) {
    return (actual.level(3) == 0 && expected.level(3) == 0)
        || IntStream.range(0, 4)
            .allMatch(c -> Math.abs(actual.level(c) - expected.level(c)) <= TOLERANCE);
  }
}
