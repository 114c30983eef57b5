package dev.moire.internal.imaging.read;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.moire.internal.imaging.CFunction;
import dev.moire.internal.imaging.NamedFile;
import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelBuffer;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.util.List;
import java.util.OptionalLong;

/** A file that libtiff has open, for one thread. */
final class LibTiff implements AutoCloseable {
  private static final NativeLibrary LIBRARY = NativeLibrary.TIFF;
  private static final int JPEG_COLOUR_MODE = 65538;

  private final long handle;
  private final CFunction read;

  LibTiff(NamedFile file, OptionalLong page, TiffLayout layout, TiffCompression compression)
      throws IOException {
    if (LIBRARY.status("TIFFIsCODECConfigured", compression.number()) == 0) {
      throw new IOException("Unsupported " + compression.name() + " compression");
    }
    // It would print its reports.
    LIBRARY.call("TIFFSetErrorHandler", 0);
    LIBRARY.call("TIFFSetWarningHandler", 0);
    read = LIBRARY.function(layout.tiled() ? "TIFFReadEncodedTile" : "TIFFReadEncodedStrip");
    try (Arena arena = Arena.ofConfined()) {
      // For reading, with no mapping of the file and no strips but its own.
      handle = LIBRARY.call("TIFFOpen", file.name(arena), arena.allocateFrom("rmc").address());
    }
    if (handle == 0) {
      throw new IOException("its directory is invalid");
    }
    if (page.isPresent() && LIBRARY.status("TIFFSetSubDirectory", handle, page.getAsLong()) == 0) {
      close();
      throw new IOException("the directory of a page is invalid");
    }
    if (compression.isJpeg()) {
      // YCbCr then comes as RGB.
      LIBRARY
          .function("TIFFSetField")
          .invoke(
              FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_INT, JAVA_INT),
              List.of(handle, JPEG_COLOUR_MODE, 1),
              Linker.Option.firstVariadicArg(2));
    }
  }

  /** Fills all of {@code into} with a chunk's rows, whole samples in the machine's byte order. */
  void read(int index, MemorySegment into) throws IOException {
    // Some of its decompressors leave out what the data lacks, and still succeed.
    if (into.byteSize() <= 1 << 24) {
      into.fill((byte) 0);
    }
    if (read.call(handle, index, into.address(), into.byteSize()) != into.byteSize()) {
      throw new IOException("its compressed data is invalid");
    }
  }

  /** Has the library itself make 8-bit RGBA of it all, in the order in which it is stored. */
  void readWhole(PixelBuffer into, int orientation) throws IOException {
    if (LIBRARY.status(
            "TIFFReadRGBAImageOriented",
            handle,
            into.width(),
            into.height(),
            into.pixels().address(),
            orientation,
            1)
        == 0) {
      throw new IOException("its data is invalid");
    }
  }

  @Override
  public void close() {
    LIBRARY.call("TIFFClose", handle);
  }
}
