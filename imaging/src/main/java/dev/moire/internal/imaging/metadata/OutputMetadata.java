package dev.moire.internal.imaging.metadata;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.metadata.XmpProperty.Namespace;
import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.Field;
import dev.moire.internal.imaging.tiff.Tag;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The blocks that a new picture carries. One that it lacks has no bytes. */
public final class OutputMetadata {
  /** What a format has a place for beside XMP, which takes up the credits from all the rest. */
  public enum Place {
    EXIF,
    IPTC,
    COMMENTS,
    KEYWORDS
  }

  /** The names of the old sizes and thumbnails, and of pointers to data after the old pixels. */
  private static final Map<String, List<String>> STALE =
      Map.of(
          Namespace.TIFF.address(),
          List.of("ImageWidth", "ImageLength"),
          Namespace.EXIF.address(),
          List.of("PixelXDimension", "PixelYDimension"),
          Namespace.XMP.address(),
          List.of("Thumbnails"),
          Namespace.NOTE.address(),
          List.of("HasExtendedXMP"),
          Namespace.MOIRE.address(),
          List.of(Metadata.RECIPE),
          "http://ns.google.com/photos/1.0/camera/",
          List.of(
              "MotionPhoto",
              "MotionPhotoVersion",
              "MotionPhotoPresentationTimestampUs",
              "MicroVideo",
              "MicroVideoVersion",
              "MicroVideoOffset",
              "MicroVideoPresentationTimestampUs",
              "HdrPlusMakernote",
              "RelitInputImageData"));

  /** Gain maps, depth maps and whole copies of the old picture. */
  private static final List<String> STALE_NAMESPACES =
      List.of(
          "http://ns.adobe.com/hdr-gain-map/1.0/",
          "http://ns.google.com/photos/1.0/container/",
          "http://ns.google.com/photos/1.0/image/",
          "http://ns.google.com/photos/1.0/depthmap/",
          "http://ns.google.com/photos/dd/1.0/device/");

  private final Metadata.Source source;
  private final Blocks blocks;
  private final Metadata.Changes changes;
  private final int width;
  private final int height;
  private final ColourSpace space;
  private final boolean converted;
  private final Exif exif;

  OutputMetadata(
      Metadata.Source source,
      Blocks blocks,
      Metadata.Changes changes,
      int width,
      int height,
      ColourSpace space) {
    this.source = source;
    this.blocks = blocks;
    this.changes = changes;
    this.width = width;
    this.height = height;
    this.space = space;
    converted = !source.space().resembles(space);
    exif = converted ? blocks.exif().convertedTo(space) : blocks.exif();
  }

  public ColourSpace colourSpace() {
    return space;
  }

  /** The ICC profile for a file of grey or of RGB samples. */
  public byte[] profile(boolean grey) {
    return !space.isTagged() || space.isHighRange()
        ? new byte[0]
        : grey ? space.greyProfile() : space.rgbProfile();
  }

  public Optional<Resolution> resolution() {
    return blocks.resolution();
  }

  /** An EXIF block of at most {@code limit} bytes. */
  public byte[] exif(int limit) {
    return exif.tags().isEmpty() ? new byte[0] : exif.toBytes(limit);
  }

  /** IPTC inside Photoshop's image resources. */
  public byte[] imageResources() {
    return blocks.iptc().imageResources();
  }

  /** IPTC as bare records. */
  public byte[] iptc() {
    return blocks.iptc().records();
  }

  public List<Text> texts() {
    return blocks.texts();
  }

  /** The XMP for a format with these other places. A packet that is still true is not rewritten. */
  public byte[] xmp(Set<Place> places) {
    List<Text> homeless = new ArrayList<>();
    for (Text text : blocks.texts()) {
      if (!places.contains(text.isComment() ? Place.COMMENTS : Place.KEYWORDS)) {
        homeless.add(text);
      }
    }
    boolean restatesIptc = !places.contains(Place.IPTC) && !blocks.iptc().isEmpty();
    boolean restatesExif = !places.contains(Place.EXIF) && !exif.tags().isEmpty();
    boolean adds =
        restatesIptc
            || restatesExif
            || !homeless.isEmpty()
            || changes.recipe().isPresent()
            || changes.geometry() instanceof Geometry.Sphere;
    String found = blocks.xmp().isEmpty() ? "" : blocks.xmp().getFirst();
    if (!adds && (found.isEmpty() || !mayBeOutdated())) {
      return found.getBytes(UTF_8);
    }
    var xmp = new Xmp(blocks.xmp(), this::isStale);
    if (xmp.text(Namespace.TIFF, "Orientation").isPresent()) {
      xmp.set(XmpProperty.of(Namespace.TIFF, "Orientation", "1"));
    }
    followGeometry(xmp);
    if (restatesIptc) {
      Credits.restate(blocks.iptc(), xmp);
    }
    if (restatesExif) {
      Credits.restate(exif, xmp);
    }
    Credits.restate(homeless, xmp);
    changes
        .recipe()
        .ifPresent(recipe -> xmp.set(XmpProperty.of(Namespace.MOIRE, Metadata.RECIPE, recipe)));
    String written = xmp.write();
    // Programs more lenient than an XML parser still find the credits in a damaged packet.
    return (written.isEmpty() && !xmp.isWhole() ? found : written).getBytes(UTF_8);
  }

  private boolean mayBeOutdated() {
    return converted
        || blocks.xmp().size() > 1
        || blocks.mentions("Orientation")
        || blocks.mentions(Namespace.PANORAMA.address())
        || STALE_NAMESPACES.stream().anyMatch(blocks::mentions)
        || STALE.values().stream().flatMap(List::stream).anyMatch(blocks::mentions);
  }

  private boolean isStale(String namespace, String name) {
    return STALE_NAMESPACES.contains(namespace)
        || STALE.getOrDefault(namespace, List.of()).contains(name)
        || (converted
            && (name.equals("ICCProfile")
                || (name.equals("ColorSpace") && namespace.equals(Namespace.EXIF.address()))));
  }

  private void followGeometry(Xmp xmp) {
    if (changes.geometry() instanceof Geometry.Sphere sphere
        && Math.abs(width - 2L * height) <= 1) {
      Panorama.makeWhole(xmp, width, height, sphere.turn());
    } else if (keepsGeometry()) {
      Panorama.scale(xmp, width / (double) source.width());
    } else {
      Panorama.remove(xmp);
    }
  }

  /** Whether things kept their places on a canvas that has the old shape to within a pixel. */
  private boolean keepsGeometry() {
    long skew = Math.abs((long) width * source.height() - (long) height * source.width());
    return changes.geometry() instanceof Geometry.Kept
        && skew < Math.max(source.width(), source.height());
  }

  /**
   * What a TIFF file needs for all of it.
   *
   * @param start the file's first bytes, which hold the maker note where its offsets expect it;
   *     none if there is no such note
   * @param order the byte order that the note relies on
   */
  public record Tiff(Directory fields, ByteBuffer start, ByteOrder order) {}

  public Tiff tiff(boolean grey) {
    Map<Integer, Field> fields = new HashMap<>(exif.tags().fields());
    // libtiff knows no type for UTF-8, and all take plain text to be in it.
    fields.replaceAll(
        (_, field) -> field.type() == Field.UTF8 ? new Field(Field.ASCII, field.data(), 0) : field);
    if (keepsGeometry()) {
      fields.putAll(
          GeoTiff.scaled(
                  blocks.geoTiff(),
                  width / (double) source.width(),
                  height / (double) source.height())
              .fields());
    }
    byte[] records = iptc();
    Map.of(
            Tag.PROFILE, Field.ofBytes(Field.UNDEFINED, profile(grey)),
            Tag.XMP, Field.ofBytes(Field.BYTE, xmp(Set.of(Place.EXIF, Place.IPTC))),
            Tag.IPTC, Field.ofBytes(Field.UNDEFINED, records),
            Tag.PHOTOSHOP,
                Field.ofBytes(
                    Field.BYTE, new Iptc(List.of(), blocks.iptc().resources()).imageResources()))
        .forEach(
            (tag, field) -> {
              if (field.count() > 0) {
                fields.put(tag, field);
              }
            });
    var tags = new Directory(fields, exif.tags().children());
    if (Resolution.in(tags).isEmpty() && resolution().isPresent()) {
      tags = resolution().get().addTo(tags);
    }
    return new Tiff(tags, ByteBuffer.wrap(exif.pinnedBytes()), exif.order());
  }
}
