package dev.moire.internal.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.syntax.Diagnostic;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.syntax.Source;
import dev.moire.internal.tree.Filter;
import dev.moire.internal.tree.Node;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CallsTest {
  private static final String SHADE = "filter shade (float k) grayColor(k) end\n";

  @Test
  void aFunctionIsCheckedForEachListOfArgumentTypes() {
    Diagnostic error = Scripts.error("function shift(p) p + ra end\nshift(ra);\nin(shift(xy))");

    assertThat(error.location()).isEqualTo("test.mm:3:4");
    assertThat(error.message()).isEqualTo("'shift' cannot take (xy:2)");
    assertThat(error.hint()).startsWith("test.mm:1:21: '+' cannot take (xy:2, ra:2)");
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " @ ",
      quoteCharacter = '`',
      textBlock =
          """
          function g(v) v + nowhere end grayColor(0) @ unknown name 'nowhere'
          function g(v) g(v) end grayColor(g(1)) @ a function cannot call itself
          function g() h() end function h() 1 end grayColor(g()) @ defined further down
          function g(v, v) v end grayColor(0) @ already a parameter named 'v'
          function g(v) v end grayColor(g(1, 2)) @ it is declared as g(v)
          function g() k end k = 1; grayColor(g()) @ unknown name 'k'
          function convolve(v) v end grayColor(0) @ the name of a native filter
          """)
  void aMistakeInAFunctionIsReportedOnceWhetherOrNotItIsCalled(String script, String message) {
    assertThat(Scripts.error(script).format()).contains(message);
  }

  @Test
  void aFileOfFunctionsIsValidButCannotBeRendered() throws ScriptException {
    var source = new Source("helpers.mm", "function sq(v) v * v end");

    assertThat(Checker.checkFile(source, Library.EMPTY)).isEmpty();
    assertThatThrownBy(() -> Checker.check(source, Library.EMPTY))
        .hasMessageContaining("functions but no filter");
  }

  @Test
  void aLibraryOffersMainFiltersAndFilesOfFunctions() {
    Library library =
        Scripts.library("filter hidden () grayColor(0) end " + SHADE, "function sq(v) v * v end");

    assertThat(callee("shade(sq(2), xy)", library).name()).isEqualTo("shade");
    assertThat(Scripts.error("hidden(xy)", library).message()).contains("unknown function");
    assertThat(Scripts.error("shdae(1, xy)", library).hint()).isEqualTo("did you mean 'shade'?");
  }

  @Test
  void theScriptsOwnFilterHidesTheLibrarys() {
    Filter shade = callee(SHADE + "filter f () shade(1, xy) end", Scripts.library(SHADE));

    assertThat(shade.source().name()).isEqualTo("test.mm");
  }

  @Test
  void aLibraryFilterNeverTakesACallThatFitsABuiltin() {
    Library library = Scripts.library("filter gray (image in) in(xy) end");

    assertThat(callee("gray(in(xy)); gray(in, xy)", library).name()).isEqualTo("gray");
  }

  @Test
  void theFirstLibraryFileThatCompilesIsUsed() {
    Library library = Scripts.library("filter shade (float k) k end", SHADE, SHADE);

    assertThat(callee("shade(1, xy)", library).source().name()).isEqualTo("file1");
  }

  @Test
  void aBrokenLibraryFileIsShownAtTheCall() {
    Diagnostic error =
        Scripts.error("shade(1, xy)", Scripts.library("filter shade (float k) k end"));

    assertThat(error.location()).isEqualTo("test.mm:1:1");
    assertThat(error.hint()).startsWith("file0:1:24: a filter's result must be a colour");
  }

  @Test
  void libraryFilesThatCallEachOtherAreRefused() {
    Library library = Scripts.library("filter p () q(xy) end", "filter q () p(xy) end");

    assertThat(Scripts.error("p(xy)", library).hint()).contains("file0 -> file1 -> file0");
  }

  /** The filter that the script's last step samples. */
  private static Filter callee(String script, Library library) {
    Node body = Scripts.accepted(script, library).main().body();
    Node last = body instanceof Node.Sequence sequence ? sequence.steps().getLast() : body;
    return ((Node.Closure) ((Node.Sample) last).image()).filter();
  }
}
