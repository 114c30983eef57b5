package dev.moire.internal.imaging.metadata;

import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.Tag;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Optional;

/** Collects the blocks that a decoder comes across in a file. */
public final class FoundMetadata {
  /** A larger profile or packet is left out. */
  public static final int MOST_BYTES = 16_000_000;

  private byte[] profile = {};
  private byte[] xmp = {};
  private Exif exif = Exif.NONE;
  private Optional<Resolution> resolution = Optional.empty();

  public void setProfile(byte[] profile) {
    this.profile = profile;
  }

  public void setXmp(byte[] packet) {
    this.xmp = packet;
  }

  public void setExif(byte[] block) {
    this.exif = Exif.parse(block);
  }

  /** The container's own resolution, which counts for more than that in EXIF. */
  public void setResolution(Optional<Resolution> resolution) {
    this.resolution = resolution;
  }

  /** Takes everything from the first directory of a TIFF file. */
  public void setTiff(Directory tags, ByteOrder order) {
    exif = new Exif(tags, order);
    tags.field(Tag.PROFILE).ifPresent(field -> setProfile(field.bytes(order)));
    tags.field(Tag.XMP).ifPresent(field -> setXmp(field.bytes(order)));
  }

  /** The ICC profile, for whichever colour space; no bytes if there is none. */
  public byte[] profile() {
    return profile;
  }

  public Orientation orientation() {
    return Orientation.ofExif((int) exif.tags().number(Tag.ORIENTATION, 1));
  }

  /** What holds for the decoded pixels, which are RGB, upright and of the size given. */
  public Metadata describe(int width, int height) {
    Optional<Resolution> upright =
        resolution
            .or(() -> Resolution.in(exif.tags()))
            .map(dpi -> orientation().swapsAxes() ? new Resolution(dpi.y(), dpi.x()) : dpi);
    boolean rgb =
        profile.length >= 128
            && new String(profile, 16, 4, StandardCharsets.US_ASCII).equals("RGB ");
    return new Metadata(
        rgb ? withinLimit(profile) : new byte[0], upright, exif, withinLimit(xmp), width, height);
  }

  private static byte[] withinLimit(byte[] block) {
    return block.length <= MOST_BYTES ? block : new byte[0];
  }
}
