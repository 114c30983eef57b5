package dev.moire.internal.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.colour.Conversion;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import dev.moire.internal.scene.Cancellation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Colours, credits and tags through whole commands. */
class PhotographerTest {
  private static final String RED = "rgbColor(200/255,60/255,40/255)";

  @TempDir Path folder;

  private Workspace work() {
    return new Workspace(folder);
  }

  private DecodedImage read(String name) {
    return new ImageDecoder().read(work().path(name));
  }

  private String text(String name) throws IOException {
    return Files.readString(work().path(name), ISO_8859_1);
  }

  private void assertShows(String name, int x, int y, int tolerance, int... levels) {
    try (DecodedImage image = read(name)) {
      Rgba shown =
          new Conversion(image.metadata().colourSpace(), ColourSpace.SRGB)
              .apply(image.pixels().get(x, y));
      for (int c = 0; c < levels.length; c++) {
        assertThat(shown.level(c))
            .as("%s of %s", shown.hex(), name)
            .isCloseTo(levels[c], within(tolerance));
      }
    }
  }

  /** Writes an image whose green is 0 at the top and 1 at the bottom, with XMP attributes. */
  private void tagged(
      String name, int width, int height, Optional<ColourSpace> space, String attributes)
      throws IOException {
    var found = new FoundMetadata();
    found.addXmp(
        """
        <rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'><rdf:Description
        xmlns:GPano='http://ns.google.com/photos/1.0/panorama/' xmlns:exif='http://ns.adobe.com/exif/1.0/'
        xmlns:dc='http://purl.org/dc/elements/1.1/' %s/></rdf:RDF>\
        """
            .formatted(attributes)
            .getBytes(UTF_8));
    Files.createDirectories(work().path(name).getParent());
    try (PixelBuffer pixels = PixelBuffer.allocate(width, height, PixelFormat.U8)) {
      for (int i = 0; i < width * height; i++) {
        int row = i / width;
        pixels.set(i % width, row, new Rgba(0.8f, (row + 0.5f) / height, 0.2f, 1));
      }
      ImageEncoder encoder =
          ImageEncoder.of(FileFormat.ofFileName(name).orElseThrow())
              .withMetadata(found.describe(width, height, PixelFormat.U8));
      space.map(encoder::withProfile).orElse(encoder).write(pixels, work().path(name));
    }
  }

  private void panorama(String name, int height, String attributes) throws IOException {
    tagged(
        name,
        128,
        height,
        Optional.empty(),
        "GPano:ProjectionType='equirectangular' GPano:FullPanoWidthPixels='128'"
            + " GPano:FullPanoHeightPixels='64' GPano:CroppedAreaImageWidthPixels='128'"
            + " GPano:CroppedAreaImageHeightPixels='"
            + height
            + "' "
            + attributes);
  }

  private double tag(String name, String tag) throws IOException {
    Matcher value = Pattern.compile("<GPano:" + tag + ">([^<]*)").matcher(text(name));
    assertThat(value.find()).as(tag).isTrue();
    return Double.parseDouble(value.group(1));
  }

  @Test
  void aMixedFolderBecomesWatermarkedSrgbWebpWithItsCopyrightAndNoLocation() throws IOException {
    assumeTrue(NativeLibrary.WEBP.isInstalled() && NativeLibrary.HEIF.isInstalled());
    String tags = "dc:rights='Ann' exif:GPSLatitude='48,51N'";
    tagged("in/a.avif", 96, 64, Optional.of(ColourSpace.DISPLAY_P3), tags);
    tagged("in/b.jpg", 64, 96, Optional.of(ColourSpace.ADOBE_RGB), tags);
    work().text("in/c.CR2", "raw");
    work().text("in/notes.txt", "text");
    Files.copy(work().path("in/b.jpg"), work().path("in/scan"));
    work().ok("render -e " + RED + " -s 16x16 -o @logo.png");

    Workspace.Result result =
        work()
            .ok(
                "batch watermark @in -Dlayer=@logo.png -Dopacity=1 -Dplace=0,0 -Dsize=1 --fit 48x48"
                    + " --profile srgb --strip-gps --format webp -o @web");

    assertThat(work().files("web")).containsExactly("a.webp", "b.webp");
    assertThat(result.err())
        .contains("in/c.CR2 is passed over", "in/scan is passed over", "2 passed over")
        .doesNotContain("notes");
    assertShows("web/a.webp", 24, 16, 4, 200, 60, 40);
    assertShows("web/b.webp", 16, 24, 4, 200, 60, 40);
    assertShows("web/b.webp", 16, 42, 4, 204, 226, 51);
    for (String name : List.of("web/a.webp", "web/b.webp")) {
      assertThat(text(name)).contains("Ann", "\0s\0R\0G\0B").doesNotContain("48,51N");
    }
  }

  @Test
  void aLayerIsConvertedIntoTheFirstImagesSpaceUnlessItIsData() {
    work().ok("render -e grayColor(0.5) -s 8x8 --profile adobe-rgb -o @adobe.png");
    work().ok("render -e " + RED + " -s 8x8 -o @red.png");

    work().ok("render watermark @adobe.png @red.png -Dopacity=1 -Dplace=0,0 -o @layer.png");
    work()
        .ok(
            "render watermark @adobe.png @red.png -Dopacity=1 -Dplace=0,0 --unconverted -o"
                + " @flag.png");
    work()
        .ok(
            "render @adobe.png @red.png -o @map.png -e",
            "filter f (image in, image depth_map) depth_map(xy) end");

    assertShows("layer.png", 4, 4, 1, 200, 60, 40);
    for (String name : List.of("flag.png", "map.png")) {
      try (DecodedImage image = read(name)) {
        assertThat(image.pixels().get(4, 4).hex()).isEqualTo("#c83c28");
      }
    }
  }

  @Test
  void anAnimationIsConvertedToSrgb() {
    work().ok("render -e " + RED + " -s 8x8 --profile adobe-rgb --depth 16 -o @adobe.png");
    work().ok("render -e in(xy) @adobe.png --frames 3 -o @loop.gif");

    assertShows("loop.gif", 4, 4, 1, 200, 60, 40);
    assertThat(work().ok("render -e in(xy) @loop.gif -o @still.png").err())
        .contains("loop.gif: only the first of its 3 frames");
    assertThat(work().ok("batch -e in(xy) @loop.gif --format png -o @out").err())
        .contains("loop.gif: only the first of its 3 frames");
    assertThat(work().run("render -e in(xy) @adobe.png --profile p3 -o @no.gif").err())
        .contains("always sRGB");
  }

  @Test
  void linearLightIsEncodedForFewerBits() {
    assumeTrue(NativeLibrary.OPENEXR_CORE.isInstalled());
    work().ok("render -e grayColor(10/255) -s 8x8 -o @dark.exr");
    work().ok("render -e in(xy) @dark.exr --depth 8 -o @dark.png");

    try (DecodedImage light = read("dark.exr");
        DecodedImage encoded = read("dark.png")) {
      assertThat(light.pixels().get(1, 1).red()).isCloseTo(0.003035f, within(0.00001f));
      assertThat(encoded.pixels().get(1, 1).hex()).isEqualTo("#0a0a0a");
    }
  }

  @ParameterizedTest
  @CsvSource({"invert,true", "blur,true", "lens_blur,true", "little_planet,false", "twirl,false"})
  void panoramaTagsStayWhileThingsKeepTheirPlaces(String filter, boolean kept) throws IOException {
    panorama("in.png", 64, "");
    work().ok("render " + filter + " @in.png -o @out.png");

    assertThat(text("out.png").contains("equirectangular")).isEqualTo(kept);
  }

  @Test
  void aTurnedSphereGetsThePoseOfItsNewPixels() throws IOException {
    panorama("in.png", 64, "GPano:PoseHeadingDegrees='90'");
    work().ok("render rotate_sphere @in.png -Dyaw=30deg -Dpitch=20deg -o @out.png");
    work().ok("render rotate_sphere @out.png -Dyaw=30deg -Dpitch=20deg -Dundo=1 -o @back.png");

    assertThat(tag("out.png", "PoseHeadingDegrees")).isCloseTo(120, within(0.1));
    assertThat(tag("out.png", "PosePitchDegrees")).isCloseTo(20, within(0.1));
    assertThat(tag("back.png", "PoseHeadingDegrees")).isCloseTo(90, within(0.1));
    assertThat(tag("back.png", "PosePitchDegrees")).isCloseTo(0, within(0.1));
  }

  @Test
  void aPartialPanoramaIsReadAtItsPlaceOnTheSphere() throws IOException {
    // The horizon is three quarters of the way down this band.
    panorama("in.png", 32, "GPano:CroppedAreaTopPixels='8'");
    work().ok("render rectilinear @in.png -s 33x33 -o @view.png");
    work().ok("render rotate_sphere @in.png -Dpitch=0 -o @whole.png");

    assertShows("view.png", 16, 16, 2, 204, 191, 51);
    assertShows("whole.png", 64, 60, 0, 0, 0, 0, 0);
    assertThat(tag("whole.png", "CroppedAreaImageHeightPixels")).isEqualTo(64);
  }

  @Test
  void aRecipeRepeatsTheJobAndNamesNoFolder() throws IOException {
    work().greys("in.png", 10, 90, 170, 250);
    work().greys("logo.png", 0, 255);
    work()
        .text(
            "scripts/mine.mm",
            "filter mine (image in, float gain: 0-1 (1)) in(xy) * [gain, 1, 1, 1] end");
    work()
        .ok(
            "render @scripts/mine.mm @in.png -Dgain=0.5 --then watermark -Dlayer=@logo.png"
                + " --embed-recipe -o @out.png");
    Files.delete(work().path("scripts/mine.mm"));

    work().ok("render --preset @out.png @in.png -o @again.png");

    assertThat(work().row("again.png"))
        .isEqualTo(work().row("out.png"))
        .isNotEqualTo(work().row("in.png"));
    assertThat(text("out.png")).contains("logo.png").doesNotContain(folder.toString(), "scripts");
    work().ok("render invert @out.png -o @next.png");
    assertThat(work().run("render --preset @next.png @in.png -o @no.png").err())
        .contains("holds no recipe");
  }

  @Test
  void infoDescribesAFileInWordsAndAsJson() throws IOException {
    tagged("in.png", 6, 4, Optional.of(ColourSpace.DISPLAY_P3), "dc:rights='Ann'");
    work().ok("render invert @in.png --depth 16 --embed-recipe -o @out.png");

    JsonObject json =
        JsonParser.parseString(work().ok("info @out.png --json").out()).getAsJsonObject();

    assertThat(work().ok("info @in.png").out())
        .containsPattern("size +6x4")
        .contains("PNG", "Display P3", "Ann");
    assertThat(json.get("depth").getAsString()).isEqualTo("16");
    assertThat(json.get("frames").getAsInt()).isOne();
    assertThat(json.getAsJsonObject("recipe").get("steps").toString()).contains("invert");
    assertThat(work().run("info @none.png").status()).isOne();
  }

  @Test
  @Timeout(20)
  void theTimeoutCoversDecoding() {
    var stalled =
        new InputStream() {
          final CompletableFuture<Integer> end = new CompletableFuture<>();

          @Override
          public int read() {
            return end.join();
          }

          @Override
          public int read(byte[] into, int offset, int length) {
            return read();
          }
        };
    var err = new ByteArrayOutputStream();
    var terminal =
        new Terminal(
            stalled,
            new ByteArrayOutputStream(),
            new PrintStream(err, true, UTF_8),
            Terminal.Kind.LOG);

    int status =
        Moire.run(
            new Context(terminal, new Cancellation(), folder),
            "render",
            "invert",
            "-",
            "--timeout",
            "0.1",
            "-o",
            "-");
    stalled.end.complete(-1);

    assertThat(status).isOne();
    assertThat(err.toString(UTF_8)).contains("timed out");
  }

  /** The file's light is 4 times white. */
  @ParameterizedTest
  @CsvSource({
    "exposure -Dstops=-3, 188", // 0.5
    "tone_map -Dstops=-2 -Dwhite=2, 207", // 1 * 1.25 / 2
    "adjust -Dstops=-2 --then exposure -Dstops=-1 -s 1x --linear, 188"
  })
  void lightInAFileIsNotTakenForSrgb(String steps, int level) throws IOException {
    Files.writeString(
        work().path("four.hdr"),
        "#?RADIANCE\n\n-Y 2 +X 2\n" + "\200\200\200\203".repeat(4),
        ISO_8859_1);

    work().ok("render " + steps + " @four.hdr --depth 8 -o @out.png");

    assertShows("out.png", 0, 0, 1, level, level, level);
  }

  @Test
  void aBlurGoesRoundAPanoramasSeamIfTheEdgeWraps() throws IOException {
    work().ok("render -e grayColor(x>0) -s 256x128 -o @halves.png");

    work().ok("render blur @halves.png --edge-x wrap -o @out.png");

    int[] row = work().row("out.png");
    assertThat(row[0]).isBetween(64, 127);
    assertThat(row[0] + row[255]).isCloseTo(255, within(1));
  }

  @Test
  void theVideoOfALivePhotoDoesNotStopAFolder() throws IOException {
    work().greys("in/IMG_1.png", 10);
    work().text("in/IMG_1.MOV", "motion");

    Workspace.Result result = work().ok("batch invert @in --format gif -o @web");

    assertThat(result.err()).contains("IMG_1.MOV is passed over: it is the video of a photo");
    assertThat(work().files("web")).containsExactly("IMG_1.gif");
  }
}
