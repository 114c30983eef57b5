package dev.moire.internal.job.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.job.JobException;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NamingTest {
  @ParameterizedTest
  @CsvSource({
    "{name}, , trip/IMG_1.JPG, trip/IMG_1.JPG",
    "{name}, JPEG, a.b.png, a.b.jpg",
    "{name}, , a.webp, a.png",
    "{name}, , v1.0/scan, v1.0/scan.png",
    "{name}-x.{ext}, , a.tiff, a-x.tiff",
    "{name}-x.{ext}, , a.webp, a-x.png",
    "{name}-{ext}.gif, , a.jpg, a-jpg.gif",
    "{index}_{name}, , $1{ext}.png, 007_$1{ext}.png"
  })
  void anOutputIsNamedFromItsInput(
      String template, FileFormat format, String input, String output) {
    assertThat(new Naming(template, Optional.ofNullable(format)).output(input, 7, 100))
        .isEqualTo(output);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "{nmae}", "../{name}", "{name", "{name}.jpg"})
  void aTemplateThatCannotBeMeantIsRefused(String template) {
    assertThatThrownBy(() -> new Naming(template, Optional.of(FileFormat.PNG)))
        .isInstanceOf(JobException.class)
        .hasMessageContaining("'" + template + "'");
  }

  @Test
  void twoInputsWithOneOutputAreRefusedByName() {
    List<String> inputs = List.of("a.jpg", "b.jpg", "A.tif");
    var naming = new Naming("{name}", Optional.of(FileFormat.PNG));

    assertThatThrownBy(() -> naming.outputs(inputs, inputs::get))
        .hasMessageStartingWith("a.jpg and A.tif would both be written to A.png");
  }
}
