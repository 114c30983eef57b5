package dev.moire.internal.imaging.metadata;

/** The colour profile, resolution, EXIF and XMP of an image. Immutable. */
public final class Metadata {
  public static final Metadata NONE = new Metadata();

  private Metadata() {}
}
