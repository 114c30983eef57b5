package dev.moire.internal.jit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CacheFolderTest {
  private static final byte[] CODE = {1, 2, 3, 4};

  @TempDir private Path folder;

  @Test
  void whatIsWrittenIsReadUnderItsKeyAlone() {
    // The two keys have one hash code, and so one file.
    new CacheFolder(Optional.of(folder)).write("Aa", CODE);

    assertThat(new CacheFolder(Optional.of(folder)).read("Aa")).contains(CODE);
    assertThat(new CacheFolder(Optional.of(folder)).read("BB")).isEmpty();
  }

  @Test
  void aFileThatIsCutShortOrHasAnyByteChangedCountsAsAbsent() throws IOException {
    var cache = new CacheFolder(Optional.of(folder));
    cache.write("key", CODE);
    Path file;
    try (Stream<Path> files = Files.list(folder)) {
      file = files.findFirst().orElseThrow();
    }
    byte[] whole = Files.readAllBytes(file);

    for (int i = 0; i < whole.length; i++) {
      byte[] changed = whole.clone();
      changed[i] ^= 1;
      for (byte[] damaged : List.of(changed, Arrays.copyOf(whole, i))) {
        Files.write(file, damaged);
        assertThat(cache.read("key")).isEmpty();
      }
    }
  }

  @Test
  void aFolderThatCannotBeMadeKeepsNothing() throws IOException {
    var cache =
        new CacheFolder(Optional.of(Files.createFile(folder.resolve("file")).resolve("code")));

    cache.write("key", CODE);

    assertThat(cache.read("key")).isEmpty();
  }
}
