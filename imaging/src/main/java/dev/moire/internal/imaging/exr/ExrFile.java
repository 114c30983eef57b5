package dev.moire.internal.imaging.exr;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static java.lang.foreign.ValueLayout.JAVA_SHORT;

import dev.moire.internal.imaging.CFunction;
import dev.moire.internal.imaging.NamedFile;
import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.Scratch;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** A file that OpenEXR's C library has open, and the calls that reading and writing share. */
final class ExrFile {
  static final int HALF = 1;
  static final int FLOAT = 2;
  static final int CHUNK_INFO_BYTES = 64;

  private static final NativeLibrary LIBRARY = NativeLibrary.OPENEXR_CORE;
  private static final int CHANNEL_BYTES = 48;

  /** The first version of exr_context_initializer_t, which later libraries still take. */
  private static final int INITIALIZER_BYTES = 88;

  /** More than a pipeline has in any version. */
  private static final int PIPELINE_BYTES = 2048;

  /** An error handler that does nothing, where the library's own would print. */
  private static final MemorySegment SILENCE =
      Linker.nativeLinker()
          .upcallStub(
              MethodHandles.empty(MethodType.methodType(void.class)),
              FunctionDescriptor.ofVoid(),
              Arena.global());

  private final Scratch scratch;
  private final MemorySegment context;

  private ExrFile(Scratch scratch) {
    LIBRARY.require();
    this.scratch = scratch;
    context = scratch.allocate(8);
    scratch.onClose(() -> LIBRARY.call("exr_finish", context.address()));
  }

  static ExrFile read(Scratch scratch, NamedFile name) throws IOException {
    var file = new ExrFile(scratch);
    check(
        LIBRARY.status(
            "exr_start_read",
            file.context.address(),
            name.name(scratch.arena()),
            file.initializer()));
    return file;
  }

  static ExrFile write(Scratch scratch, NamedFile name) throws IOException {
    var file = new ExrFile(scratch);
    check(
        LIBRARY.status(
            "exr_start_write",
            file.context.address(),
            name.name(scratch.arena()),
            0,
            file.initializer()));
    return file;
  }

  private long initializer() {
    MemorySegment initializer = scratch.allocate(256);
    initializer.set(JAVA_LONG, 0, INITIALIZER_BYTES);
    initializer.set(JAVA_LONG, 8, SILENCE.address());
    return initializer.address();
  }

  /** Calls a function whose first argument is the file. */
  void call(String function, long... others) throws IOException {
    check(attempt(function, others));
  }

  /** The same, giving the status, which is 0 for success. */
  int attempt(String function, long... others) {
    long[] arguments = new long[others.length + 1];
    arguments[0] = context.get(JAVA_LONG, 0);
    System.arraycopy(others, 0, arguments, 1, others.length);
    return LIBRARY.status(function, arguments);
  }

  /** What a function stores about the first part. */
  MemorySegment get(String function) throws IOException {
    MemorySegment result = scratch.allocate(16);
    call(function, 0, result.address());
    return result;
  }

  private static void check(int status) throws IOException {
    if (status != 0) {
      throw new IOException(CFunction.text(LIBRARY.call("exr_get_default_error_message", status)));
    }
  }

  /** Where the floats of one channel of a chunk are, row after row; 0 for a channel to skip. */
  interface Planes {
    long address(String channel);
  }

  /**
   * Decodes or encodes one chunk.
   *
   * @param direction {@code exr_decoding} or {@code exr_encoding}
   * @param rowBytes from one row of a plane to the next
   */
  void code(String direction, MemorySegment chunk, Planes planes, int rowBytes) throws IOException {
    try (var own = new Scratch()) {
      MemorySegment pipeline = own.allocate(PIPELINE_BYTES);
      call(direction + "_initialize", 0, chunk.address(), pipeline.address());
      own.onClose(() -> attempt(direction + "_destroy", pipeline.address()));
      // Later versions put the pipeline's own size ahead of its list of channels.
      int list = Long.compareUnsigned(pipeline.get(JAVA_LONG, 0), PIPELINE_BYTES) <= 0 ? 8 : 0;
      for (int i = 0; i < pipeline.get(JAVA_SHORT, list + 8); i++) {
        MemorySegment channel =
            CFunction.memory(
                pipeline.get(JAVA_LONG, list) + (long) i * CHANNEL_BYTES, CHANNEL_BYTES);
        channel.set(JAVA_SHORT, 28, (short) Float.BYTES); // user_bytes_per_element
        channel.set(JAVA_SHORT, 30, (short) FLOAT); // user_data_type
        channel.set(JAVA_INT, 32, Float.BYTES); // user_pixel_stride
        channel.set(JAVA_INT, 36, rowBytes); // user_line_stride
        channel.set(JAVA_LONG, 40, planes.address(CFunction.text(channel.get(JAVA_LONG, 0))));
      }
      call(direction + "_choose_default_routines", 0, pipeline.address());
      call(direction + "_run", 0, pipeline.address());
    }
  }
}
