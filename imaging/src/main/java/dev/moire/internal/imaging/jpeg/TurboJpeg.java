package dev.moire.internal.imaging.jpeg;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.moire.internal.imaging.Block;
import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.CFunction;
import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelBuffer;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.Optional;

/** libjpeg-turbo through its TurboJPEG 2 interface, straight into and out of pixel buffers. */
final class TurboJpeg implements JpegCodec {
  static final Optional<TurboJpeg> INSTALLED = load();

  private static final int RGBA = 7;
  private static final int CMYK = 11;
  private static final int SAMPLING_444 = 0;
  private static final int SAMPLING_420 = 2;
  private static final int SAMPLING_GREY = 3;
  private static final int NO_REALLOCATION = 1024;
  private static final int ACCURATE_DCT = 4096;
  private static final int LIMIT_SCANS = 32768;

  private final CFunction initDecompress;
  private final CFunction decompress;
  private final CFunction initCompress;
  private final CFunction bufferSize;
  private final CFunction compress;
  private final CFunction errorText;
  private final CFunction errorCode;
  private final CFunction destroy;

  private TurboJpeg(NativeLibrary library) {
    initDecompress = library.function("tjInitDecompress");
    decompress = library.function("tjDecompress2");
    initCompress = library.function("tjInitCompress");
    bufferSize = library.function("tjBufSize");
    compress = library.function("tjCompress2");
    errorText = library.function("tjGetErrorStr2");
    errorCode = library.function("tjGetErrorCode");
    destroy = library.function("tjDestroy");
  }

  private static Optional<TurboJpeg> load() {
    // These make the library write other than baseline files, and no argument overrides them.
    for (String variable :
        List.of("TJ_OPTIMIZE", "TJ_ARITHMETIC", "TJ_RESTART", "TJ_PROGRESSIVE")) {
      if (System.getenv(variable) != null) {
        return Optional.empty();
      }
    }
    return NativeLibrary.TURBOJPEG.has("tjGetErrorCode")
        ? Optional.of(new TurboJpeg(NativeLibrary.TURBOJPEG))
        : Optional.empty();
  }

  @Override
  public boolean reduces() {
    return true;
  }

  @Override
  public Optional<String> decode(ByteSource file, int components, PixelBuffer into)
      throws IOException {
    try (Block compressed = file.load(2);
        Handle handle = new Handle(initDecompress)) {
      MemorySegment bytes = compressed.memory();
      bytes.set(JAVA_BYTE, file.size(), (byte) -1);
      bytes.set(JAVA_BYTE, file.size() + 1, (byte) Segment.END_OF_IMAGE);
      // Given a size, the library scales down or fails rather than write beyond it.
      long status =
          decompress.call(
              handle.address,
              bytes.address(),
              file.size() + 2,
              into.pixels().address(),
              into.width(),
              into.rowBytes(),
              into.height(),
              components == 4 ? CMYK : RGBA,
              ACCURATE_DCT | LIMIT_SCANS);
      if ((int) status != 0 && (int) errorCode.call(handle.address) != 0) {
        Segment.checkComplete(file);
        throw new IOException(handle.error());
      }
      return (int) status == 0 ? Optional.empty() : Warnings.judge(handle.error(), file);
    }
  }

  @Override
  public byte[] encode(PixelBuffer image, int quality) throws IOException {
    return encode(image, quality, quality <= HIGHEST_SUBSAMPLED ? SAMPLING_420 : SAMPLING_444);
  }

  @Override
  public byte[] encodeGrey(PixelBuffer image, int quality) throws IOException {
    return encode(image, quality, SAMPLING_GREY);
  }

  private byte[] encode(PixelBuffer image, int quality, int sampling) throws IOException {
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
      return CFunction.text(errorText.call(address));
    }

    @Override
    public void close() {
      destroy.call(address);
    }
  }
}
