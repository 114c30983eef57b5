package dev.moire.internal.language;

import static dev.moire.internal.language.TestRender.assertValue;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.imaging.Rgba;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Jumps, {@code elif}, updates, fields and splicing. */
class ControlFlowTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          s = z; for i = 1..9 do if i > 3 + z then break end; s += i end; [s, i] => 6 4
          s = z; for i = 1..5 do if i % 2 == z then continue end; s += i end; [s, i] => 9 6
          n = z; s = 0; do n += 1; if n == 2 then continue end; s += n while n < 4 end; s => 8
          n = z; k = 0; do n += 1; if n == 2 then break end while (k += 1) < 9 end; [n, k] => 2 1
          s = 0; for i = 0..2 do for j = z..9 do if j > i then break end; s += 1 end end; s => 6
          n = z; if n == 1 then 10 elif n == 2 then 20 elif n == 0 then 30 else 40 end => 30
          if z then 10 elif z then 20 end => 0
          n = 7 + z; n -= 1; n *= 3; n /= 2; n %= 5; n ^= 2; n => 16
          v = [1, 2, 3]; i = z; v[i += 1] *= 10; [v, i] => 1 20 3 1
          c = rgba:[1, 2, 3, 4 + z]; c.rgb *= 0.5; c.a += 1; c => 0.5 1 1.5 5
          c = rgba:[1, 2, 3, 4 + z]; c.gb = 0; rgba:[c.bgr, 9] => 0 0 1 9
          p = v3:[1, 2, 3 + z]; [p.z, p.xy + xy:[1, 1], (ra:[5, 6]).a] => 3 2 3 6
          v3:[1, 2, z] + [1, 0, 0] => 2 2 0
          m2x2:[0, 1, 2, z] * [3, 4] => 4 6
          p = xy; p = [z, 2]; if z then p else [5, 6] end + p => 5 8
          t = t + 2 + z; e = [1, 2]; r = 3; [t, e, r] => 2 1 2 3
          if z then e = 0 end; while e < 8 do e *= 2 end; e => 10.873127
          break = 3 + z; continue = 4; elif = 5; return = 6; [break, continue, elif, return] => 3 4 5 6
          mod([-3, -1, 4, -1e-9] + z, 3) => 0 2 1 0
          mod([1, 5, -4] + z, [-3, 0, -3]) => -2 0 -1
          step(1, [0.5, 1, 2] + z) => 0 1 1
          reflect(xy:[1, -2 + z], [0, 1]) => 1 2
          sort([5, -1, 9, z, 2, 7, 2])[0, 2, 4, 6] => -1 2 5 9
          """)
  void aFormHasItsValue(String body, String expected) {
    assertValue("", body, expected);
  }

  @Test
  void returnLeavesLoopsAndFunctionsAtAnyDepth() {
    String find =
        """
        function find(n)
          if n < 0 then return [-1, -1] end;
          for i = 1..9 do for j = 1..9 do if i * j == n then return [i, j] end end end;
          [0, 0]
        end
        function sign_of(v) if v < 0 then return -1 else return (1) end end
        """;
    assertValue(find, "[find(z + 12), find(z - 1)[0], find(z + 11)[0]]", 2, 6, -1, 0);
    assertValue(find, "[sign_of(z - 2), sign_of(z)]", -1, 1);
  }

  @Test
  void neighbouringPixelsReturnAtDifferentRounds() {
    TestRender render =
        TestRender.of(
            "pixel filter f () for i = 0..2 do if i >= x then return grayColor(i) end end; \"#00f\""
                + " end");
    assertThat(render.size(9, 1).pixels())
        .map(Rgba::red)
        .containsExactly(0f, 0f, 0f, 0f, 0f, 1f, 2f, 0f, 0f);
  }

  @Test
  void sortOrdersEveryTupleOfZerosAndOnes() {
    // A network that sorts all of these sorts anything.
    for (int length : List.of(1, 2, 3, 5, 9, 12)) {
      String bits =
          IntStream.range(0, length)
              .mapToObj(i -> "floor(n / " + (1 << i) + ") % 2")
              .collect(Collectors.joining(", "));
      String script =
          "pixel filter f () n = round(x + X); v = [%s]; s = sort(v); wrong = 0; for i = 0..%d do wrong += s[i] != (i >= %d - sum(v)) end; grayColor(wrong) end"
              .formatted(bits, length - 1, length);
      assertThat(TestRender.of(script).size(1 << length, 1).pixels()).containsOnly(Rgba.BLACK);
    }
  }

  @Test
  void hashIsEvenAndSeesOnlyWholeNumbers() {
    List<Rgba> pixels =
        TestRender.of(
                "pixel filter f () rgba:[hash(xy), hash(floor(xy) + 0.9), hash(xy.yx), 1] end")
            .size(64, 64)
            .pixels();
    assertThat(pixels).allMatch(p -> p.red() == p.green() && p.red() >= 0 && p.red() < 1);
    assertThat(pixels.stream().mapToDouble(Rgba::red).average().orElseThrow())
        .isCloseTo(0.5, within(0.015));
    assertThat(pixels.stream().mapToDouble(p -> p.red() * p.blue()).average().orElseThrow())
        .isCloseTo(0.25, within(0.015));
    assertThat(pixels.stream().map(Rgba::red).distinct().count()).isGreaterThan(4090);
  }
}
