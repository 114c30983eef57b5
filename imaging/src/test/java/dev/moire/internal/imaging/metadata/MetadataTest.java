package dev.moire.internal.imaging.metadata;

import static dev.moire.internal.imaging.TestImages.assertSamePixels;
import static dev.moire.internal.imaging.TestImages.decode;
import static dev.moire.internal.imaging.TestImages.encode;
import static dev.moire.internal.imaging.TestImages.latin1;
import static dev.moire.internal.imaging.TestImages.paint;
import static dev.moire.internal.imaging.TestImages.photo;
import static dev.moire.internal.imaging.TestImages.withSegment;
import static org.assertj.core.api.Assertions.assertThat;

import com.drew.imaging.ImageMetadataReader;
import com.drew.metadata.exif.ExifIFD0Directory;
import com.drew.metadata.exif.ExifSubIFDDirectory;
import com.drew.metadata.exif.ExifThumbnailDirectory;
import com.drew.metadata.exif.GpsDirectory;
import com.drew.metadata.icc.IccDirectory;
import com.drew.metadata.xmp.XmpDirectory;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.jpeg.Segment;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.Field;
import dev.moire.internal.imaging.tiff.Tag;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import java.awt.color.ColorSpace;
import java.awt.color.ICC_Profile;
import java.io.ByteArrayInputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** What is written is checked with another library's reader. */
class MetadataTest {
  private static final byte[] PROFILE = ICC_Profile.getInstance(ColorSpace.CS_LINEAR_RGB).getData();
  private static final String XMP_NAME = "http://ns.adobe.com/xap/1.0/\0";
  private static final String MAKER_NOTE = "a note with offsets";

  private static Field text(String text) {
    return Field.ofBytes(2, latin1(text + "\0"));
  }

  private static byte[] exif(int orientation) {
    Directory shot =
        Directory.EMPTY
            .with(0x9003, text("2020:01:02 03:04:05"))
            .with(Tag.EXIF_WIDTH, Field.of(Field.LONG, 16))
            .with(Tag.MAKER_NOTE, Field.ofBytes(Field.UNDEFINED, latin1(MAKER_NOTE)));
    Directory tags =
        new Resolution(300, 150)
            .addTo(Directory.EMPTY)
            .with(Tag.ORIENTATION, Field.of(Field.SHORT, orientation))
            .with(Tag.WIDTH, Field.of(Field.LONG, 16))
            .with(0x8298, text("Nobody"))
            .withChild(Tag.EXIF, shot)
            .withChild(Tag.GPS, Directory.EMPTY.with(6, Field.of(Field.RATIONAL, 25, 2)));
    byte[] block = new Exif(tags, ByteOrder.LITTLE_ENDIAN).toBytes(60_000);
    // A second directory, for a thumbnail, at the end.
    ByteBuffer linked =
        ByteBuffer.allocate(block.length + 18).order(ByteOrder.LITTLE_ENDIAN).put(block);
    linked
        .putShort((short) 1)
        .putShort((short) Tag.COMPRESSION)
        .putShort((short) 3)
        .putInt(1)
        .putInt(6);
    return linked.putInt(10 + 12 * linked.getShort(8), block.length).array();
  }

  private static byte[] jpeg(int width, int height) {
    try (PixelBuffer photo = photo(width, height)) {
      return encode(ImageEncoder.of(FileFormat.JPEG), photo);
    }
  }

  /** A file that stands upright at 32x16. */
  private static byte[] camera(byte[] xmp) {
    byte[] file = withSegment(jpeg(16, 32), Segment.APP2, "ICC_PROFILE\0\1\1", PROFILE);
    return withSegment(
        withSegment(file, Segment.APP1, XMP_NAME, xmp), Segment.APP1, "Exif\0\0", exif(6));
  }

  private static byte[] packet(String label) {
    return """
    <x:xmpmeta xmlns:x="adobe:ns:meta/">
    <rdf:RDF xmlns:rdf="http://www.w3.org/1999/02/22-rdf-syntax-ns#">
    <rdf:Description rdf:about="" xmlns:t="http://ns.adobe.com/tiff/1.0/"
      xmlns:xmp="http://ns.adobe.com/xap/1.0/" xmlns:exif="http://ns.adobe.com/exif/1.0/"
      xmlns:GPano="http://ns.google.com/photos/1.0/panorama/" t:Orientation='6'
      exif:PixelXDimension="16" GPano:ProjectionType="equirectangular">
    <GPano:FullPanoWidthPixels>32</GPano:FullPanoWidthPixels><xmp:Label>%s</xmp:Label>
    </rdf:Description></rdf:RDF></x:xmpmeta>
    """
        .formatted(label)
        .getBytes(StandardCharsets.UTF_8);
  }

  private static byte[] carried(byte[] source, FileFormat format, int width, int height) {
    try (DecodedImage read = decode(source);
        PixelBuffer canvas = photo(width, height)) {
      return encode(ImageEncoder.of(format).withMetadata(read.metadata()), canvas);
    }
  }

  private static <T extends com.drew.metadata.Directory> T directory(byte[] file, Class<T> kind)
      throws Exception {
    return ImageMetadataReader.readMetadata(new ByteArrayInputStream(file))
        .getFirstDirectoryOfType(kind);
  }

  private static Map<String, String> xmp(byte[] file) throws Exception {
    return directory(file, XmpDirectory.class).getXmpProperties();
  }

  @ParameterizedTest
  @EnumSource(names = {"JPEG", "PNG", "TIFF"})
  void whatDescribesThePictureSurvivesTwoGenerations(FileFormat format) throws Exception {
    byte[] file = carried(carried(camera(packet("Zoë &amp; 猫")), format, 32, 16), format, 32, 16);

    assertThat(directory(file, ExifIFD0Directory.class).getString(0x8298)).isEqualTo("Nobody");
    assertThat(directory(file, ExifSubIFDDirectory.class).getString(0x9003))
        .isEqualTo("2020:01:02 03:04:05");
    assertThat(directory(file, GpsDirectory.class).getDouble(6)).isEqualTo(12.5);
    assertThat(directory(file, IccDirectory.class).getInt(0)).isEqualTo(PROFILE.length);
    assertThat(xmp(file)).containsEntry("xmp:Label", "Zoë & 猫");
    try (DecodedImage read = decode(file)) {
      assertThat(read.metadata().colourSpace().rgbProfile()).isEqualTo(PROFILE);
      assertThat(read.metadata().resolution())
          .as("turned with the picture")
          .contains(new Resolution(150, 300));
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"JPEG", "PNG"})
  void theOrientationIsResetAndOldSizesAndThumbnailsGo(FileFormat format) throws Exception {
    byte[] source = camera(packet("x"));
    byte[] file = carried(source, format, 32, 16);

    assertThat(directory(source, ExifThumbnailDirectory.class)).isNotNull();
    assertThat(directory(file, ExifThumbnailDirectory.class)).isNull();
    assertThat(directory(file, ExifIFD0Directory.class).getInt(Tag.ORIENTATION)).isEqualTo(1);
    assertThat(directory(file, ExifIFD0Directory.class).containsTag(Tag.WIDTH)).isFalse();
    assertThat(directory(file, ExifSubIFDDirectory.class).containsTag(Tag.EXIF_WIDTH)).isFalse();
    assertThat(xmp(file))
        .containsEntry("tiff:Orientation", "1")
        .doesNotContainKey("exif:PixelXDimension");
  }

  @Test
  void aMakerNoteStaysAtItsOffset() {
    try (DecodedImage read = decode(camera(packet("x")))) {
      assertThat(
              new String(
                      read.metadata().forOutput(1, 1, ColourSpace.UNTAGGED).exif(60_000),
                      StandardCharsets.ISO_8859_1)
                  .indexOf(MAKER_NOTE))
          .isPositive()
          .isEqualTo(new String(exif(6), StandardCharsets.ISO_8859_1).indexOf(MAKER_NOTE));
    }
  }

  @Test
  void panoramaTagsAreScaledWhileTheShapeLastsAndDroppedAfter() throws Exception {
    byte[] source = camera(packet("x"));

    assertThat(xmp(carried(source, FileFormat.JPEG, 100, 50)))
        .containsEntry("GPano:ProjectionType", "equirectangular")
        .containsEntry("GPano:FullPanoWidthPixels", "100");
    assertThat(xmp(carried(source, FileFormat.JPEG, 50, 50)).keySet())
        .contains("xmp:Label")
        .noneMatch(key -> key.startsWith("GPano"));
  }

  @Test
  void blocksTooLargeForOneJpegSegmentAreSplit() throws Exception {
    var found = new FoundMetadata();
    byte[] profile = Arrays.copyOf(PROFILE, 150_000);
    String label = "long ".repeat(30_000);
    found.setProfile(profile);
    found.addXmp(packet(label));
    try (PixelBuffer photo = photo(32, 16)) {
      byte[] file =
          encode(
              ImageEncoder.of(FileFormat.JPEG).withMetadata(found.describe(32, 16, PixelFormat.U8)),
              photo);

      assertThat(
              ImageMetadataReader.readMetadata(new ByteArrayInputStream(file))
                  .getDirectoriesOfType(XmpDirectory.class))
          .extracting(part -> part.getXmpProperties().get("xmp:Label"))
          .containsExactly(null, label);
      try (DecodedImage read = decode(file)) {
        assertThat(read.metadata().colourSpace().rgbProfile()).isEqualTo(profile);
      }
    }
  }

  @Test
  void aPacketMayEndInZeros() throws Exception {
    byte[] packet = packet("x");

    assertThat(
            xmp(carried(camera(Arrays.copyOf(packet, packet.length + 2)), FileFormat.JPEG, 32, 16)))
        .containsEntry("xmp:Label", "x");
  }

  @Test
  void damagedMetadataNeverCostsThePicture() {
    byte[] sound = camera(packet("x"));
    var random = new Random(6);
    for (int i = 0; i < 400; i++) {
      byte[] file = sound.clone();
      int exifLength = exif(6).length;
      int at = i % 4 > 0 ? 12 + random.nextInt(exifLength) : 16 + exifLength + random.nextInt(500);
      file[at] = (byte) random.nextInt(i % 2 == 0 ? 256 : 20);
      try (DecodedImage read =
          decode(
              carried(
                  file,
                  List.of(FileFormat.PNG, FileFormat.JPEG, FileFormat.TIFF).get(i % 3),
                  5,
                  4))) {
        assertThat(read.pixels().width()).isEqualTo(5);
      }
    }
  }

  /** The corners are those of the stored image that end up top left and top right. */
  @ParameterizedTest
  @CsvSource({
    "1,0,0,1,0",
    "2,1,0,0,0",
    "3,1,1,0,1",
    "4,0,1,1,1",
    "5,0,0,0,1",
    "6,0,1,0,0",
    "7,1,1,1,0",
    "8,1,0,1,1",
    "9,0,0,1,0"
  })
  void eachOrientationTurnsEveryPixel(
      int orientation, int leftX, int leftY, int rightX, int rightY) {
    byte[] plain = jpeg(301, 250);
    int acrossX = rightX - leftX;
    int acrossY = rightY - leftY;
    int downX = acrossX == 0 ? 1 - 2 * leftX : 0;
    int downY = acrossY == 0 ? 1 - 2 * leftY : 0;
    try (DecodedImage stored = decode(plain);
        DecodedImage read =
            decode(withSegment(plain, Segment.APP1, "Exif\0\0", exif(orientation)));
        PixelBuffer expected =
            paint(
                acrossX == 0 ? 250 : 301,
                acrossX == 0 ? 301 : 250,
                PixelFormat.U8,
                (x, y) ->
                    stored
                        .pixels()
                        .get(
                            300 * leftX + x * acrossX + y * downX,
                            249 * leftY + x * acrossY + y * downY))) {
      assertSamePixels(read.pixels(), expected);
    }
  }
}
