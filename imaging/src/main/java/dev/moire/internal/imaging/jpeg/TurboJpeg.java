package dev.moire.internal.imaging.jpeg;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.moire.internal.imaging.Block;
import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.CFunction;
import dev.moire.internal.imaging.PixelBuffer;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Optional;

/** libjpeg-turbo through its TurboJPEG 2 interface, straight into and out of pixel buffers. */
final class TurboJpeg implements JpegCodec {
  static final Optional<TurboJpeg> INSTALLED = load();

  private static final int RGBA = 7;
  private static final int CMYK = 11;
  private static final int SAMPLING_444 = 0;
  private static final int SAMPLING_420 = 2;
  private static final int NO_REALLOCATION = 1024;
  private static final int ACCURATE_DCT = 4096;
  private static final int LIMIT_SCANS = 32768;

  private final CFunction initDecompress;
  private final CFunction decompress;
  private final CFunction initCompress;
  private final CFunction bufferSize;
  private final CFunction compress;
  private final CFunction errorText;
  private final CFunction destroy;

  private TurboJpeg(SymbolLookup library) {
    initDecompress = new CFunction(library.findOrThrow("tjInitDecompress"));
    decompress = new CFunction(library.findOrThrow("tjDecompress2"));
    initCompress = new CFunction(library.findOrThrow("tjInitCompress"));
    bufferSize = new CFunction(library.findOrThrow("tjBufSize"));
    compress = new CFunction(library.findOrThrow("tjCompress2"));
    errorText = new CFunction(library.findOrThrow("tjGetErrorStr2"));
    destroy = new CFunction(library.findOrThrow("tjDestroy"));
  }

  private static Optional<TurboJpeg> load() {
    // These make the library write other than baseline files, and no argument overrides them.
    for (String variable :
        List.of("TJ_OPTIMIZE", "TJ_ARITHMETIC", "TJ_RESTART", "TJ_PROGRESSIVE")) {
      if (System.getenv(variable) != null) {
        return Optional.empty();
      }
    }
    for (String name : libraryNames(System.getProperty("os.name"))) {
      try {
        return Optional.of(new TurboJpeg(SymbolLookup.libraryLookup(name, Arena.global())));
      } catch (IllegalArgumentException | NoSuchElementException absentOrTooOld) {
        // Try the next place.
      }
    }
    return Optional.empty();
  }

  private static List<String> libraryNames(String system) {
    if (system.startsWith("Windows")) {
      return List.of(
          "turbojpeg.dll", "libturbojpeg.dll", "C:\\libjpeg-turbo64\\bin\\turbojpeg.dll");
    }
    if (system.startsWith("Mac")) {
      return List.of(
          "libturbojpeg.0.dylib",
          "/opt/homebrew/opt/jpeg-turbo/lib/libturbojpeg.0.dylib",
          "/usr/local/opt/jpeg-turbo/lib/libturbojpeg.0.dylib",
          "/opt/local/lib/libturbojpeg.0.dylib",
          "/opt/libjpeg-turbo/lib/libturbojpeg.0.dylib");
    }
    return List.of("libturbojpeg.so.0", "/opt/libjpeg-turbo/lib64/libturbojpeg.so.0");
  }

  @Override
  public boolean reduces() {
    return true;
  }

  @Override
  public void decode(ByteSource file, int components, PixelBuffer into) throws IOException {
    try (Block compressed = Block.allocate(file.size(), "the file");
        Handle handle = new Handle(initDecompress)) {
      MemorySegment bytes = compressed.memory();
      file.copy(0, bytes.asSlice(0, file.size()).asByteBuffer());
      // Given a size, the library scales down or fails rather than write beyond it.
      long status =
          decompress.call(
              handle.address,
              bytes.address(),
              file.size(),
              into.pixels().address(),
              into.width(),
              into.rowBytes(),
              into.height(),
              components == 4 ? CMYK : RGBA,
              ACCURATE_DCT | LIMIT_SCANS);
      if ((int) status != 0) {
        Warnings.judge(handle.error(), file);
      }
    }
  }

  @Override
  public byte[] encode(PixelBuffer image, int quality) throws IOException {
    int sampling = quality <= HIGHEST_SUBSAMPLED ? SAMPLING_420 : SAMPLING_444;
    long capacity =
        Integer.toUnsignedLong((int) bufferSize.call(image.width(), image.height(), sampling));
    try (Block compressed = Block.allocate(capacity, "JPEG output");
        Arena arena = Arena.ofConfined();
        Handle handle = new Handle(initCompress)) {
      // Where C's long has 32 bits, the size is the lower half of its little-endian slot.
      long[] addressAndSize = {compressed.memory().address(), capacity};
      MemorySegment slots = arena.allocateFrom(JAVA_LONG, addressAndSize);
      long status =
          compress.call(
              handle.address,
              image.pixels().address(),
              image.width(),
              image.rowBytes(),
              image.height(),
              RGBA,
              slots.address(),
              slots.address() + Long.BYTES,
              sampling,
              quality,
              NO_REALLOCATION | ACCURATE_DCT);
      if ((int) status != 0) {
        throw new IOException(handle.error());
      }
      return compressed.memory().asSlice(0, slots.toArray(JAVA_LONG)[1]).toArray(JAVA_BYTE);
    }
  }

  private final class Handle implements AutoCloseable {
    private final long address;

    Handle(CFunction init) {
      address = init.call();
      if (address == 0) {
        throw new OutOfMemoryError();
      }
    }

    String error() {
      return MemorySegment.ofAddress(errorText.call(address))
          .reinterpret(Integer.MAX_VALUE)
          .getString(0);
    }

    @Override
    public void close() {
      destroy.call(address);
    }
  }
}
