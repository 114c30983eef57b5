package dev.moire.internal.imaging.metadata;

import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.Tag;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Collects what a decoder comes across in a file. */
public final class FoundMetadata {
  /** A larger block is left out. */
  public static final int MOST_BYTES = 16_000_000;

  private byte[] profile = {};
  private Optional<ColourSpace> colourSpace = Optional.empty();
  private Optional<ColourSpace> fallback = Optional.empty();
  private boolean converted;
  private boolean grey;
  private boolean upright;
  private int frames = 1;
  private Exif exif = Exif.NONE;
  private Iptc iptc = Iptc.NONE;
  private Optional<Resolution> resolution = Optional.empty();
  private final List<String> xmp = new ArrayList<>();
  private final List<Text> texts = new ArrayList<>();
  private final Set<String> warnings = new LinkedHashSet<>();

  public void setProfile(byte[] profile) {
    if (fits(profile, "colour profile")) {
      this.profile = profile;
    }
  }

  /** A statement that counts for more than a profile. */
  public void setColourSpace(Optional<ColourSpace> space) {
    colourSpace = space;
  }

  /** A statement that counts only if there is no profile. */
  public void setFallbackSpace(Optional<ColourSpace> space) {
    fallback = space;
  }

  /** Notes that the decoder turns CMYK or Lab into sRGB, so that the profile no longer applies. */
  public void setConverted() {
    converted = true;
  }

  /** Notes whether the file has one channel for colour. */
  public void setGrey(boolean grey) {
    this.grey = grey;
  }

  /** Notes that the container has an orientation of its own, which the decoder applies. */
  public void setUpright() {
    upright = true;
  }

  public void setFrames(int frames) {
    this.frames = Math.max(1, frames);
  }

  public void addXmp(byte[] packet) {
    String text = fits(packet, "XMP") ? Xmp.decode(packet) : "";
    if (!text.isEmpty()) {
      xmp.add(text);
    }
  }

  /** Of two blocks, the first counts, and the second gives the fields that it lacks. */
  public void setExif(byte[] block) {
    Exif found = Exif.parse(block);
    if (found.tags().isEmpty() && block.length > 64 && found.equals(Exif.NONE)) {
      warn("its EXIF is damaged and is left out");
    }
    exif = exif.tags().isEmpty() ? found : exif.or(found);
  }

  /** Takes EXIF as HEIF and JPEG XL hold it, after a number that says how much more to skip. */
  public void setBoxedExif(byte[] box) {
    long start = box.length < 4 ? 0 : 4 + Integer.toUnsignedLong(ByteBuffer.wrap(box).getInt());
    setExif(Arrays.copyOfRange(box, start < box.length ? (int) start : 0, box.length));
  }

  /** Takes bare IPTC records or Photoshop's image resources. */
  public void addIptc(byte[] block) {
    iptc = iptc.or(Iptc.parse(block));
  }

  public void addText(Text text) {
    texts.add(text);
  }

  /** The container's own resolution. */
  public void setResolution(Optional<Resolution> resolution) {
    this.resolution = resolution;
  }

  /** Takes everything from the first directory of a TIFF file. */
  public void setTiff(Directory tags, ByteOrder order) {
    exif = new Exif(tags, order);
    tags.field(Tag.PROFILE).ifPresent(field -> setProfile(field.bytes()));
  }

  /** Notes what the user should know of the file, as a clause about "it". */
  public void warn(String warning) {
    warnings.add(warning);
  }

  public List<String> warnings() {
    return List.copyOf(warnings);
  }

  /** The ICC profile, for whichever colour space; no bytes if there is none. */
  public byte[] profile() {
    return profile;
  }

  /** How many frames or pages the file has. */
  public int frames() {
    return frames;
  }

  public Orientation orientation() {
    return Orientation.ofExif(upright ? 1 : (int) exif.tags().number(Tag.ORIENTATION, 1));
  }

  /** What holds for the decoded pixels, which are upright and of the size and depth given. */
  public Metadata describe(int width, int height, PixelFormat depth) {
    Directory tags = exif.tags();
    tags.field(Tag.XMP).ifPresent(field -> addXmp(field.bytes()));
    tags.field(Tag.IPTC).ifPresent(field -> addIptc(field.bytes()));
    tags.field(Tag.PHOTOSHOP).ifPresent(field -> addIptc(field.bytes()));
    if (!xmp.isEmpty() && !new Xmp(xmp).isWhole()) {
      warn("its XMP is damaged, and is left out if it has to be changed");
    }
    Optional<Resolution> dpi =
        resolution.or(() -> Resolution.in(tags)).map(found -> found.turned(orientation()));
    Exif renewed = exif.renewed(orientation(), dpi);
    var blocks =
        new Blocks(
            dpi,
            converted ? renewed.convertedTo(ColourSpace.SRGB) : renewed,
            xmp.stream().distinct().toList(),
            iptc,
            texts.stream().filter(text -> !text.isStale()).toList(),
            orientation() == Orientation.UPRIGHT ? GeoTiff.in(tags) : Directory.EMPTY);
    return new Metadata(
        new Metadata.Source(width, height, depth, grey, statedSpace()),
        blocks,
        Metadata.Changes.NONE);
  }

  private ColourSpace statedSpace() {
    if (converted || colourSpace.isPresent()) {
      return colourSpace.orElse(ColourSpace.UNTAGGED);
    }
    if (profile.length > 0) {
      Optional<ColourSpace> space =
          ColourSpace.ofProfile(profile).filter(found -> grey || !found.isGrey());
      if (space.isPresent()) {
        return space.get();
      }
      warn("its colour profile is damaged or does not suit its pixels, and is left out");
    }
    return fallback.orElse(
        !grey && exif.statesAdobeRgb() ? ColourSpace.ADOBE_RGB : ColourSpace.UNTAGGED);
  }

  private boolean fits(byte[] block, String name) {
    if (block.length > MOST_BYTES) {
      warn("its " + name + " is larger than 16 MB and is left out");
    }
    return block.length <= MOST_BYTES;
  }
}
