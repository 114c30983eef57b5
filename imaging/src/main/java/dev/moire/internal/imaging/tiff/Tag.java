package dev.moire.internal.imaging.tiff;

/** The numbers of the fields that this module reads or writes. */
public final class Tag {
  public static final int WIDTH = 256;
  public static final int HEIGHT = 257;
  public static final int BITS_PER_SAMPLE = 258;
  public static final int COMPRESSION = 259;
  public static final int PHOTOMETRIC = 262;
  public static final int STRIP_OFFSETS = 273;
  public static final int ORIENTATION = 274;
  public static final int SAMPLES_PER_PIXEL = 277;
  public static final int ROWS_PER_STRIP = 278;
  public static final int STRIP_SIZES = 279;
  public static final int X_RESOLUTION = 282;
  public static final int Y_RESOLUTION = 283;
  public static final int RESOLUTION_UNIT = 296;
  public static final int PREDICTOR = 317;
  public static final int TILE_OFFSETS = 324;
  public static final int TILE_SIZES = 325;
  public static final int EXTRA_SAMPLES = 338;
  public static final int SAMPLE_FORMAT = 339;
  public static final int XMP = 700;
  public static final int EXIF = 0x8769;
  public static final int PROFILE = 0x8773;
  public static final int GPS = 0x8825;
  public static final int MAKER_NOTE = 0x927c;
  public static final int EXIF_WIDTH = 0xa002;
  public static final int EXIF_HEIGHT = 0xa003;
  public static final int INTEROPERABILITY = 0xa005;

  private Tag() {}
}
