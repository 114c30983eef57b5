package dev.moire.internal.job;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;

@DisabledOnOs(OS.WINDOWS)
class ShellCommandTest {
  @Test
  void theShellHandsOverEveryWordUnchanged() throws Exception {
    String source = "# it's \"$HOME\" `id` \\ !\nin(xy) * 2";
    var preset =
        new Preset(
            List.of(
                Step.of(new FilterRef.Named("twirl")).withValue("tint", "#ff8800"),
                new Step(new FilterRef.Named("off"), Map.of(), Map.of(), false),
                new Step(
                    new FilterRef.Inline(source), Map.of(), Map.of("m", Path.of("a b")), true)),
            SetupKey.SUPERSAMPLE.apply(Setup.DEFAULT, "2"));

    String command =
        ShellCommand.batch(preset, List.of(Path.of("~lib")), List.of(Path.of("-*")), Path.of("o;"));

    Process shell =
        new ProcessBuilder("sh", "-c", "moire() { printf '%s|' \"$@\"; }; " + command).start();
    assertThat(new String(shell.getInputStream().readAllBytes(), StandardCharsets.UTF_8))
        .isEqualTo(
            "batch|twirl|-Dtint=#ff8800|--then|-e|"
                + source
                + "|-Dm=a b|--supersample|2|-L|~lib|./-*|-o|o;|");
  }
}
