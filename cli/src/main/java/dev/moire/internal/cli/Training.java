package dev.moire.internal.cli;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.moire.internal.engine.Engine;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import dev.moire.internal.scene.Cancellation;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/**
 * The run that the launcher records for the JDK's ahead-of-time cache: what users do most, and no
 * more, since every start loads all the classes that it uses.
 */
public final class Training {
  private static final String XMP =
      """
      <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
      <rdf:Description xmlns:tiff="http://ns.adobe.com/tiff/1.0/" tiff:Orientation="1"/></rdf:RDF>
      """;

  /** A directory with one field, the orientation. */
  private static final String EXIF = "4d4d002a000000080001011200030000000100010000";

  private Training() {}

  public static void main(String[] arguments) throws IOException {
    Path folder = Files.createTempDirectory("moire-training");
    try {
      String photo = photo(folder.resolve("photo.jpg")).toString();
      String png = folder.resolve("small.png").toString();
      String out = folder.resolve("out").toString();
      Engine.preload();
      run(folder, "render", "mandelbrot", "-s", "256x256", "-o", png);
      run(folder, "render", "twirl", png, "-Dangle=2", "-o", out + ".png");
      // The second time, the code comes from the disk.
      run(folder, "render", "twirl", png, "-o", out + ".png");
      run(folder, "render", "twirl", photo, "--then", "invert", "-o", out + ".png");
      run(folder, "batch", "twirl", photo, "-o", folder.toString(), "--name", "done");
      run(
          folder,
          "batch",
          "-e",
          "in(xy)",
          photo,
          "--fit",
          "900x900",
          "-o",
          folder.toString(),
          "--name",
          "small");
      run(folder, "-i", "-Din=" + photo, "filter f (image in) in(xy * 2) end", out + ".jpg");
    } finally {
      try (Stream<Path> files = Files.list(folder)) {
        for (Path file : files.toList()) {
          Files.delete(file);
        }
      }
      Files.delete(folder);
    }
    Main.main(new String[] {"--version"});
  }

  /** Large enough to be held and written as photos are. */
  private static Path photo(Path file) {
    var tags = new FoundMetadata();
    tags.addXmp(XMP.getBytes(StandardCharsets.UTF_8));
    tags.setProfile(ColourSpace.DISPLAY_P3.rgbProfile());
    tags.setExif(HexFormat.of().parseHex(EXIF));
    try (PixelBuffer pixels = PixelBuffer.allocate(2560, 1920, PixelFormat.U8)) {
      var grain = new SplittableRandom(0);
      for (long i = 0; i < pixels.pixels().byteSize(); i += Integer.BYTES) {
        pixels.pixels().set(JAVA_INT, i, grain.nextInt() | 0xffe0e0e0);
      }
      ImageEncoder.of(FileFormat.JPEG)
          .withMetadata(tags.describe(1, 1, PixelFormat.U8))
          .write(pixels, file);
    }
    return file;
  }

  private static void run(Path folder, String... arguments) {
    var terminal = new Terminal(System.in, System.out, System.err, Terminal.Kind.LOG);
    if (Moire.run(new Context(terminal, new Cancellation(), folder), arguments) != Command.DONE) {
      throw new IllegalStateException("failed: " + String.join(" ", arguments));
    }
  }
}
