package dev.moire;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/**
 * Scripts and presets name the filters of release 1.0.0, and pass their arguments and choices by
 * position. So filters may be added, but parameters and choices only at the end.
 */
class ReleasedFiltersTest {
  /** A line is a filter's name, then for each parameter: its type, name, default and choices. */
  @Test
  void everyReleasedFilterKeepsItsParametersInOrderWithTheirDefaults() throws IOException {
    List<String> lines = Files.readAllLines(Path.of("src/test/resources/released/filters.txt"));

    assertThat(lines).hasSizeGreaterThan(100);
    for (String line : lines) {
      String[] released = line.split("; ", -1);
      try (Filter filter = Filter.named(released[0])) {
        List<Parameter> now = filter.parameters();
        assertThat(now).as(line).hasSizeGreaterThanOrEqualTo(released.length - 1);
        for (int i = 1; i < released.length; i++) {
          assertThat(text(now.get(i - 1)).split(" ", -1))
              .as(line)
              .startsWith(released[i].split(" ", -1));
        }
      }
    }
  }

  static String text(Parameter parameter) {
    String value = parameter.defaultValue().orElse("");
    return (parameter + " " + value + " " + String.join(" ", parameter.choices())).strip();
  }
}
