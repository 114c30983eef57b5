package dev.moire.internal.syntax;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Scripts as editors save them and as people paste them. */
class SavedScriptsTest {
  private static final String SCRIPT =
      """
      # café
      filter f (image in) "Two
      lines"
        k = 0.5; # half
        in(xy * k)
      end
      """;

  static Stream<Arguments> harmlessChanges() {
    return Stream.of(
        argumentSet("CRLF", (Saver) text -> text.replace("\n", "\r\n").getBytes(UTF_8)),
        argumentSet("CR", (Saver) text -> text.replace('\n', '\r').getBytes(UTF_8)),
        argumentSet("byte-order mark", (Saver) text -> ("\uFEFF" + text).getBytes(UTF_8)),
        argumentSet("no-break spaces", (Saver) text -> text.replace(' ', '\u00A0').getBytes(UTF_8)),
        argumentSet("Latin-1", (Saver) text -> text.getBytes(ISO_8859_1)),
        argumentSet("no final newline", (Saver) text -> text.strip().getBytes(UTF_8)),
        argumentSet("final comment", (Saver) text -> (text + "# done").getBytes(UTF_8)));
  }

  @ParameterizedTest
  @MethodSource("harmlessChanges")
  void aScriptMeansTheSame(Saver saver) throws ScriptException {
    Source source = Source.decode("f.mm", saver.save(SCRIPT));

    assertThat(Trees.printed(source)).isEqualTo("((k = 0.5); in((xy * k)))");
    assertThat(Header.of(source).doc()).isEqualTo("Two\nlines");
  }

  @ParameterizedTest
  @MethodSource("harmlessChanges")
  void anErrorKeepsItsPosition(Saver saver) {
    Source source = Source.decode("f.mm", saver.save(SCRIPT.replace("*", "$")));

    assertThat(Trees.errors(source)).map(Diagnostic::location).containsExactly("f.mm:5:9");
  }

  @ParameterizedTest
  @MethodSource("harmlessChanges")
  void aCompositionMeansTheSame(Saver saver) throws ScriptException {
    String text =
        "; café\n(design (node :name \"n\" :type \"t\") ; one\n :name \"d\" :root \"n\") ;";

    Design design = Design.parse(Source.decode("d.mmc", saver.save(text)));

    assertThat(design.name().text()).isEqualTo("d");
    assertThat(design.parts()).map(part -> part.type().text()).containsExactly("t");
  }

  @ParameterizedTest
  @ValueSource(strings = {"\r\n", "\r"})
  void textThatWasNeverAFileMayHaveAnyLineEnds(String lineEnd) {
    assertThat(Trees.errors(SCRIPT.replace("*", "$").replace("\n", lineEnd)))
        .map(Diagnostic::position)
        .containsExactly(new Position(5, 9));
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE", "UTF-16BE", "x-UTF-16LE-BOM"})
  void utf16IsNamed(String encoding) {
    Source source = Source.decode("f.mm", SCRIPT.getBytes(Charset.forName(encoding)));

    assertThat(Trees.errors(source).getFirst().format()).contains("UTF-16", "in UTF-8");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      textBlock =
          """
          filter f () “doc” 0 end @ “ @ curly quote
          filter f (int m "one”, int n "two") 0 end @ ” @ curly quote
          filter f () −1 end @ − @ typographic minus
          filter f (int n: 0–9) 0 end @ – @ typographic minus
          filter f () x × y end @ × @ multiplication is written *
          filter f () si\u00ADn(x) end @ \u00AD @ invisible
          \u200Cfil\u00ADter f () 0 end @ \u200C @ invisible
          filter f () größe = 1 end @ ö @ only the letters A to Z
          filter f () "🙂" 🙂 end @ 🙂 @ U+1F642
          """)
  void aTypographicCharacterIsNamed(String script, String marked, String cause) {
    Diagnostic error = Trees.errors(script).getFirst();

    assertThat(Trees.marked(error)).isEqualTo(marked);
    assertThat(error.format()).contains(cause);
  }

  @Test
  void aLatin1ByteOutsideACommentIsNamed() {
    Source source = Source.decode("f.mm", "filter f () é end".getBytes(ISO_8859_1));

    assertThat(Trees.errors(source).getFirst().message()).contains("not UTF-8");
  }

  @Test
  void richTextIsNamed() {
    assertThat(Trees.errors("{\\rtf1\\ansi filter f () 0 end}").getFirst().message())
        .contains("rich text");
  }

  @Test
  void aFileIsNotReadPastTheSizeLimit() {
    var stream = new ByteArrayInputStream(new byte[2 * Source.MAX_SIZE]);

    assertThatThrownBy(() -> Source.read("big.mm", stream)).hasMessageContaining("limit of 1 MB");
    assertThat(stream.available()).isEqualTo(Source.MAX_SIZE - 1);
  }

  interface Saver {
    byte[] save(String text);
  }
}
