package dev.moire.internal.imaging.colour;

import static dev.moire.internal.imaging.TestImages.assertLevels;
import static dev.moire.internal.imaging.TestImages.flat;
import static dev.moire.internal.imaging.TestImages.latin1;
import static dev.moire.internal.imaging.TestImages.noise;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ConversionTest {
  private static final ColourSpace PQ = ColourSpace.of(new Cicp(9, 16)).orElseThrow();
  private static final ColourSpace PRO_PHOTO =
      ColourSpace.ofGamma(
              Primaries.of(0.7347, 0.2653, 0.1596, 0.8404, 0.0366, 0.0001, 0.3457, 0.3585), 1.8)
          .orElseThrow();

  static Stream<ColourSpace> spaces() {
    return Stream.of(
        ColourSpace.DISPLAY_P3, ColourSpace.ADOBE_RGB, PRO_PHOTO, ColourSpace.LINEAR_SRGB);
  }

  private static PixelBuffer converted(
      PixelBuffer image, ColourSpace from, ColourSpace to, PixelFormat depth) {
    return PixelBuffer.painted(
        image.width(),
        image.height(),
        depth,
        into -> new Conversion(from, to).apply(image, into, 2));
  }

  private static double largestError(PixelBuffer a, PixelBuffer b) {
    double most = 0;
    for (int i = 0; i < a.width() * a.height() * 4; i++) {
      int x = i / 4 % a.width();
      int y = i / 4 / a.width();
      most = Math.max(most, Math.abs(a.get(x, y).channel(i % 4) - b.get(x, y).channel(i % 4)));
    }
    return most * 255;
  }

  @Test
  void pureRedHasItsPublishedValuesInTheWiderSpaces() {
    var red = new Rgba(1, 0, 0, 1);

    assertLevels(
        new Conversion(ColourSpace.SRGB, ColourSpace.DISPLAY_P3).apply(red),
        0.2,
        233.97,
        51.07,
        35.33);
    assertLevels(
        new Conversion(ColourSpace.SRGB, ColourSpace.ADOBE_RGB).apply(red), 0.5, 218.95, 0, 0);
  }

  @ParameterizedTest
  @MethodSource("spaces")
  void aMatrixConversionAgreesWithTheJdksEngineOnTheProfilesWritten(ColourSpace space) {
    var engine = new TableConversion(space, ColourSpace.SRGB);
    var conversion = new Conversion(space, ColourSpace.SRGB);
    var random = new Random(7);
    for (int i = 0; i < 200; i++) {
      float grey = random.nextFloat(0.3f, 0.7f);
      float[] row = {grey + random.nextFloat(0.1f), grey + random.nextFloat(0.1f), grey, 1};
      Rgba own = conversion.apply(new Rgba(row[0], row[1], row[2], 1));
      engine.apply(row);

      assertLevels(own, 0.6, row[0] * 255, row[1] * 255, row[2] * 255);
    }
  }

  @ParameterizedTest
  @MethodSource("spaces")
  void eightBitsAreWithinALevelOfExactInBothDirections(ColourSpace space) {
    for (List<ColourSpace> pair :
        List.of(List.of(space, ColourSpace.SRGB), List.of(ColourSpace.SRGB, space))) {
      try (PixelBuffer image = noise(90, 90, PixelFormat.U8, -1);
          PixelBuffer quick = converted(image, pair.get(0), pair.get(1), PixelFormat.U8);
          PixelBuffer exact = converted(image, pair.get(0), pair.get(1), PixelFormat.U16)) {
        assertThat(largestError(quick, exact)).isLessThan(1);
      }
    }
  }

  @ParameterizedTest
  @MethodSource("spaces")
  void floatsComeBackFromOutsideTheGamut(ColourSpace space) {
    try (PixelBuffer image = noise(30, 30, PixelFormat.U16, -1);
        PixelBuffer there = converted(image, space, ColourSpace.SRGB, PixelFormat.F32);
        PixelBuffer back = converted(there, ColourSpace.SRGB, space, PixelFormat.U16)) {
      assertThat(largestError(back, image)).isLessThan(0.5);
    }
  }

  @ParameterizedTest
  @MethodSource("spaces")
  void aWrittenProfileReadsBackAsTheSameSpace(ColourSpace space) {
    ColourSpace read = ColourSpace.ofProfile(space.rgbProfile()).orElseThrow();

    assertThat(read.resembles(space)).isTrue();
    assertThat(read.resembles(ColourSpace.SRGB)).isFalse();
    assertThat(read.name()).isEqualTo(space.name());
  }

  @Test
  void anotherMakersSrgbProfileChangesNoSample() {
    ColourSpace jdk =
        ColourSpace.ofProfile(ICC_Profile.getInstance(ColorSpace.CS_sRGB).getData()).orElseThrow();

    assertThat(new Conversion(jdk, ColourSpace.SRGB).isIdentity()).isTrue();
  }

  @Test
  void aHighRangeKeepsItsMidtonesAndRollsItsHighlightsOff() {
    var toSrgb = new Conversion(PQ, ColourSpace.SRGB);
    // 0.5081 is 100 nits, which is 0.4926 of paper, and 0.7518 is 1000 nits.
    assertLevels(toSrgb.apply(new Rgba(0.5081f, 0.5081f, 0.5081f, 1)), 0.3, 186.3, 186.3, 186.3);
    assertThat(toSrgb.apply(new Rgba(0.7518f, 0.7518f, 0.7518f, 1)).level(1)).isEqualTo(254);
    assertThat(
            new Conversion(PQ, ColourSpace.LINEAR_SRGB)
                .apply(new Rgba(0.7518f, 0.7518f, 0.7518f, 1))
                .green())
        .isCloseTo(1000 / 203f, within(0.01f));
  }

  @Test
  void aDamagedProfileIsNoSpaceOrOneThatConverts() {
    byte[] sound = ColourSpace.DISPLAY_P3.rgbProfile();
    var random = new Random(8);
    int refused = 0;
    for (int i = 0; i < 150; i++) {
      byte[] profile = sound.clone();
      profile[random.nextInt(128, profile.length)] = (byte) random.nextInt();
      Optional<ColourSpace> space = ColourSpace.ofProfile(profile);
      refused += space.isEmpty() ? 1 : 0;
      try (PixelBuffer image = flat(PixelFormat.U8, "#80808040");
          PixelBuffer shown =
              converted(image, space.orElse(ColourSpace.SRGB), ColourSpace.SRGB, PixelFormat.U8)) {
        assertThat(shown.get(1, 1).level(3)).isEqualTo(0x40);
      }
    }
    assertThat(refused).isPositive();
  }

  @Test
  void thePrintersDarkestInksShowAsBlack() {
    // One table for all intents, from paper to L* 20 with any ink at all.
    ByteBuffer profile = ByteBuffer.allocate(156 + 48 + 7 * 256 + 48);
    profile
        .putInt(profile.capacity())
        .putInt(8, 0x02100000)
        .put(12, latin1("prtrCMYKLab "))
        .put(36, latin1("acsp"));
    profile.position(128).putInt(2);
    for (String tag : List.of("A2B0", "A2B1")) {
      profile.put(latin1(tag)).putInt(156).putInt(profile.capacity() - 156);
    }
    profile.put(latin1("mft1\0\0\0\0\4\3\2\0"));
    IntStream.range(0, 9).forEach(i -> profile.putInt(i % 4 == 0 ? 0x10000 : 0));
    IntStream.range(0, 4 * 256).forEach(i -> profile.put((byte) i));
    IntStream.range(0, 16)
        .forEach(i -> profile.put((byte) (i == 0 ? 255 : 51)).putChar((char) 0x8080));
    IntStream.range(0, 3 * 256).forEach(i -> profile.put((byte) i));
    float[] row = {1, 1, 1, 1, 0, 0, 0, 0};

    Inks.of(profile.array()).toRgb(row);

    assertThat(row[1]).isCloseTo(0, within(0.01f));
    assertThat(row[5]).isCloseTo(1, within(0.01f));
  }
}
