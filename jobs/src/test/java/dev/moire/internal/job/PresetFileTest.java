package dev.moire.internal.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.document.BlendMode;
import dev.moire.internal.document.Compositing;
import dev.moire.internal.document.Document;
import dev.moire.internal.document.Easing;
import dev.moire.internal.document.FilterRef;
import dev.moire.internal.document.ImageRef;
import dev.moire.internal.document.Setup;
import dev.moire.internal.document.Size;
import dev.moire.internal.document.Step;
import dev.moire.internal.imaging.Edge;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.Sampling;
import dev.moire.internal.scene.Antialiasing;
import dev.moire.internal.scene.RenderSettings;
import dev.moire.internal.scene.Rounding;
import dev.moire.internal.scene.Schedule;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PresetFileTest {
  @TempDir Path folder;

  @Test
  void aPresetReadsBackAsItWasWritten() throws IOException {
    Path home = folder.toRealPath();
    var settings =
        RenderSettings.DEFAULT
            .withSampling(Sampling.BICUBIC)
            .withAntialiasing(new Antialiasing.Grid(3))
            .withEdges(Edge.WRAP, Edge.REFLECT)
            .withEdgeColour(Rgba.parse("#12345678"))
            .withSchedule(Schedule.FUSED)
            .withRounding(Rounding.EXACT)
            .withSeed(Long.MIN_VALUE);
    var preset =
        new Document(
            List.of(
                Step.of(new FilterRef.Named("twirl"))
                    .withName("é \"1\"")
                    .withArguments(
                        Map.of(
                            "angle",
                            "0..90deg@0.5:in..0",
                            "k",
                            "-0.250",
                            "zero",
                            "-0",
                            "tint",
                            "#ff8800"),
                        Map.of(
                            "mask",
                            new ImageRef.File(home.resolve("masks/é.png")),
                            "layer",
                            new ImageRef.Input(1))),
                new Step(
                    new FilterRef.Inline("# \"ü\" <\\>\nin(xy)"),
                    Map.of(),
                    Map.of("in", ImageRef.INPUT),
                    false,
                    Optional.of("input"),
                    Optional.of(Compositing.NEUTRAL),
                    Optional.of(new Step.Position(-1.5f, 1e10f))),
                Step.of(new FilterRef.File(home.resolve("mine.mm")))
                    .composited(
                        c ->
                            c.withOpacity("0..1")
                                .withMode(BlendMode.SOFT_LIGHT)
                                .withMask(new ImageRef.Result("input")))),
            Optional.of("input"),
            Setup.DEFAULT
                .withSettings(settings)
                .withSize(new Size(30, 20))
                .withTime(0.1f)
                .withEasing(Easing.IN_OUT));

    PresetFile.write(preset, home.resolve("p.json"));

    assertThat(PresetFile.read(home.resolve("p.json"))).isEqualTo(preset);
  }

  @Test
  void pathsMoveWithThePreset() throws IOException {
    Path looks = Files.createDirectories(folder.resolve("old/looks"));
    Path mask = Files.createFile(folder.resolve("old/mask.png"));
    var step = Step.of(new FilterRef.Named("f")).withImage("mask", new ImageRef.File(mask));
    PresetFile.write(Document.of(List.of(step), Setup.DEFAULT), looks.resolve("p.json"));

    Files.move(folder.resolve("old"), folder.resolve("new"));

    Document moved = PresetFile.read(folder.resolve("new/looks/p.json"));
    assertThat(((ImageRef.File) moved.steps().getFirst().images().get("mask")).path().normalize())
        .isEqualTo(folder.resolve("new/mask.png"));
  }

  @Test
  void aHandWrittenPresetMayHaveAByteOrderMarkListsAndBooleans() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("p.json"),
            "\uFEFF{\"version\": 1,\r\n\"steps\": [{\"filter\": \"f\", \"values\":"
                + " {\"centre\": [0.2, -1e-1], \"on\": true}}]}");

    assertThat(PresetFile.read(file).steps().getFirst().values())
        .isEqualTo(Map.of("centre", "0.2,-1e-1", "on", "1"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          {"version": 3, "layers": []}                            | version 3 and needs a newer Moire
          {"version": 2, "steps": [{"filter": "f", "mask": {}}]}  | step 1: "mask" must be a file's name
          {"version": 2, "steps": [{"filter": "f", "blend": 1}]}  | is not one of multiply
          {"version": 2, "steps": [], "settings": {"fuse": 1}}    | fuse: '1' is neither true nor false
          {"steps": []}                                           | it has no "version"
          ''                                                      | a preset must be a JSON object
          {"version": 1, "steps": [],}                            | not valid JSON at line 1
          {"version": 1, "steps": {}}                             | "steps" must be a list
          {"version": 1, "steps": [{}]}                           | a step needs one of
          {"version": 1, "steps": [{"filter": "f", "value": {}}]} | unknown key "value"
          {"version": 1, "steps": [{"filter": null}]}             | "filter" must be a string
          {"version": 1, "steps": [], "settings": {"seed": 0.5}}  | seed: '0.5' is not a whole number
          """)
  void aBadPresetIsRefusedWithItsNameAndTheCause(String json, String cause) throws IOException {
    Path file = Files.writeString(folder.resolve("p.json"), json);

    assertThatThrownBy(() -> PresetFile.read(file))
        .isInstanceOf(JobException.class)
        .hasMessageStartingWith(file + ": ")
        .hasMessageContaining(cause);
  }

  @Test
  void utf16IsRefusedByNamingTheRightEncoding() throws IOException {
    Path file = Files.writeString(folder.resolve("p.json"), "{}", StandardCharsets.UTF_16);

    assertThatThrownBy(() -> PresetFile.read(file)).hasMessageContaining("UTF-8");
  }
}
