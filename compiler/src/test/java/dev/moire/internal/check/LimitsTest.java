package dev.moire.internal.check;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.syntax.Source;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LimitsTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      textBlock =
          """
          ( @ )
          [ @ ]
          sin( @ )
          x[ @ ]
          - @ ''
          v: @ ''
          k = @ ''
          2^ @ ''
          '' @ [0]
          'do ' @ ''
          """)
  void aHundredThousandLevelsOfAnyKindAreRefused(String opener, String closer) {
    String body = opener.repeat(100_000) + "x" + closer.repeat(100_000);

    assertThat(Scripts.error(body).message()).contains("nested deeper than the limit");
  }

  @Test
  void nestedOptionsAndCompositionsAreRefusedToo() {
    assertThat(Scripts.error("o(".repeat(100_000) + " filter").message()).contains("nested deeper");
    assertThat(Scripts.error("(design " + "(".repeat(100_000)).message()).contains("nested deeper");
  }

  @Test
  void theNestingLimitIsExact() {
    IntFunction<String> nested = n -> "(".repeat(n) + "rgba:[0][0..3]" + ")".repeat(n);

    assertThat(Scripts.accepted(nested.apply(199)).warnings()).isEmpty();
    assertThat(Scripts.error(nested.apply(200)).message()).contains("limit of 200 levels");
  }

  @Test
  void aLongSumOrSequenceIsNotNesting() {
    assertThat(Scripts.accepted("grayColor(x" + "+x".repeat(20_000) + ")").warnings()).isEmpty();
    assertThat(Scripts.accepted("k = x;".repeat(20_000) + "grayColor(k)").warnings()).isEmpty();
  }

  @Test
  void aTupleHoldsUpTo1024Elements() {
    assertThat(Scripts.accepted("grayColor(sum(x[0..1023]))").warnings()).isEmpty();
    for (String tuple :
        List.of("x[0..1024]", "x[0..99999999999]", "[0" + ",0".repeat(1024) + "]")) {
      assertThat(Scripts.error("grayColor(sum(" + tuple + "))").message())
          .contains("limit of 1024 elements");
    }
  }

  @Test
  void aTextPastTheSizeLimitIsRefused() {
    assertThat(Scripts.error(" ".repeat(Source.MAX_SIZE) + "in(xy)").message()).contains("1 MB");
  }

  @Test
  void functionsThatEachCallTheLastTwiceAreRefused() {
    String script = "function f0(v) v end " + chain(40, "function f%2$d(v) f%1$d(f%1$d(v)) end ");

    assertThat(Scripts.error(script + "grayColor(f40(x))").message()).contains("too large");
  }

  @Test
  void aDeepChainOfFunctionsIsRefused() {
    String script = "function f0(v) v end " + chain(2000, "function f%2$d(v) f%1$d(v) end ");

    assertThat(Scripts.error(script + "grayColor(f2000(x))").message()).contains("nested deeper");
  }

  @Test
  void aDeepChainOfLibraryFilesIsRefused() {
    String files =
        "filter f0 () grayColor(0) end\n" + chain(2000, "filter f%2$d () f%1$d(xy) end\n");
    Library library = Scripts.library(files.lines().toArray(String[]::new));

    assertThat(Scripts.accepted("f30(xy)", library).warnings()).isEmpty();
    assertThat(Scripts.error("f2000(xy)", library).message()).contains("nested deeper");
  }

  /** Fills a pattern with 0 and 1, then 1 and 2, and so on. */
  private static String chain(int count, String pattern) {
    return IntStream.range(0, count)
        .mapToObj(i -> String.format(Locale.ROOT, pattern, i, i + 1))
        .collect(Collectors.joining());
  }
}
