package dev.moire.internal.imaging.write;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class OutputFileTest {
  @TempDir Path folder;

  @Test
  void theTargetChangesOnlyOnCommit() throws IOException {
    Path target = Files.writeString(folder.resolve("a"), "old");
    try (OutputFile file = OutputFile.beside(target)) {
      file.stream().write('n');
      assertThat(target).hasContent("old");
      file.commit();
    }

    assertThat(target).hasContent("n");
    assertThat(folder.toFile().list()).containsExactly("a");
  }

  @Test
  void aClosedFileCannotBeCommitted() throws IOException {
    OutputFile file = OutputFile.beside(folder.resolve("a"));
    file.close();

    assertThatThrownBy(file::commit).isInstanceOf(IOException.class);
    assertThat(folder).isEmptyDirectory();
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aLinkStaysALinkAndItsFileKeepsItsPermissions() throws IOException {
    Path real = Files.writeString(folder.resolve("real"), "old");
    Files.setPosixFilePermissions(real, PosixFilePermissions.fromString("rw-r-----"));
    Path link = Files.createSymbolicLink(folder.resolve("link"), Path.of("real"));
    try (OutputFile file = OutputFile.beside(link)) {
      file.stream().write('n');
      file.commit();
    }

    assertThat(link).isSymbolicLink();
    assertThat(real).hasContent("n");
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(real)))
        .isEqualTo("rw-r-----");
  }

  @Test
  void sweepingRemovesOnlyAbandonedFiles() throws IOException {
    Files.createFile(folder.resolve(".moire-0123456789abcdef.part"));
    Files.createFile(folder.resolve("download.part"));
    try (OutputFile running = OutputFile.beside(folder.resolve("a"))) {
      OutputFile.sweep(folder);
      running.commit();
    }

    assertThat(folder.toFile().list()).containsExactlyInAnyOrder("a", "download.part");
  }

  @Test
  void aFolderOrAMissingOneIsRefused() {
    assertThatThrownBy(() -> OutputFile.beside(folder)).hasMessageEndingWith("it is a folder");
    assertThatThrownBy(() -> OutputFile.beside(folder.resolve("no/a")))
        .hasMessage("its folder does not exist");
  }
}
