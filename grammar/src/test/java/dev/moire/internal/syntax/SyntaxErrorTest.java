package dev.moire.internal.syntax;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SyntaxErrorTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      quoteCharacter = '`',
      textBlock =
          """
          // note @ / @ a comment starts with #
          k = 1; /* note */ k @ / @ a comment starts with #
          k++ @ + @ write v += 1
          k ** 2 @ * @ a power is written ^
          if k <> 2 then 1 end @ > @ the comparisons are
          float k = 1 @ float @ variables are not declared
          let k = 1 @ k @ variables are not declared
          if k then return end @ end @ 'return' needs a value
          k = 1 + break @ break @ a step of its own
          if p and q then 1 end @ and @ are written &&
          if p then 1; elseif q then 2 end @ q @ write 'elif'
          if p Then 1 end @ Then @ lower case
          if p 1 end @ 1 @ expected 'then'
          for i = 1 to 3 do 0 end @ to @ for i = 1..3 do
          k = 0,5 @ , @ the decimal mark is a point
          sin(2x) @ x @ a product needs a '*'
          sin(x)); 1 @ ) @ a bracket too many
          k = sin(x; k @ ( @ this '(' is not closed
          k = v[1; k @ [ @ this '[' is not closed
          k "text" @ "text" @ expected ';', an operator or 'end' but found a string
          k = 1 + ; k @ ; @ expected an expression
          if p then end @ end @ cannot be empty
          color = 1 @ color @ 'color' is a reserved word
          do k = 1; while k end @ end @ remove the ';' before it
          sin(x) = 1 @ sin(x) @ a comparison is written ==
          xy::ra @ xy:: @ '::' does not convert
          v[2..1] @ 2..1 @ runs backwards
          """)
  void aMistakeInABodyIsMarkedAndExplained(String body, String marked, String explanation) {
    Diagnostic error = Trees.errors("filter f ()\n" + body + "\nend").getFirst();

    assertThat(Trees.marked(error)).isEqualTo(marked);
    assertThat(error.format()).contains(explanation);
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      quoteCharacter = '`',
      textBlock =
          """
          filter f (float k: 0..1) 0 end @ .. @ float amount: 0-1 (0.5)
          filter f (image in float k) 0 end @ float @ expected ',' or ')'
          filter f (in) 0 end @ ) @ a parameter's type and name
          filter f (color c (#f80)) 0 end @ # @ a colour is written in double quotes
          filter f (filter g(float k)) 0 end @ filter @ a parameter cannot be a filter
          filter f in(xy) end @ in @ expected '('
          filter f () 0 end end @ end @ one too many
          function g(float k) 0 end @ float @ a function reads
          // note filter f () 0 end @ / @ a comment starts with #
          Filter f () 0 end @ Filter @ lower case
          in(xy) @ in @ the script has no filter
          """)
  void aMistakeOutsideABodyIsMarkedAndExplained(String script, String marked, String explanation) {
    Diagnostic error = Trees.errors(script).getFirst();

    assertThat(Trees.marked(error)).isEqualTo(marked);
    assertThat(error.format()).contains(explanation);
  }

  @Test
  void eachMistakeIsReportedOnceAndNothingThatFollowsFromIt() {
    List<Diagnostic> errors =
        Trees.errors(
            """
            filter f (image in)
              p = (1 + 2;
              q = 2
              if p then q = * 2 else q = 3 end;
              s = [1, 2;
              in(xy)
            end
            filter g (image in,) in(xy) end
            filter h () $ end
            """);

    assertThat(errors).map(e -> e.position().line()).containsExactly(2, 4, 4, 5, 8, 9);
  }

  @Test
  void indentationTellsWhichBlockLacksItsEnd() {
    List<Diagnostic> errors =
        Trees.errors(
            """
            filter f (image in)
              while x do
                if y then
                  k = 1;
                k = 2
              end;
              in(xy)
            end
            """);

    assertThat(errors)
        .map(Diagnostic::hint)
        .containsExactly(
            "judging by the indentation, the 'if' at line 3, column 5 lacks its 'end'");
  }

  @Test
  void anErrorShowsItsPlaceItsLineACaretAndAHint() {
    assertThat(Trees.errors("filter f ()\n\tk = 1\n\tnext\nend").getFirst().format())
        .isEqualTo(
            """
            test.mm:3:2: error: expected ';' or an operator before 'next'
                  next
                  ^~~~
              hint: end the line before this one with ';'\
            """);
  }

  @Test
  void aLongLineIsCutAroundTheCaretAndCannotSteerTheTerminal() {
    String sum = "1 + ".repeat(1000);
    List<String> lines =
        Trees.errors("filter f () " + sum + "$ \033[2J" + sum).getFirst().format().lines().toList();

    assertThat(lines.get(1)).hasSizeLessThan(140).doesNotContain("\033");
    assertThat(lines.get(2).indexOf('^')).isEqualTo(lines.get(1).indexOf('$'));
  }

  @Test
  void onlyANearNameIsSuggested() {
    List<String> names = List.of("twirl", "grayColor", "pi");

    assertThat(Spelling.closest("twril", names)).contains("twirl");
    assertThat(Spelling.closest("greyColour", names)).contains("grayColor");
    assertThat(Spelling.closest("PI", names)).contains("pi");
    assertThat(Spelling.closest("pq", names)).isEmpty();
    assertThat(Spelling.closest("wobble", names)).isEmpty();
  }
}
