package dev.moire.internal.job;

import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.catalogue.Catalogue;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.SetupKey;
import dev.moire.internal.document.Step;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class ShellCommandTest {
  @Test
  void theShellHandsOverEveryWordUnchanged() throws Exception {
    String source = "# it's \"$HOME\" `id` \\ !\nin(xy) * 2";
    var preset =
        Document.of(
            List.of(
                Step.of(new FilterRef.Named("solid")).withValue("colour", "#ff8800"),
                Step.of(new FilterRef.Named("off")).withEnabled(false),
                Step.of(new FilterRef.Inline(source))
                    .withImage("in", new ImageRef.File(Path.of("a b")))),
            SetupKey.SUPERSAMPLE.apply(Setup.DEFAULT, "2"));

    String command =
        ShellCommand.batch(
            StepChecker.of(Catalogue.bundled()).bind(preset),
            List.of(Path.of("~lib")),
            List.of(Path.of("-*")),
            Path.of("o;"));

    Process shell =
        new ProcessBuilder("sh", "-c", "moire() { printf '%s|' \"$@\"; }; " + command).start();
    assertThat(new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .isEqualTo(
            "batch|solid|-Dcolour=#ff8800|--then|-e|"
                + source
                + "|-Din=a b|--supersample|2|-L|~lib|./-*|-o|o;|");
  }
}
