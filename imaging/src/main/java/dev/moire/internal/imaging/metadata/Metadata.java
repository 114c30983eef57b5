package dev.moire.internal.imaging.metadata;

import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.Field;
import dev.moire.internal.imaging.tiff.Tag;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * The colour profile, resolution, EXIF and XMP of a decoded image, handed out in the form that a
 * picture made from it should carry. A block that the image lacks has no bytes. Immutable.
 */
public final class Metadata {
  public static final Metadata NONE =
      new Metadata(new byte[0], Optional.empty(), Exif.NONE, new byte[0], 1, 1);

  private final byte[] profile;
  private final Optional<Resolution> resolution;
  private final Exif exif;
  private final byte[] xmp;
  private final int width;
  private final int height;

  Metadata(
      byte[] profile,
      Optional<Resolution> resolution,
      Exif exif,
      byte[] xmp,
      int width,
      int height) {
    this.profile = profile;
    this.resolution = resolution;
    this.exif = exif;
    this.xmp = xmp;
    this.width = width;
    this.height = height;
  }

  /** The upright width of the file, which a reduced decoding falls short of. */
  public int width() {
    return width;
  }

  public int height() {
    return height;
  }

  /** An RGB profile. */
  public byte[] profile() {
    return profile.clone();
  }

  public Optional<Resolution> resolution() {
    return resolution;
  }

  /** An EXIF block of at most {@code limit} bytes. */
  public byte[] exif(int limit) {
    if (exif.tags().isEmpty()) {
      return new byte[0];
    }
    Exif renewed = exif.renewed(resolution);
    return renewed.tags().isEmpty() ? new byte[0] : renewed.toBytes(limit);
  }

  /** The XMP for a canvas, which is a panorama still if it has the old shape to within a pixel. */
  public byte[] xmp(int canvasWidth, int canvasHeight) {
    if (xmp.length == 0) {
      return new byte[0];
    }
    long skew = Math.abs((long) canvasWidth * height - (long) canvasHeight * width);
    return Xmp.renewed(
        xmp,
        skew < Math.max(width, height)
            ? OptionalDouble.of(canvasWidth / (double) width)
            : OptionalDouble.empty());
  }

  /** All of it, as fields for a TIFF file's directory. */
  public Directory tiffFields(int canvasWidth, int canvasHeight) {
    Directory tags = exif.renewed(resolution).withoutMakerNote();
    if (resolution.isPresent()) {
      tags = resolution.get().addTo(tags);
    }
    if (profile.length > 0) {
      tags = tags.with(Tag.PROFILE, Field.ofBytes(Field.UNDEFINED, profile));
    }
    byte[] packet = xmp(canvasWidth, canvasHeight);
    return packet.length > 0 ? tags.with(Tag.XMP, Field.ofBytes(Field.BYTE, packet)) : tags;
  }
}
