package dev.moire.internal.imaging.metadata;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.metadata.XmpProperty.Namespace;
import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.Tag;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a decoded image says of itself, and what a job asks to be changed in that. Immutable. */
public final class Metadata {
  public static final Metadata NONE =
      new Metadata(
          new Source(1, 1, PixelFormat.U8, false, ColourSpace.UNTAGGED), Blocks.NONE, Changes.NONE);

  static final String RECIPE = "Recipe";

  record Source(int width, int height, PixelFormat depth, boolean grey, ColourSpace space) {}

  record Changes(boolean stripped, Geometry geometry, Optional<String> recipe) {
    static final Changes NONE = new Changes(false, Geometry.KEPT, Optional.empty());
  }

  private final Source source;
  private final Blocks blocks;
  private final Changes changes;

  Metadata(Source source, Blocks blocks, Changes changes) {
    this.source = source;
    this.blocks = blocks;
    this.changes = changes;
  }

  /** The upright width of the file, which a reduced decoding falls short of. */
  public int width() {
    return source.width;
  }

  public int height() {
    return source.height;
  }

  public PixelFormat depth() {
    return source.depth;
  }

  /** Whether the file has one channel for colour. */
  public boolean isGrey() {
    return source.grey;
  }

  public ColourSpace colourSpace() {
    return source.space;
  }

  public Optional<Resolution> resolution() {
    return blocks.resolution();
  }

  /** Where the image lies on the sphere, if it says that it is a panorama. */
  public Optional<Panorama> panorama() {
    return blocks.mentions(Namespace.PANORAMA.address())
        ? Panorama.in(new Xmp(blocks.xmp()))
        : Optional.empty();
  }

  /** Whether it has tags that hold only as long as its pixels keep their places. */
  public boolean dependsOnGeometry() {
    return !blocks.geoTiff().isEmpty() || blocks.mentions(Namespace.PANORAMA.address());
  }

  /** Whether what a job makes of the image is a whole equirectangular panorama, and may say so. */
  public boolean staysWholeSphere() {
    return changes.geometry instanceof Geometry.Sphere
        || (changes.geometry instanceof Geometry.Kept
            && panorama().filter(part -> !part.isPartial()).isPresent());
  }

  /** The job that the image was made by, if it was stored there. */
  public Optional<String> recipe() {
    return blocks.mentions(Namespace.MOIRE.address())
        ? new Xmp(blocks.xmp()).text(Namespace.MOIRE, RECIPE)
        : Optional.empty();
  }

  /** The names of the blocks that it has. */
  public List<String> blockNames() {
    Map<String, Boolean> present = new LinkedHashMap<>();
    Directory tags = blocks.exif().tags();
    present.put(
        "EXIF",
        !tags.keeping(
                tag ->
                    tag != Tag.X_RESOLUTION
                        && tag != Tag.Y_RESOLUTION
                        && tag != Tag.RESOLUTION_UNIT)
            .isEmpty());
    present.put("GPS", blocks.exif().hasLocation() || blocks.mentions("GPSLatitude"));
    present.put("maker note", tags.child(Tag.EXIF).field(Tag.MAKER_NOTE).isPresent());
    present.put("XMP", !blocks.xmp().isEmpty());
    present.put("IPTC", !blocks.iptc().isEmpty());
    present.put("text", !blocks.texts().isEmpty());
    present.put("GPano", blocks.mentions(Namespace.PANORAMA.address()));
    present.put("GeoTIFF", !blocks.geoTiff().isEmpty());
    return present.keySet().stream().filter(name -> present.getOrDefault(name, false)).toList();
  }

  /** Its title, creator, copyright and the like by name, from whichever block has them. */
  public Map<String, String> credits() {
    var xmp = new Xmp(blocks.xmp());
    Credits.restate(blocks.iptc(), xmp);
    Credits.restate(blocks.exif(), xmp);
    Credits.restate(blocks.texts(), xmp);
    Map<String, String> credits = new LinkedHashMap<>();
    xmp.text(Namespace.DC, "title").ifPresent(text -> credits.put("title", text));
    xmp.text(Namespace.DC, "description").ifPresent(text -> credits.put("caption", text));
    xmp.text(Namespace.DC, "creator").ifPresent(text -> credits.put("creator", text));
    xmp.text(Namespace.DC, "rights").ifPresent(text -> credits.put("copyright", text));
    xmp.text(Namespace.PHOTOSHOP, "Credit").ifPresent(text -> credits.put("credit", text));
    xmp.text(Namespace.EXIF, "UserComment").ifPresent(text -> credits.put("comment", text));
    blocks.exif().text(Tag.MODEL).ifPresent(text -> credits.put("camera", text));
    blocks.exif().text(Tag.DATE_TAKEN).ifPresent(text -> credits.put("taken", text));
    return credits;
  }

  /** With no blocks. An encoder still learns the colour space, and converts from it to sRGB. */
  public Metadata stripped() {
    return new Metadata(source, Blocks.NONE, new Changes(true, Geometry.LOST, changes.recipe));
  }

  public boolean isStripped() {
    return changes.stripped;
  }

  /** With no coordinates and no names of places. */
  public Metadata withoutLocation() {
    return new Metadata(source, blocks.withoutLocation(), changes);
  }

  public Metadata withGeometry(Geometry geometry) {
    return changes.stripped
        ? this
        : new Metadata(source, blocks, new Changes(false, geometry, changes.recipe));
  }

  /** With a job to be stored in the output. The one that made the source is never passed on. */
  public Metadata withRecipe(String recipe) {
    return new Metadata(
        source, blocks, new Changes(changes.stripped, changes.geometry, Optional.of(recipe)));
  }

  /** For pixels that have been converted to another space, or are to be taken as in it. */
  public Metadata withColourSpace(ColourSpace space) {
    return new Metadata(
        new Source(source.width, source.height, source.depth, source.grey, space), blocks, changes);
  }

  /** The blocks for a picture of this size and space that was made from the image. */
  public OutputMetadata forOutput(int width, int height, ColourSpace space) {
    return new OutputMetadata(source, blocks, changes, width, height, space);
  }
}
