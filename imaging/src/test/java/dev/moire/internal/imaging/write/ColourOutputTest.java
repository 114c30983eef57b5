package dev.moire.internal.imaging.write;

import static dev.moire.internal.imaging.TestImages.assertLevels;
import static dev.moire.internal.imaging.TestImages.assertSamePixels;
import static dev.moire.internal.imaging.TestImages.assumeInstalled;
import static dev.moire.internal.imaging.TestImages.decode;
import static dev.moire.internal.imaging.TestImages.encode;
import static dev.moire.internal.imaging.TestImages.flat;
import static dev.moire.internal.imaging.TestImages.meanError;
import static dev.moire.internal.imaging.TestImages.noise;
import static dev.moire.internal.imaging.TestImages.paint;
import static dev.moire.internal.imaging.TestImages.photo;
import static dev.moire.internal.imaging.TestImages.withChunk;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.colour.Conversion;
import dev.moire.internal.imaging.colour.Primaries;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.metadata.Metadata;
import dev.moire.internal.imaging.read.DecodedImage;
import java.nio.ByteBuffer;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Whatever the format, a file must show the colour that its source showed. */
class ColourOutputTest {
  private static final Rgba RED = Rgba.parse("#c83c28");

  private static byte[] png(PixelFormat depth, String colour) {
    try (PixelBuffer image = flat(depth, colour)) {
      return encode(ImageEncoder.of(FileFormat.PNG), image);
    }
  }

  private static byte[] adobeRed() {
    try (PixelBuffer image = flat(PixelFormat.U8, RED.hex())) {
      return encode(ImageEncoder.of(FileFormat.PNG).withProfile(ColourSpace.ADOBE_RGB), image);
    }
  }

  private static DecodedImage copied(
      byte[] source, FileFormat format, UnaryOperator<Metadata> change) {
    assumeInstalled(format);
    try (DecodedImage read = decode(source)) {
      return decode(
          encode(
              ImageEncoder.of(format).withQuality(95).withMetadata(change.apply(read.metadata())),
              read.pixels()));
    }
  }

  private static Rgba shown(DecodedImage picture) {
    return new Conversion(picture.metadata().colourSpace(), ColourSpace.SRGB)
        .apply(picture.pixels().get(8, 8));
  }

  @ParameterizedTest
  @EnumSource
  void aProfileIsCarriedOrElseApplied(FileFormat format) {
    try (DecodedImage copy = copied(adobeRed(), format, same -> same)) {
      assertLevels(shown(copy), format.isLossy() ? 3 : 1, 200, 60, 40);
      assertThat(copy.metadata().colourSpace().ownPrimaries().isPresent())
          .isEqualTo(format.holdsColourSpace());
    }
  }

  @Test
  void strippingConvertsToSrgb() {
    try (DecodedImage source = decode(adobeRed());
        DecodedImage copy = copied(adobeRed(), FileFormat.PNG, Metadata::stripped)) {
      assertLevels(source.pixels().get(8, 8), 0.1, 173, 62, 45);
      assertLevels(copy.pixels().get(8, 8), 1.01, 200, 60, 40);
      assertThat(copy.metadata().colourSpace().isTagged()).isFalse();
    }
  }

  @ParameterizedTest
  @EnumSource
  void aGammaIsCarriedOrElseApplied(FileFormat format) {
    byte[] linear =
        withChunk(
            png(PixelFormat.U8, "#373737"), "gAMA", ByteBuffer.allocate(4).putInt(100_000).array());
    try (DecodedImage copy = copied(linear, format, same -> same)) {
      assertLevels(shown(copy), 1.2, 128, 128, 128);
    }
  }

  @Test
  void theUsualGammaStandsForSrgb() {
    try (DecodedImage read =
        decode(
            withChunk(
                png(PixelFormat.U8, "#101010"),
                "gAMA",
                ByteBuffer.allocate(4).putInt(45_455).array()))) {
      assertThat(read.metadata().colourSpace().isTagged()).isFalse();
    }
  }

  @ParameterizedTest
  @EnumSource
  void pqStaysWhereTheFormatCanSaySo(FileFormat format) {
    byte[] pq = withChunk(png(PixelFormat.U16, "#707070"), "cICP", new byte[] {9, 16, 0, 1});
    try (DecodedImage source = decode(pq);
        DecodedImage copy = copied(pq, format, same -> same)) {
      assertThat(copy.metadata().colourSpace().isHighRange()).isEqualTo(format.holdsHighRange());
      assertLevels(shown(copy), 1.5, shown(source).red() * 255);
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"PNG", "JPEG", "TIFF", "JXL", "EXR"})
  void greyStaysGreyUntilItGetsColourAndKeepsItsCurve(FileFormat format) {
    assumeInstalled(format);
    var found = new FoundMetadata();
    found.setGrey(true);
    found.setProfile(ColourSpace.ofGamma(Primaries.SRGB, 1.8).orElseThrow().greyProfile());
    ImageEncoder encoder =
        ImageEncoder.of(format).withMetadata(found.describe(1, 1, PixelFormat.U8));
    for (boolean tinted : new boolean[] {false, true}) {
      try (PixelBuffer image =
              paint(
                  9,
                  8300,
                  PixelFormat.U8,
                  (_, y) -> tinted && y > 8290 ? RED : Rgba.parse("#808080"));
          DecodedImage read = decode(encode(encoder, image))) {
        assertThat(read.metadata().isGrey()).isEqualTo(!tinted);
        assertLevels(shown(read), 1.2, 146.5, 146.5, 146.5);
        assertThat(read.pixels().get(4, 8299).red() > 1.5 * read.pixels().get(4, 8299).blue())
            .isEqualTo(tinted);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"WEBP,U8", "JXL,U8", "JXL,U16", "JXL,F32", "EXR,F32"})
  void theHighestQualityLosesNothing(FileFormat format, PixelFormat depth) {
    assumeInstalled(format);
    try (PixelBuffer image = noise(37, 35, depth, format == FileFormat.EXR ? 0.5f : 0.6f)) {
      Metadata source = new FoundMetadata().describe(37, 35, depth);
      try (DecodedImage read =
          decode(encode(ImageEncoder.of(format).withQuality(100).withMetadata(source), image))) {
        assertSamePixels(read.pixels(), image);
      }
    }
  }

  @ParameterizedTest
  @CsvSource({"WEBP,U8", "AVIF,U8", "AVIF,U16", "JXL,U8"})
  void aLossyFileIsCloseAndKeepsItsAlphaAndDepth(FileFormat format, PixelFormat depth) {
    assumeInstalled(format);
    try (PixelBuffer photo = photo(67, 45);
        PixelBuffer image =
            paint(67, 45, depth, (x, y) -> Rgba.parse(photo.get(x, y).hex() + "80"));
        DecodedImage read = decode(encode(ImageEncoder.of(format), image))) {
      assertThat(read.pixels().format()).isEqualTo(depth);
      assertThat(meanError(read.pixels(), image)).isLessThan(2.5);
      assertThat(read.pixels().get(66, 44).alpha()).isCloseTo(0.5f, within(0.01f));
    }
  }

  @ParameterizedTest
  @EnumSource
  void aFileThatCompressesWellIsRead(FileFormat format) {
    assumeInstalled(format);
    int side = format == FileFormat.AVIF || format == FileFormat.JXL ? 500 : 1200;
    try (PixelBuffer black =
            PixelBuffer.painted(
                side, side, PixelFormat.U8, image -> image.pixels().fill((byte) 0));
        DecodedImage read = decode(encode(ImageEncoder.of(format).withQuality(1), black))) {
      assertThat(read.pixels().width()).isEqualTo(side);
    }
  }
}
