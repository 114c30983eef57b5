package dev.moire.internal.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ParserTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          1 + 2 * 3 - 4 => ((1 + (2 * 3)) - 4)
          8 / 4 % 3 * 2 => (((8 / 4) % 3) * 2)
          -2^2 => ((-2) ^ 2)
          2^3^2 => (2 ^ (3 ^ 2))
          2^-1 * 3 => ((2 ^ (-1)) * 3)
          1 || 0 && 0 xor 1 => (((1 || 0) && 0) xor 1)
          3 > 2 > 1 == 0 => (((3 > 2) > 1) == 0)
          p < q + 1 && !s => ((p < (q + 1)) && (!s))
          !0 + 1 => ((!0) + 1)
          ri:p * q => ((ri:p) * q)
          ri:v[0,1] => (ri:v[0, 1])
          v2:-p => (v2:(-p))
          1 + q = 2 + 3 => (1 + (q = (2 + 3)))
          -p = q = 1; 2 => ((-(p = (q = 1))); 2)
          v[0..1, k] = f(1; 2, 3) => (v[0..1, k] = f((1; 2), 3))
          """)
  void operatorsGroupAsInMathMap(String body, String grouped) throws ScriptException {
    assertThat(Trees.printed(body)).isEqualTo(grouped);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          [007, 1., .5, 1.5] => [7, 1, 0.5, 1.5]
          [1e3, 2.5E-1, 1.e+1, .5e1] => [1000, 0.25, 10, 5]
          for i = 1..3 do i end => for{1}{3}{i}
          for i = 0.5..3do i end => for{0.5}{3}{i}
          if p then 1else 2end => if{p}{1}{2}
          """)
  void numbersEndWhereARangeOrAKeywordStarts(String body, String read) throws ScriptException {
    assertThat(Trees.printed(body)).isEqualTo(read);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      textBlock =
          """
          if p then 1; else 2; end => if{p}{1}{2}
          while p do 1; end => while{p}{1}
          for i = 1..2 do 1; end => for{1}{2}{1}
          do 1 while p; end => do{1}{p}
          do 1; while q do 2 end while p end => do{(1; while{q}{2})}{p}
          filter f () 1; end => 1
          """)
  void aSemicolonMayStandBeforeAnyEnd(String body, String read) throws ScriptException {
    assertThat(Trees.printed(body)).isEqualTo(read);
  }

  @ParameterizedTest
  @ValueSource(strings = {"f(p)[0]", "[1, 2][0]", "v[0..1][0]"})
  void anyOperandTakesASubscript(String body) throws ScriptException {
    assertThat(Trees.printed(body)).isEqualTo(body);
  }

  @Test
  void theWordsOfTheAdditionsStayFreeAsNames() throws ScriptException {
    assertThat(Trees.printed("filter point (float choice, int pixel) point = choice end"))
        .isEqualTo("(point = choice)");
  }

  @Test
  void aParameterKeepsItsOptionsLimitsDefaultAndDoc() throws ScriptException {
    var source =
        new Source("f.mm", "filter f (unit(stretched) float k: -2 - -1 (-1.5) \"K\") 0 end");

    var parameter =
        ((Declaration.Filter) Parser.parse(source, List.of()).getFirst()).parameters().getFirst();

    assertThat(parameter.options()).map(Word::text).containsExactly("unit");
    assertThat(parameter.limits().orElseThrow().lower().value()).isEqualTo(-2);
    assertThat(parameter.limits().orElseThrow().upper().value()).isEqualTo(-1);
    assertThat(parameter.initial()).map(c -> source.text(c.span())).containsExactly("-1.5");
    assertThat(parameter.doc()).isEqualTo("K");
  }

  @Test
  void anEditorGetsTokensForAnyText() {
    String text = "if k1 # 🙂\n(.5; @ color \"open";

    assertThat(Token.scan(text))
        .map(token -> token.kind() + " " + text.substring(token.span().start(), token.span().end()))
        .containsExactly(
            "KEYWORD if",
            "NAME k1",
            "COMMENT # 🙂",
            "BRACKET (",
            "NUMBER .5",
            "SEPARATOR ;",
            "ERROR @",
            "TYPE color",
            "ERROR \"open");
  }

  @Test
  void aHeaderNamesWhatAFileOffersEvenIfItIsBroken() {
    assertThat(header("filter p () 0 end filter q (int n (1) \"N\") \"Doc\" @"))
        .isEqualTo(new Header(Header.Kind.SCRIPT, List.of("q"), "Doc"));
    assertThat(header("function p() 0 end function q(v) v end"))
        .isEqualTo(new Header(Header.Kind.FUNCTIONS, List.of("p", "q"), ""));
    assertThat(header("; note\n(design :root \"n\" :name \"d\")"))
        .isEqualTo(new Header(Header.Kind.COMPOSITION, List.of("d"), ""));
    assertThat(header("filter").names()).isEmpty();
    assertThat(header("(design").names()).isEmpty();
  }

  private static Header header(String text) {
    return Header.of(new Source("file", text));
  }
}
