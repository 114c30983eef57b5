package dev.moire.internal.imaging.heif;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.moire.internal.imaging.CFunction;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.Scratch;
import java.io.EOFException;
import java.io.IOException;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SegmentAllocator;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;

/** Calls libheif's functions, most of which return an error as a structure. */
final class LibHeif {
  static final NativeLibrary LIBRARY = NativeLibrary.HEIF;
  static final int RGB_SPACE = 1;
  static final int INTERLEAVED_CHANNEL = 10;

  private static final int UNSUPPORTED_FEATURE = 4;
  private static final int PLUGIN_ERROR = 11;
  private static final int END_OF_DATA = 100;

  private static final MethodHandle CALL =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  MemoryLayout.structLayout(JAVA_INT, JAVA_INT, JAVA_LONG),
                  JAVA_LONG,
                  JAVA_LONG,
                  JAVA_LONG,
                  JAVA_LONG,
                  JAVA_LONG,
                  JAVA_LONG));

  private static boolean started;

  private final Scratch scratch;

  LibHeif(Scratch scratch) throws IOException {
    this.scratch = scratch;
    start();
  }

  private void start() throws IOException {
    synchronized (LibHeif.class) {
      // It loads the codecs that are plug-ins.
      if (!started && LIBRARY.has("heif_init")) {
        attempt("heif_init", 0);
        started = true;
      }
    }
  }

  /** libheif's number for interleaved RGB or RGBA, of bytes or of big-endian words. */
  static int chroma(boolean deep, boolean alpha) {
    return (deep ? 12 : 10) + (alpha ? 1 : 0);
  }

  long newContext() {
    return scratch.own(LIBRARY.call("heif_context_alloc"), LIBRARY, "heif_context_free");
  }

  void call(String name, long... arguments) throws IOException {
    MemorySegment error = attempt(name, arguments);
    int code = error.get(JAVA_INT, 0);
    if (code == 0) {
      return;
    }
    String message = CFunction.text(error.get(JAVA_LONG, 8));
    if (error.get(JAVA_INT, 4) == END_OF_DATA) {
      throw new EOFException();
    } else if (code == PLUGIN_ERROR
        || (code <= UNSUPPORTED_FEATURE && message.contains("Unsupported codec"))) {
      throw new ImageException(
          "libheif lacks the codec for this kind of file: apt install"
              + " libheif-plugin-libde265 libheif-plugin-dav1d libheif-plugin-aomenc");
    }
    throw new IOException(
        message
            .replaceFirst("^Unsupported feature: (Unsupported )?", "Unsupported ")
            .replace("Invalid input: ", ""));
  }

  /**
   * Calls a function for an object that it puts at the argument {@code position}, and owns that.
   */
  long create(String name, String release, int position, long... others) throws IOException {
    MemorySegment result = scratch.allocate(8);
    long[] arguments = Arrays.copyOf(others, others.length + 1);
    System.arraycopy(others, position, arguments, position + 1, others.length - position);
    arguments[position] = result.address();
    call(name, arguments);
    return scratch.own(result.get(JAVA_LONG, 0), LIBRARY, release);
  }

  /** Calls a function and gives its error: a code, a subcode and a message. */
  MemorySegment attempt(String name, long... arguments) throws IOException {
    long[] a = Arrays.copyOf(arguments, 6);
    MemorySegment function = LIBRARY.function(name).address();
    try {
      return (MemorySegment)
          CALL.invokeExact(
              function, (SegmentAllocator) scratch.arena(), a[0], a[1], a[2], a[3], a[4], a[5]);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IOException(e);
    }
  }

  /** An image's interleaved rows. */
  record Plane(long address, int stride) {
    MemorySegment row(int y, long bytes) {
      return CFunction.memory(address + (long) y * stride, bytes);
    }
  }

  Plane plane(long image) throws IOException {
    MemorySegment stride = scratch.allocate(4);
    long address =
        LIBRARY.call("heif_image_get_plane", image, INTERLEAVED_CHANNEL, stride.address());
    if (address == 0) {
      throw new IOException("it has no pixels");
    }
    return new Plane(address, stride.get(JAVA_INT, 0));
  }
}
