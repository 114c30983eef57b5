package dev.moire.internal.gui.code;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.syntax.Span;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class IndentationTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "filter f ()\n  while x do\n    0\n  end;\n  0\nend",
        "do\n  for i = 1 .. 2 do\n    0\n  end\nwhile x end;\n0",
        "function f(v) if v then 1 else 2 end end\n0",
        "k = max(\n  1,\n  2\n);\n0",
        "if x then # end\n  \"end\"\nelse\n  ending\nend"
      })
  void keepsEachLineOfATidyScriptWhereItIs(String script) {
    int start = 0;
    for (String line : script.lines().toList()) {
      assertThat(Indentation.of(Tokens.of(script), start) + line.strip()).isEqualTo(line);
      start += line.length() + 1;
    }
  }

  @Test
  void bracketsInCommentsAndOfAnotherShapeAreNoPartners() {
    assertThat(Tokens.of("(1 # )\n)").bracketsAt(0))
        .containsExactly(new Span(0, 1), new Span(7, 8));
    assertThat(Tokens.of("(1]").bracketsAt(0)).isEmpty();
  }

  @Test
  void aShaderIsIndentedByItsBracesAndColouredAsGlsl() {
    String text =
        "void mainImage(out vec4 c, vec2 p) { // end\nif (p.x > 1e-3) c = vec4(iTime);\n}";
    Tokens tokens = Tokens.of(text);
    assertThat(Indentation.of(tokens, text.indexOf("if"))).isEqualTo(Indentation.STEP);
    assertThat(Indentation.of(tokens, text.indexOf('}'))).isEmpty();
    var highlights = new Highlights(tokens);
    Map.of(
            "out", "keyword", "vec4", "type", "// end", "comment", "1e-3", "number", "iTime",
            "builtin")
        .forEach(
            (word, kind) ->
                assertThat(
                        highlights.between(text.indexOf(word), text.indexOf(word) + word.length()))
                    .singleElement()
                    .extracting(span -> span.getStyle())
                    .isEqualTo(List.of("token-" + kind)));
  }
}
