package dev.moire.internal.imaging;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;

class NativeLibraryTest {
  @Test
  void aMissingLibraryIsNamedWithItsPackage() {
    var library = new NativeLibrary("libabsent", "libabsent9", "absent", "moire-absent", "9");

    assertThatThrownBy(() -> library.call("anything"))
        .isInstanceOf(ImageException.class)
        .hasMessageContainingAll(
            "needs libabsent", "apt install libabsent9", "brew install absent");
  }
}
