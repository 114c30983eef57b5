package dev.moire.internal.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The plug-in itself needs GIMP 3, and {@code gimp/check} tries it there. */
class GimpCommandTest extends WorkspaceTest {
  @Test
  void installingCopiesThePlugInWithThePathOfTheLauncherAndRemovingUndoesIt() throws IOException {
    System.setProperty("moire.home", "..");
    try {
      moire.ok("gimp install @plug-ins");
      assertThat(moire.ok("gimp install @plug-ins").err()).contains("Filters > Moire");
    } finally {
      System.clearProperty("moire.home");
    }

    assertThat(moire.path("plug-ins/moire/moire.py"))
        .isExecutable()
        .hasSameBinaryContentAs(Path.of("../gimp/moire.py"));
    assertThat(moire.path("plug-ins/moire/launcher.txt"))
        .hasContent(Path.of("../moire").toRealPath().toString());

    moire.ok("gimp remove @plug-ins");
    assertThat(moire.path("plug-ins")).isEmptyDirectory();
    assertThat(moire.run("gimp").status()).isEqualTo(2);
  }

  @Test
  void everyProfileOfGimp3IsFound() throws IOException {
    Path home = moire.folder();
    assertThat(GimpCommand.plugInFolders("Mac OS X", home, Map.of()))
        .containsExactly(home.resolve("Library/Application Support/GIMP/3.0/plug-ins"));

    for (String version : List.of("2.10", "3.2", "3.0")) {
      moire.text(".config/GIMP/" + version + "/gimprc", "");
    }
    assertThat(GimpCommand.plugInFolders("Linux", home, Map.of()))
        .containsExactly(
            home.resolve(".config/GIMP/3.0/plug-ins"), home.resolve(".config/GIMP/3.2/plug-ins"));
    assertThat(GimpCommand.plugInFolders("Linux", home, Map.of("GIMP3_DIRECTORY", "mine")))
        .containsExactly(home.resolve("mine/plug-ins"));
  }
}
