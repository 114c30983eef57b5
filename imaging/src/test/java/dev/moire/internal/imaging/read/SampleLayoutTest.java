package dev.moire.internal.imaging.read;

import static dev.moire.internal.imaging.TestImages.assertSamePixels;
import static dev.moire.internal.imaging.TestImages.assumeInstalled;
import static dev.moire.internal.imaging.TestImages.decode;
import static dev.moire.internal.imaging.TestImages.jdkEncode;
import static dev.moire.internal.imaging.TestImages.paint;
import static org.assertj.core.api.Assertions.assertThat;

import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.awt.BufferedImages;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriteParam;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Files from the JDK's writers, in every layout that they have, must give their samples back. */
class SampleLayoutTest {
  private static final int WIDTH = 37;
  private static final int HEIGHT = 35;

  @ParameterizedTest
  @CsvSource({"1,1", "1,2", "1,4", "1,8", "1,16", "2,8", "2,16", "3,8", "3,16", "4,8", "4,16"})
  void pngSamplesAreTakenAsStored(int bands, int bits) throws IOException {
    BufferedImage image = random(bands, bits);
    for (int mode : List.of(ImageWriteParam.MODE_DISABLED, ImageWriteParam.MODE_DEFAULT)) {
      assertSamples(jdkEncode(image, "png", p -> p.setProgressiveMode(mode)), image, bits);
    }
  }

  @ParameterizedTest
  @CsvSource({
    "1,1,CCITT T.6",
    "1,8,PackBits",
    "1,16,LZW",
    "1,32,Deflate",
    "2,8,LZW",
    "2,16,Deflate",
    "3,8,LZW",
    "3,16,PackBits",
    "3,32,LZW",
    "4,8,Deflate",
    "4,16,LZW",
    "4,32,Deflate"
  })
  void tiffSamplesAreTakenAsStoredInStripsAndTiles(int bands, int bits, String compression)
      throws IOException {
    assumeInstalled(NativeLibrary.TIFF);
    BufferedImage image = random(bands, bits);
    Consumer<ImageWriteParam> compressed =
        p -> {
          p.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
          p.setCompressionType(compression);
        };
    Consumer<ImageWriteParam> tiled =
        p -> {
          p.setTilingMode(ImageWriteParam.MODE_EXPLICIT);
          p.setTiling(16, 16, 0, 0);
        };
    for (var options : List.of(compressed, tiled, compressed.andThen(tiled))) {
      byte[] file = jdkEncode(image, "tiff", options);
      assertSamples(file, image, bits);
    }
  }

  @ParameterizedTest
  @CsvSource({"1,1", "1,8", "3,8"})
  void bmpSamplesAreTakenAsStored(int bands, int bits) throws IOException {
    BufferedImage image = random(bands, bits);
    assertSamples(jdkEncode(image, "bmp", _ -> {}), image, bits);
  }

  @ParameterizedTest
  @CsvSource({"png,2,35", "png,8,35", "gif,8,35", "gif,4,1", "gif,4,2"})
  void aPaletteKeepsItsColoursAndItsTransparentEntry(String format, int bits, int height)
      throws IOException {
    var random = new Random(3);
    int[] colours = random.ints(1 << bits).toArray();
    var model =
        new IndexColorModel(bits, colours.length, colours, 0, false, 1, DataBuffer.TYPE_BYTE);
    var image =
        new BufferedImage(model, model.createCompatibleWritableRaster(WIDTH, height), false, null);
    image
        .getRaster()
        .setPixels(
            0, 0, WIDTH, height, random.ints((long) WIDTH * height, 0, colours.length).toArray());

    try (DecodedImage read =
        decode(
            jdkEncode(image, format, p -> p.setProgressiveMode(ImageWriteParam.MODE_DISABLED)))) {
      assertThat(BufferedImages.toImage(read.pixels()).getRGB(0, 0, WIDTH, height, null, 0, WIDTH))
          .isEqualTo(image.getRGB(0, 0, WIDTH, height, null, 0, WIDTH));
    }
  }

  @ParameterizedTest
  @CsvSource({"2,0 1", "3,0 2 1", "4,0 2 1 3", "6,0 4 2 1 3 5"})
  void anInterlacedGifOfFewRowsHasThemAll(int height, String storedOrder) throws IOException {
    var image = new BufferedImage(1, height, BufferedImage.TYPE_BYTE_GRAY);
    int[] rows = Stream.of(storedOrder.split(" ")).mapToInt(Integer::parseInt).toArray();
    image.getRaster().setPixels(0, 0, 1, height, rows);
    byte[] file = jdkEncode(image, "gif", p -> p.setProgressiveMode(ImageWriteParam.MODE_DISABLED));
    file[new String(file, StandardCharsets.ISO_8859_1).indexOf(",\0\0\0\0") + 9] |= 0x40;

    try (DecodedImage read = decode(file)) {
      for (int y = 0; y < height; y++) {
        assertThat(read.pixels().get(0, y).level(0)).isEqualTo(y);
      }
    }
  }

  /** Samples of 32 bits are floats, with colours beyond 0..1. */
  private static BufferedImage random(int bands, int bits) {
    int type =
        bits == 32
            ? DataBuffer.TYPE_FLOAT
            : bits == 16 ? DataBuffer.TYPE_USHORT : DataBuffer.TYPE_BYTE;
    ImageTypeSpecifier layout =
        bits < 8
            ? ImageTypeSpecifier.createGrayscale(bits, type, false)
            : ImageTypeSpecifier.createInterleaved(
                ColorSpace.getInstance(bands < 3 ? ColorSpace.CS_GRAY : ColorSpace.CS_sRGB),
                IntStream.range(0, bands).toArray(),
                type,
                bands % 2 == 0,
                false);
    BufferedImage image = layout.createBufferedImage(WIDTH, HEIGHT);
    var random = new Random(4);
    int count = WIDTH * HEIGHT * bands;
    DoubleStream samples =
        bits == 32
            ? random.doubles(count, -2, 50)
            : random.ints(count, 0, 1 << bits).asDoubleStream();
    image.getRaster().setPixels(0, 0, WIDTH, HEIGHT, samples.toArray());
    return image;
  }

  private static void assertSamples(byte[] file, BufferedImage image, int bits) {
    float full = bits == 32 ? 1 : (1 << bits) - 1;
    PixelFormat depth =
        bits == 32 ? PixelFormat.F32 : bits == 16 ? PixelFormat.U16 : PixelFormat.U8;
    try (DecodedImage read = decode(file);
        PixelBuffer expected =
            paint(
                WIDTH,
                HEIGHT,
                depth,
                (x, y) -> {
                  float[] s = image.getRaster().getPixel(x, y, (float[]) null);
                  int step = s.length < 3 ? 0 : 1;
                  return new Rgba(
                      s[0] / full,
                      s[step] / full,
                      s[2 * step] / full,
                      s.length % 2 == 0 ? s[s.length - 1] / full : 1);
                })) {
      assertSamePixels(read.pixels(), expected);
    }
  }
}
