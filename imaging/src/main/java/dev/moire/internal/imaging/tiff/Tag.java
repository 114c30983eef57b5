package dev.moire.internal.imaging.tiff;

/** The numbers of the fields that this module reads or writes. */
public final class Tag {
  public static final int SUBFILE_TYPE = 254;
  public static final int WIDTH = 256;
  public static final int HEIGHT = 257;
  public static final int BITS_PER_SAMPLE = 258;
  public static final int COMPRESSION = 259;
  public static final int PHOTOMETRIC = 262;
  public static final int DESCRIPTION = 270;
  public static final int MAKE = 271;
  public static final int MODEL = 272;
  public static final int STRIP_OFFSETS = 273;
  public static final int ORIENTATION = 274;
  public static final int SAMPLES_PER_PIXEL = 277;
  public static final int ROWS_PER_STRIP = 278;
  public static final int STRIP_SIZES = 279;
  public static final int X_RESOLUTION = 282;
  public static final int Y_RESOLUTION = 283;
  public static final int PLANAR = 284;
  public static final int RESOLUTION_UNIT = 296;
  public static final int ARTIST = 315;
  public static final int PREDICTOR = 317;
  public static final int WHITE_POINT = 318;
  public static final int PRIMARIES = 319;
  public static final int COLOUR_MAP = 320;
  public static final int TILE_WIDTH = 322;
  public static final int TILE_HEIGHT = 323;
  public static final int TILE_OFFSETS = 324;
  public static final int TILE_SIZES = 325;
  public static final int SUB_IMAGES = 330;
  public static final int EXTRA_SAMPLES = 338;
  public static final int SAMPLE_FORMAT = 339;
  public static final int THUMBNAIL_OFFSET = 513;
  public static final int THUMBNAIL_SIZE = 514;
  public static final int XMP = 700;
  public static final int COPYRIGHT = 0x8298;
  public static final int IPTC = 0x83bb;
  public static final int PHOTOSHOP = 0x8649;
  public static final int EXIF = 0x8769;
  public static final int PROFILE = 0x8773;
  public static final int GPS = 0x8825;
  public static final int DATE_TAKEN = 0x9003;
  public static final int MAKER_NOTE = 0x927c;
  public static final int COLOUR_SPACE = 0xa001;
  public static final int EXIF_WIDTH = 0xa002;
  public static final int EXIF_HEIGHT = 0xa003;
  public static final int INTEROPERABILITY = 0xa005;
  public static final int GAMMA = 0xa500;
  public static final int DNG_VERSION = 0xc612;

  private Tag() {}
}
