package dev.moire.internal.language;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.check.Library;
import dev.moire.internal.check.Scripts;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class ManualTest {
  private static final Path DOCS = Path.of("../docs");
  private static final Path MANUAL = DOCS.resolve("language.md");
  private static final String END_OF_PROSE = "generated from the compiler's declarations.\n";

  @Test
  void theBuiltinTablesAreThoseOfTheDeclarations() throws IOException {
    String manual = read(MANUAL);
    String prose = manual.substring(0, manual.indexOf(END_OF_PROSE) + END_OF_PROSE.length());
    String current = prose + BuiltinTables.markdown();
    if (Boolean.getBoolean("manual.update")) {
      Files.writeString(MANUAL, current);
    }

    assertThat(read(MANUAL)).as("run this test with -Dmanual.update=true").isEqualTo(current);
  }

  @Test
  void everyExampleCompiles() throws IOException {
    Library library = Scripts.library(Scripts.under(Scripts.BUNDLED));

    assertThat(matches("(?s)```moire\n(.*?)```", MANUAL))
        .isNotEmpty()
        .allSatisfy(example -> assertThat(Scripts.accepted(example, library).warnings()).isEmpty());
  }

  private static List<String> matches(String regex, Path page) throws IOException {
    return Pattern.compile(regex).matcher(read(page)).results().map(m -> m.group(1)).toList();
  }

  private static String read(Path page) throws IOException {
    return Files.readString(page).replace("\r\n", "\n");
  }
}
