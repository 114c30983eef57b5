package dev.moire.internal.gui;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class DisplayTest {
  @Test
  void namesWhatIsMissing() {
    assertThat(Display.lack("", _ -> true).orElseThrow()).contains("DISPLAY is not set");
    assertThat(Display.lack(":0", library -> !library.contains("gtk")).orElseThrow())
        .endsWith("libgtk-3.so.0; on Debian or Ubuntu: apt install libgtk-3-0");
    assertThat(Display.lack(":0", _ -> true)).isEmpty();
  }
}
