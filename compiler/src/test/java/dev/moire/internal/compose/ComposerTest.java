package dev.moire.internal.compose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.check.Library;
import dev.moire.internal.check.Scripts;
import dev.moire.internal.param.CoordinateSystem;
import dev.moire.internal.param.Parameter;
import dev.moire.internal.param.Setting;
import dev.moire.internal.tree.Filter;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ComposerTest {
  private static final Library LIBRARY =
      Scripts.library(
          "filter spin (pixel image in, float turn: 0-9 (2) \"How far.\") in(xy) end",
          "filter join (image lower, float bias, image upper) lower(xy) end",
          "(design (node :name \"in\" :type \"spin\") :name \"wrapped\" :root \"in\")",
          "(design (node :name \"n\" :type \"again\") :name \"again\" :root \"n\")",
          "function sq(v) v * v end");

  @Test
  void unwiredParametersAreListedBreadthFirstInDeclaredOrder() {
    Filter filter =
        compose(
            """
            (node :name "deep" :type "spin")
            (node :name "unused" :type "spin")
            (node :type "spin" :name "top" :aux (:x 1.5 :y -2))
            (node :name "bottom" :type "spin" :input-slots (("in" "deep" "out")))
            (node :name "n" :type "join" :input-slots (("upper" "top" "out") ("lower" "bottom" "out")))
            """);

    assertThat(filter.name()).isEqualTo("mine");
    assertThat(filter.parameters())
        .map(Parameter::name)
        .containsExactly("n_bias", "bottom_turn", "top_in", "top_turn", "deep_in", "deep_turn");
  }

  @Test
  void nestingAddsPrefixesAndKeepsLimitsDefaultsAndDocs() {
    List<Parameter> parameters = compose("(node :name \"n\" :type \"wrapped\")").parameters();

    assertThat(parameters.getFirst().system()).isEqualTo(CoordinateSystem.DEFAULT);
    assertThat(parameters.getLast())
        .isEqualTo(
            new Parameter(
                "n_in_turn",
                Parameter.Kind.FLOAT,
                CoordinateSystem.DEFAULT,
                0,
                9,
                List.of(),
                Optional.of(new Setting.Scalar(2)),
                "How far."));
  }

  /** Apostrophes stand for double quotes in the nodes. */
  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      quoteCharacter = '`',
      textBlock =
          """
          (node :name 'n' :type 'spni') @ did you mean 'spin'?
          (node :name 'n' :type 'sq') @ no filter named 'sq'
          (node :name 'n' :type 'again') @ in a cycle
          (node :name 'm' :type 'spin') @ there is no node named 'n'
          (node :name 'n' :type 'spin') (node :name 'n' :type 'join') @ already a node named 'n'
          (node :name 'n' :type 'spin' :input-slots (('in' 'n' 'out'))) @ feeds itself
          (node :name 'n' :type 'spin' :input-slots (('in' 'm' 'out'))) @ no node named 'm'
          (node :name 'n' :type 'spin' :input-slots (('turn' 'n' 'out'))) @ its images are: in
          (node :name 'n' :type 'spin' :input-slots (('in' 'n' 'in'))) @ only output is "out"
          (node :name 'n' :type 'spin' :input-slots ('in')) @ input slots read
          (node :name 'n') @ the property :type is missing
          (node :name 'n' :type) @ has no value
          (node :name n :type 'spin') @ a string in double quotes
          (node :name “n” :type 'spin') @ curly quote
          (node :name 'n' :type 'spin' @ this '(' is not closed
          (node :name 'n' :type 'spin')) @ a ')' too many
          """)
  void aFaultyCompositionIsExplained(String nodes, String explanation) {
    assertThat(Scripts.error(design(nodes.replace('\'', '"')), LIBRARY).format())
        .contains(explanation);
  }

  @Test
  void twoParametersMayNotGetOneName() {
    String nodes =
        """
        (node :name "n" :type "wrapped" :input-slots (("in_in" "n_in" "out")))
        (node :name "n_in" :type "spin")
        """;

    assertThat(Scripts.error(design(nodes), LIBRARY).message()).contains("named 'n_in_turn'");
  }

  private static Filter compose(String nodes) {
    return Scripts.accepted(design(nodes), LIBRARY).main();
  }

  private static String design(String nodes) {
    return "(design " + nodes + " :root \"n\" :colour red :name \"mine\")";
  }
}
