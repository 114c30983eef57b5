package dev.moire.internal.program;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.PixelFormat;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LevelsTest {
  @ParameterizedTest
  @CsvSource({"U8, 255", "U16, 65535"})
  void everyLevelBecomesItsCorrectlyRoundedQuotientFusedOrNot(PixelFormat format, int full) {
    Levels scale = Levels.of(format);

    assertThat(IntStream.rangeClosed(0, full))
        .allMatch(
            level ->
                Math.fma((float) level, scale.high(), level * scale.low()) == level / (float) full)
        .allMatch(level -> level * scale.high() + level * scale.low() == level / (float) full);
  }
}
