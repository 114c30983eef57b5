package dev.moire.internal.imaging.metadata;

import static dev.moire.internal.imaging.TestImages.assumeInstalled;
import static dev.moire.internal.imaging.TestImages.decode;
import static dev.moire.internal.imaging.TestImages.encode;
import static dev.moire.internal.imaging.TestImages.latin1;
import static dev.moire.internal.imaging.TestImages.photo;
import static dev.moire.internal.imaging.TestImages.tiff;
import static dev.moire.internal.imaging.TestImages.withChunk;
import static dev.moire.internal.imaging.TestImages.withSegment;
import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.drew.imaging.ImageMetadataReader;
import com.drew.metadata.xmp.XmpDirectory;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.jpeg.Segment;
import dev.moire.internal.imaging.metadata.XmpProperty.Namespace;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.Field;
import dev.moire.internal.imaging.tiff.Tag;
import dev.moire.internal.imaging.write.FileFormat;
import dev.moire.internal.imaging.write.ImageEncoder;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.DeflaterOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class CreditsTest {
  private static final String XMP_NAME = "http://ns.adobe.com/xap/1.0/\0";
  private static final String IPTC =
      "\34\2\120\0\3Ann" + "\34\2\132\0\5Paris" + "\34\2\164\0\5\251 Ann" + "\34\2\170\0\5A cat";

  private static byte[] plain(FileFormat format) {
    try (PixelBuffer photo = photo(32, 16)) {
      return encode(ImageEncoder.of(format), photo);
    }
  }

  private static byte[] copied(byte[] source, FileFormat format) {
    return copied(source, format, same -> same);
  }

  private static byte[] copied(byte[] source, FileFormat format, UnaryOperator<Metadata> change) {
    assumeInstalled(format);
    try (DecodedImage read = decode(source)) {
      return encode(
          ImageEncoder.of(format).withMetadata(change.apply(read.metadata())), read.pixels());
    }
  }

  private static Metadata metadata(byte[] file) {
    try (DecodedImage read = decode(file)) {
      return read.metadata();
    }
  }

  /** Every value that another library finds in a file. */
  private static List<String> values(byte[] file) throws Exception {
    List<String> values = new ArrayList<>();
    for (var directory :
        ImageMetadataReader.readMetadata(new ByteArrayInputStream(file)).getDirectories()) {
      directory.getTags().forEach(tag -> values.add(tag.getDescription()));
      if (directory instanceof XmpDirectory xmp) {
        values.addAll(xmp.getXmpProperties().values());
      }
    }
    return values;
  }

  private static byte[] packet(String properties) {
    return ("<x:xmpmeta xmlns:x='adobe:ns:meta/'><rdf:RDF"
            + Namespace.RDF.declaration()
            + "><rdf:Description"
            + Namespace.PHOTOSHOP.declaration()
            + Namespace.TIFF.declaration()
            + Namespace.EXIF.declaration()
            + Namespace.PANORAMA.declaration()
            + " tiff:Orientation='1'>"
            + properties
            + "</rdf:Description></rdf:RDF></x:xmpmeta>")
        .getBytes(UTF_8);
  }

  private static byte[] withIptc(byte[] jpeg) {
    return withSegment(
        jpeg,
        Segment.APP13,
        "Photoshop 3.0\0" + "8BIM\4\4\0\0\0\0\0" + (char) IPTC.length(),
        latin1(IPTC));
  }

  private static byte[] withExif(byte[] jpeg, Directory tags) {
    return withSegment(jpeg, Segment.APP1, "Exif\0\0", new Exif(tags, BIG_ENDIAN).toBytes(60_000));
  }

  private static byte[] deflated(String start, byte[] content) throws IOException {
    var out = new ByteArrayOutputStream();
    out.write(latin1(start));
    try (var zip = new DeflaterOutputStream(out)) {
      zip.write(content);
    }
    return out.toByteArray();
  }

  @ParameterizedTest
  @EnumSource(mode = EnumSource.Mode.EXCLUDE, names = "BMP")
  void iptcAndCommentsSurviveEveryFormat(FileFormat format) throws Exception {
    byte[] copy =
        copied(
            withSegment(
                withIptc(plain(FileFormat.JPEG)), Segment.COMMENT, "Shot at dawn", new byte[0]),
            format);

    assertThat(metadata(copy).credits())
        .containsExactlyInAnyOrderEntriesOf(
            Map.of(
                "creator",
                "Ann",
                "copyright",
                "© Ann",
                "caption",
                "A cat",
                "comment",
                "Shot at dawn"));
    if (List.of(FileFormat.JPEG, FileFormat.TIFF, FileFormat.WEBP, FileFormat.GIF)
        .contains(format)) {
      assertThat(values(copy)).contains("Ann", "A cat", "Shot at dawn");
    }
  }

  @ParameterizedTest
  @EnumSource(names = {"PNG", "JPEG", "WEBP"})
  void pngTextSurvivesInEachOfItsChunks(FileFormat format) throws Exception {
    byte[] file = withChunk(plain(FileFormat.PNG), "tEXt", latin1("Copyright\0\251 Zo\353"));
    file = withChunk(file, "zTXt", deflated("Licence\0\0", latin1("CC BY")));
    file = withChunk(file, "iTXt", "Author\0\0\0ja\0\0猫".getBytes(UTF_8));
    byte[] copy = copied(file, format);

    assertThat(metadata(copy).credits())
        .containsEntry("copyright", "© Zoë")
        .containsEntry("creator", "猫");
    assertThat(values(copy)).anyMatch(value -> value.endsWith("CC BY"));
  }

  @Test
  void xmpIsFoundInEveryWrapping() throws Exception {
    byte[] packet = packet("<photoshop:Credit>Agency</photoshop:Credit>");
    byte[] png = plain(FileFormat.PNG);
    byte[] jpeg = plain(FileFormat.JPEG);
    String extension = "http://ns.adobe.com/xmp/extension/\0" + "0".repeat(32) + "\0".repeat(8);
    for (byte[] file :
        List.of(
            withChunk(png, "zTXt", deflated("XML:com.adobe.xmp\0\0", packet)),
            withChunk(png, "iTXt", deflated("XML:com.adobe.xmp\0\1\0\0\0", packet)),
            withChunk(
                png,
                "tEXt",
                latin1(
                    "Raw profile type xmp\0\nxmp\n  "
                        + packet.length
                        + "\n"
                        + HexFormat.of().formatHex(packet))),
            withSegment(
                jpeg,
                Segment.APP1,
                XMP_NAME,
                new String(packet, UTF_8).getBytes(StandardCharsets.UTF_16)),
            withSegment(
                jpeg,
                Segment.APP1,
                XMP_NAME,
                packet("<photoshop:Credit>Agency</photoshop:Credit>".repeat(2))),
            withSegment(
                withSegment(jpeg, Segment.APP1, extension, packet),
                Segment.APP1,
                XMP_NAME,
                packet("")))) {
      assertThat(values(copied(file, FileFormat.JPEG))).containsOnlyOnce("Agency");
    }
  }

  @Test
  void whatFollowsAPacketsTrailerIsIgnoredAndADamagedPacketIsReported() {
    String sound = new String(packet("<photoshop:Credit>Agency</photoshop:Credit>"), UTF_8);
    byte[] jpeg = plain(FileFormat.JPEG);

    assertThat(
            metadata(
                    withSegment(
                        jpeg,
                        Segment.APP1,
                        XMP_NAME,
                        latin1(sound + "<?xpacket end='w'?>old</rdf:RDF>")))
                .credits())
        .containsEntry("credit", "Agency");
    try (DecodedImage read =
        decode(
            withSegment(jpeg, Segment.APP1, XMP_NAME, latin1(sound.replace("Agency", "A & B"))))) {
      assertThat(read.warnings()).singleElement().asString().contains("its XMP is damaged");
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"<?xpacket end='w'", "<?xpacket end", "<?xpa"})
  void aPacketWhoseTrailerIsCutShortIsKept(String trailer) throws Exception {
    String sound = new String(packet("<photoshop:Credit>Agency</photoshop:Credit>"), UTF_8);
    byte[] jpeg =
        withSegment(plain(FileFormat.JPEG), Segment.APP1, XMP_NAME, latin1(sound + trailer));
    assertThat(values(copied(jpeg, FileFormat.JPEG))).contains("Agency");
  }

  @Test
  void theOwnerIsFoundInTheHeapOfACameraFromBeforeExif() {
    // Each heap has its data, a count, its entries, and the offset of the count.
    String inner = "Ann\0" + "\1\0" + "\20\10\4\0\0\0\0\0\0\0" + "\4\0\0\0";
    String outer = inner + "\1\0" + "\7\50\24\0\0\0\0\0\0\0" + "\24\0\0\0";
    byte[] jpeg =
        withSegment(plain(FileFormat.JPEG), Segment.APP0, "II\16\0\0\0HEAPJPGM", latin1(outer));
    assertThat(metadata(copied(jpeg, FileFormat.JPEG)).credits()).containsEntry("creator", "Ann");
  }

  @Test
  @Timeout(20)
  void aHugeListOfAncestorsIsCarriedWhole() {
    String items =
        IntStream.range(0, 40_000)
            .mapToObj(i -> "<rdf:li>xmp.did:" + i + "</rdf:li>")
            .collect(Collectors.joining());
    String ancestors =
        "<photoshop:DocumentAncestors><rdf:Bag>"
            + items
            + "</rdf:Bag></photoshop:DocumentAncestors>";
    byte[] file =
        withChunk(
            plain(FileFormat.PNG),
            "iTXt",
            latin1("XML:com.adobe.xmp\0\0\0\0\0" + new String(packet(ancestors), UTF_8)));

    assertThat(new String(copied(copied(file, FileFormat.JPEG), FileFormat.PNG), ISO_8859_1))
        .contains(ancestors);
  }

  @Test
  void exifKeepsTextInUtf8AndAResolutionOfItsOwn() throws Exception {
    Directory tags =
        new Resolution(300, 300)
            .addTo(Directory.EMPTY)
            .with(Tag.ARTIST, Field.ofBytes(Field.UTF8, "Zoë\0".getBytes(UTF_8)));
    byte[] file =
        withExif(
            withSegment(
                plain(FileFormat.JPEG), Segment.APP0, "JFIF\0\1\1\1\0\110\0\110\0\0", new byte[0]),
            tags);
    byte[] copy = copied(file, FileFormat.JPEG);

    assertThat(metadata(copy).credits()).containsEntry("creator", "Zoë");
    assertThat(values(copy)).contains("300 dots per inch", "72 dots");
  }

  @ParameterizedTest
  @EnumSource(names = {"JPEG", "PNG", "TIFF"})
  void aMakerNoteKeepsWhatItPointsToOutsideItself(FileFormat format) throws Exception {
    // An Olympus note whose one field, the camera's name, lies after the note's end.
    String block =
        "49492a000800000002000f01020008000000260000006987040001000000"
            + "2e000000000000004f4c594d50555300"
            + "01007c9207001a0000004000000000000000"
            + "4f4c594d5000010001000902070008000000"
            + "5a00000000000000"
            + "4558414d504c4500";
    byte[] file =
        withSegment(
            plain(FileFormat.JPEG), Segment.APP1, "Exif\0\0", HexFormat.of().parseHex(block));

    assertThat(values(copied(file, format))).anyMatch(value -> value.startsWith("EXAMPLE"));
  }

  @ParameterizedTest
  @EnumSource(names = {"JPEG", "WEBP", "TIFF"})
  void theLocationGoesFromEveryBlockAndTheCreditsStay(FileFormat format) throws Exception {
    Directory gps =
        Directory.EMPTY
            .with(2, Field.of(Field.RATIONAL, 48, 1, 51, 1, 0, 1))
            .with(18, Field.ofBytes(Field.ASCII, latin1("WGS-84\0")));
    byte[] file =
        withExif(withIptc(plain(FileFormat.JPEG)), Directory.EMPTY.withChild(Tag.GPS, gps));
    file =
        withSegment(
            file,
            Segment.APP1,
            XMP_NAME,
            packet(
                "<exif:GPSLatitude>48,51N</exif:GPSLatitude><photoshop:Country>France</photoshop:Country>"));
    String[] places = {"WGS-84", "48,51N", "France", "Paris"};
    byte[] copy = copied(file, format, Metadata::withoutLocation);

    assertThat(new String(copied(file, format), ISO_8859_1)).contains(places);
    assertThat(new String(copy, ISO_8859_1)).doesNotContain(places);
    assertThat(metadata(copy).credits()).containsEntry("copyright", "© Ann");
  }

  @Test
  void aCameraStatesAdobeRgbInExifAndAConversionTakesThatBack() {
    Directory shot =
        Directory.EMPTY
            .with(Tag.COLOUR_SPACE, Field.of(Field.SHORT, 0xffff))
            .withChild(
                Tag.INTEROPERABILITY,
                Directory.EMPTY.with(1, Field.ofBytes(Field.ASCII, latin1("R03\0"))));
    Metadata camera =
        metadata(withExif(plain(FileFormat.JPEG), Directory.EMPTY.withChild(Tag.EXIF, shot)));
    Exif converted = Exif.parse(camera.forOutput(32, 16, ColourSpace.SRGB).exif(60_000));

    assertThat(camera.colourSpace()).isEqualTo(ColourSpace.ADOBE_RGB);
    assertThat(converted.tags().child(Tag.EXIF).number(Tag.COLOUR_SPACE, 0)).isEqualTo(1);
  }

  @Test
  void geoTiffFollowsAChangeOfScaleAndGoesWithTheGeometry() {
    long two = Double.doubleToLongBits(2);
    Directory fields = Directory.EMPTY.with(33550, Field.of(12, two, two, 0));
    Metadata map =
        metadata(tiff(fields, new byte[16], Tag.WIDTH, 4, Tag.HEIGHT, 4, Tag.BITS_PER_SAMPLE, 8));
    Field scale =
        map.forOutput(2, 2, ColourSpace.UNTAGGED).tiff(true).fields().field(33550).orElseThrow();

    assertThat(Double.longBitsToDouble(scale.word(1))).isEqualTo(4);
    assertThat(map.forOutput(2, 4, ColourSpace.UNTAGGED).tiff(true).fields().field(33550))
        .isEmpty();
    assertThat(
            map.withGeometry(Geometry.LOST)
                .forOutput(4, 4, ColourSpace.UNTAGGED)
                .tiff(true)
                .fields()
                .field(33550))
        .isEmpty();
  }
}
