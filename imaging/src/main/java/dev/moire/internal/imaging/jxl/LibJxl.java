package dev.moire.internal.imaging.jxl;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Scratch;
import java.lang.foreign.MemorySegment;

/** What libjxl's decoder and encoder share: the offsets in its structures, and its threads. */
final class LibJxl {
  static final NativeLibrary LIBRARY = NativeLibrary.JXL;

  // JxlBasicInfo
  static final int INFO_BYTES = 204;
  static final int WIDTH = 4;
  static final int HEIGHT = 8;
  static final int BITS = 12;
  static final int EXPONENT_BITS = 16;
  static final int ORIGINAL_PROFILE = 36;
  static final int COLOUR_CHANNELS = 52;
  static final int EXTRA_CHANNELS = 56;
  static final int ALPHA_BITS = 60;
  static final int ALPHA_EXPONENT_BITS = 64;

  // JxlColorEncoding, whose numbers for primaries and curves are cICP's but for Display P3.
  static final int ENCODING_BYTES = 104;
  static final int WHITE = 4;
  static final int PRIMARIES = 24;
  static final int TRANSFER = 80;
  static final int D65 = 1;
  static final int P3 = 11;
  static final int CICP_DISPLAY_P3 = 12;

  private LibJxl() {}

  /** The address of a JxlPixelFormat for packed rows in the machine's byte order. */
  static long pixelFormat(Scratch scratch, PixelFormat format, int channels) {
    MemorySegment description = scratch.allocate(24);
    description.set(JAVA_INT, 0, channels);
    description.set(
        JAVA_INT,
        4,
        switch (format) {
          case U8 -> 2;
          case U16 -> 3;
          case F32 -> 0;
        });
    return description.address();
  }

  /** Has a decoder or an encoder use several threads. */
  static void share(Scratch scratch, String setter, long coder, int threads) {
    NativeLibrary library = NativeLibrary.JXL_THREADS;
    long runner =
        scratch.own(
            library.call("JxlThreadParallelRunnerCreate", 0, threads),
            library,
            "JxlThreadParallelRunnerDestroy");
    LIBRARY.call(
        setter, coder, library.function("JxlThreadParallelRunner").address().address(), runner);
  }
}
