package dev.moire.internal.gui.preview;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.job.Scripts;
import dev.moire.internal.syntax.ScriptException;
import dev.moire.internal.tree.Filter;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResolutionTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          false | twirl(in, 1, 1, xy:[0, 0], xy)
          false | filter f (image in) if x > 0 then f(in, xy - 1) else in(xy) end end
          true  | function w(i) pixelSize(i)[0] end  if x then in(xy / w(in)) else in(xy) end
          true  | filter g (pixel image i) i(xy) end  filter f (image in) g(in, xy) end
          true  | b = gaussian_blur(in, 0.1, 0.1); b(xy)
          """)
  void onlyAFilterThatCountsPixelsNeedsTheWholeImage(boolean matters, String script)
      throws ScriptException {
    Filter filter = Scripts.check(new FilterRef.Inline(script), Catalogue.bundled()).main();

    assertThat(Resolution.mattersTo(List.of(filter))).isEqualTo(matters);
  }
}
