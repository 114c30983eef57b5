package dev.moire.internal.bench;

import static org.assertj.core.api.Assertions.assertThatNoException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import java.lang.foreign.ValueLayout;
import java.util.function.LongUnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class AgreementTest {
  private static final int SIDE = 40;

  @Test
  void twoLevelsOfDifferenceAreRounding() {
    try (PixelBuffer expected = image(_ -> 127);
        PixelBuffer actual = image(_ -> 129)) {
      assertThatNoException().isThrownBy(() -> Agreement.require(expected, actual));
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3})
  void threeLevelsOnAnyOneChannelAreAMismatch(int channel) {
    try (PixelBuffer expected = image(_ -> 127);
        PixelBuffer actual = image(offset -> offset % 4 == channel ? 130 : 127)) {
      assertThatThrownBy(() -> Agreement.require(expected, actual))
          .hasMessage("100% of its output differs from Moire's");
    }
  }

  @Test
  void onePixelInAHundredMayDifferAndNoMore() {
    int allowed = SIDE * SIDE / 100;
    try (PixelBuffer expected = image(_ -> 0);
        PixelBuffer within = image(offset -> offset / 4 < allowed ? 255 : 0);
        PixelBuffer beyond = image(offset -> offset / 4 <= allowed ? 255 : 0)) {
      assertThatNoException().isThrownBy(() -> Agreement.require(expected, within));
      assertThatThrownBy(() -> Agreement.require(expected, beyond))
          .isInstanceOf(BenchmarkException.class);
    }
  }

  @Test
  void blocksHideGrainButNotATint() {
    try (PixelBuffer expected = image(_ -> 100);
        PixelBuffer grainy = image(offset -> offset / 4 % 2 == 0 ? 80 : 120);
        PixelBuffer tinted = image(_ -> 103)) {
      assertThatNoException().isThrownBy(() -> Agreement.requireOfBlocks(expected, grainy, 32));
      assertThatThrownBy(() -> Agreement.requireOfBlocks(expected, tinted, 32))
          .hasMessageStartingWith("100%");
    }
  }

  @Test
  void anotherSizeIsAMismatch() {
    try (PixelBuffer expected = image(_ -> 0);
        PixelBuffer actual = PixelBuffer.allocate(SIDE, 3, PixelFormat.U8)) {
      assertThatThrownBy(() -> Agreement.require(expected, actual)).hasMessageContaining("40x3");
    }
  }

  private static PixelBuffer image(LongUnaryOperator levelAtOffset) {
    PixelBuffer image = PixelBuffer.allocate(SIDE, SIDE, PixelFormat.U8);
    for (long offset = 0; offset < image.pixels().byteSize(); offset++) {
      image.pixels().set(ValueLayout.JAVA_BYTE, offset, (byte) levelAtOffset.applyAsLong(offset));
    }
    return image;
  }
}
