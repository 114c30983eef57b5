package dev.moire.internal.imaging;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class MemoryTest {
  private static final long MEGABYTE = 1 << 20;

  @TempDir Path root;

  @Test
  void aFreedBlockServesTheNextRequestOfItsSize() {
    var pool = new BlockPool(_ -> Long.MAX_VALUE);
    BlockPool.Allocation first = pool.take(8 * MEGABYTE, "a test");
    pool.give(first);

    assertThat(pool.take(MEGABYTE, "a test")).isNotSameAs(first);
    assertThat(pool.take(8 * MEGABYTE - 100, "a test")).isSameAs(first);
    assertThat(first.memory().address() % 64).isZero();
  }

  @Test
  void idleBlocksGiveWayBeforeARequestIsRefused() {
    var pool = new BlockPool(allocated -> 148 * MEGABYTE - allocated);
    pool.give(pool.take(90 * MEGABYTE, "one"));
    BlockPool.Allocation _ = pool.take(40 * MEGABYTE, "two");

    assertThatThrownBy(() -> pool.take(70 * MEGABYTE, "three"))
        .hasMessage("not enough memory for three: it needs 70 MB and 60 MB are free");
  }

  @Test
  void anImageLargerThanAnyMachineGetsAMessage() {
    assertThatThrownBy(() -> PixelBuffer.allocate(2_000_000_000, 2_000_000_000, PixelFormat.F32))
        .isInstanceOf(ImageException.class)
        .hasMessageStartingWith("not enough memory for a 2000000000x2000000000 image");
  }

  @Test
  void aRetainedImageOutlivesItsClosing() {
    PixelBuffer image = TestImages.paint(1, 1, PixelFormat.U8, (_, _) -> Rgba.WHITE);
    image.retain();
    image.close();
    image.close();
    assertThat(image.get(0, 0)).isEqualTo(Rgba.WHITE);

    image.release();
    assertThatThrownBy(image::pixels).isInstanceOf(IllegalStateException.class);
    assertThatThrownBy(image::retain).isInstanceOf(IllegalStateException.class);
  }

  @Test
  void theTightestControlGroupCountsAndItsFileCacheIsFree() throws IOException {
    write("proc/meminfo", "MemTotal: 9000 kB\nMemAvailable:   8000 kB\nSwapFree: 0 kB");
    write("proc/self/status", "VmRSS:\t 1 kB");
    write("proc/self/cgroup", "0::/a/b");
    write("sys/fs/cgroup/a/b/memory.max", "max");
    assertThat(new FreeMemory(root).bytes(0)).isEqualTo(8000 * 1024);

    write("sys/fs/cgroup/a/memory.max", "50000");
    write("sys/fs/cgroup/a/memory.current", "40000");
    write("sys/fs/cgroup/a/memory.stat", "inactive_file 3000\nactive_file 200");
    assertThat(new FreeMemory(root).bytes(0)).isEqualTo(13200);
    assertThat(new FreeMemory(root).bytes(1124)).as("with untouched pages").isEqualTo(13100);
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(root.resolve(name).getParent());
    Files.writeString(root.resolve(name), text + "\n");
  }
}
