package dev.moire;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.awt.BufferedImages;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PresetTest {
  @TempDir Path folder;

  @Test
  void anExportTakesEveryFrameOfAClipOrThoseThatItIsToldTo() throws Exception {
    for (int number = 0; number < 4; number++) {
      ImageIO.write(grey(10 * number), "png", folder.resolve("in" + number + ".png").toFile());
    }

    try (Filter invert = Filter.named("invert");
        Bitmap clip = Bitmap.read(folder.resolve("in%d.png"))) {
      Export export = Export.of(invert.render().input(clip));
      export.write(folder.resolve("all/%d.png"));
      export.framesPerSecond(1).start(1).duration(2).write(folder.resolve("part/%d.png"));
      export.start(0.08).write(folder.resolve("still.png"));
    }

    assertThat(folder.resolve("all").toFile().list()).hasSize(4);
    assertThat(folder.resolve("part").toFile().list()).hasSize(2);
    for (String name : new String[] {"all/2.png", "part/1.png", "still.png"}) {
      assertThat(ImageIO.read(folder.resolve(name).toFile()).getRGB(0, 0) & 0xff).isEqualTo(235);
    }
  }

  @Test
  void aPresetRendersItsInputWithChangedValuesAndFurtherSteps() throws Exception {
    ImageIO.write(grey(51), "png", folder.resolve("mask.png").toFile());
    Path file =
        Files.writeString(
            folder.resolve("p.json"),
            """
            {"version": 2, "steps": [
              {"name": "paint", "filter": "solid", "values": {"colour": "#fff"}, "mask": "mask.png"},
              {"source": "in(xy)"}]}
            """);

    try (Preset preset = Preset.load(file);
        Filter invert = Filter.named("invert");
        Bitmap photo = Bitmap.copyOf(grey(100))) {
      Render render = preset.render().input(photo);

      assertThat(level(render)).isEqualTo(131);
      assertThat(level(render.set("paint.colour", "#000"))).isEqualTo(80);
      assertThat(level(render.then(invert))).isEqualTo(124);
      assertThatThrownBy(preset.render()::toImage).isInstanceOf(IllegalStateException.class);
    }
  }

  @Test
  void eachStepOfAChainHasItsOwnValuesAndCompositing() throws Exception {
    try (Filter lift =
            Filter.compile(
                "filter f (image in, float k: 0-99 (0)) in(xy) + rgba:[k, k, k, 0] / 255 end");
        Bitmap photo = Bitmap.copyOf(grey(100));
        Bitmap mask = Bitmap.copyOf(grey(51))) {
      Render render =
          lift.render().set("in", photo).set("k", 1).then(lift).set("k", "0..80").time(0.5);

      assertThat(level(render)).isEqualTo(141);
      assertThat(level(render.ease("in").fuse(true).exact(true))).isEqualTo(121);
      assertThat(level(render.opacity(0.5).mask(mask))).isEqualTo(105);
      assertThat(level(render.blend("difference"))).isEqualTo(40);
      assertThatThrownBy(() -> render.opacity(2)).isInstanceOf(IllegalArgumentException.class);
    }
  }

  @Test
  void theSizeFollowsTheImageAndItsCrop() {
    try (Filter crop = Filter.named("crop")) {
      Render render =
          crop.render()
              .set("in", new BufferedImage(80, 40, BufferedImage.TYPE_INT_RGB))
              .set("left", 0.75);

      assertThat(List.of(render, render.size("x10"), render.fit(10, 10), render.fill(7, 3)))
          .extracting(each -> each.width() + "x" + each.toImage().getHeight())
          .containsExactly("20x40", "5x10", "5x10", "7x3");
    }
  }

  @Test
  void aPresetThatCannotBeUsedIsAnIoExceptionThatNamesTheCause() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve("p.json"),
            "{\"version\": 1, \"steps\": [{\"filter\": \"twirl\", \"values\": {\"angel\": 1}}]}");

    assertThatThrownBy(() -> Preset.load(file))
        .isInstanceOf(IOException.class)
        .hasMessageContaining("p.json", "angel");
  }

  @Test
  void anExportKeepsTheMetadataOfTheFirstImageUnlessItIsStripped() throws Exception {
    var tags = new FoundMetadata();
    tags.addXmp(
        """
        <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
        <rdf:Description xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmp:Label="Keeper"/></rdf:RDF>
        """
            .getBytes(StandardCharsets.UTF_8));
    try (PixelBuffer pixels = BufferedImages.toBuffer(grey(100))) {
      ImageEncoder.of(FileFormat.JPEG)
          .withMetadata(tags.describe(2, 2, PixelFormat.U8))
          .write(pixels, folder.resolve("in.jpg"));
    }

    try (Filter invert = Filter.named("invert");
        Bitmap photo = Bitmap.read(folder.resolve("in.jpg"))) {
      Export export = Export.of(invert.render().input(photo)).quality(100);
      export.write(folder.resolve("kept.jpg"));
      export.strip().write(folder.resolve("bare.jpg"));

      assertThatThrownBy(() -> export.write(folder.resolve("absent/a.jpg")))
          .isInstanceOf(IOException.class);
      assertThatThrownBy(() -> export.write(folder.resolve("a.txt")))
          .isInstanceOf(IllegalArgumentException.class);
    }
    assertThat(folder.resolve("kept.jpg")).content(StandardCharsets.ISO_8859_1).contains("Keeper");
    assertThat(folder.resolve("bare.jpg"))
        .content(StandardCharsets.ISO_8859_1)
        .doesNotContain("Keeper");
    assertThat(ImageIO.read(folder.resolve("kept.jpg").toFile()).getRaster().getSample(0, 0, 0))
        .isEqualTo(155);
  }

  @Test
  void anInterruptStopsNeitherARenderNorAnExportAndIsKept() throws Exception {
    try (Filter invert = Filter.named("invert");
        Bitmap photo = Bitmap.copyOf(grey(100))) {
      Render render = invert.render().input(photo);
      Thread.currentThread().interrupt();
      try {
        assertThat(render.toImage().getRGB(0, 0)).isEqualTo(0xff9b9b9b);
        Export.of(render).write(folder.resolve("out.png"));
      } finally {
        assertThat(Thread.interrupted()).isTrue();
      }
    }
    assertThat(ImageIO.read(folder.resolve("out.png").toFile()).getRaster().getSample(0, 0, 0))
        .isEqualTo(155);
  }

  private static BufferedImage grey(int level) {
    var image = new BufferedImage(2, 2, BufferedImage.TYPE_INT_RGB);
    IntStream.range(0, 4).forEach(i -> image.setRGB(i % 2, i / 2, level * 0x010101));
    return image;
  }

  private static int level(Render render) {
    return render.toImage().getRGB(0, 0) & 0xff;
  }
}
