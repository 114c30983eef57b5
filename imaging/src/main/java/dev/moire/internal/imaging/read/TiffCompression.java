package dev.moire.internal.imaging.read;

/** The ways in which a TIFF file's strips are compressed, by their numbers. */
record TiffCompression(int number) {
  /** Deflate spends at least two bits on 258 bytes. */
  static final int MOST_DEFLATION = 1032;

  boolean isJpeg() {
    return number == 7;
  }

  boolean isOldJpeg() {
    return number == 6;
  }

  /** The fewest bytes that can stand for so many. */
  long leastBytes(long bytes, long rows) {
    return switch (number) {
      case 1 -> bytes;
      case 2, 3, 4 -> rows / 8;
      case 5 -> bytes / 4096;
      case 7, 8, 32946 -> bytes / 2 / MOST_DEFLATION;
      case 32773 -> bytes / 64;
      case 50000 -> bytes / 65536;
      default -> 0;
    };
  }

  String name() {
    return switch (number) {
      case 34712, 33003, 33005 -> "JPEG 2000";
      case 34887 -> "LERC";
      case 34925 -> "LZMA";
      case 50000 -> "Zstandard";
      case 50001 -> "WebP";
      case 50002, 52546 -> "JPEG XL";
      default -> "number " + number;
    };
  }
}
