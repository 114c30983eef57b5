package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class HeapTrimmerTest {
  private static final long MEGABYTE = 1 << 20;

  private long live = 20 * MEGABYTE;
  private long garbage;
  private int collections;
  private final HeapTrimmer trimmer =
      new HeapTrimmer(
          () -> live + garbage,
          () -> {
            garbage = 0;
            collections++;
          });

  @Test
  void garbageOfManyFramesNeverPilesUp() {
    for (int frame = 0; frame < 10_000; frame++) {
      garbage += 3 * MEGABYTE;
      trimmer.check();
      assertThat(live + garbage).isLessThanOrEqualTo(HeapTrimmer.LEAST_BYTES);
    }
  }

  @Test
  void aHeapThatIsReallyNeededIsCollectedOnlyAsItDoubles() {
    for (; live < 64 * HeapTrimmer.LEAST_BYTES; live += MEGABYTE) {
      trimmer.check();
    }
    assertThat(collections).isEqualTo(6);
  }
}
