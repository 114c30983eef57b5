package dev.moire.internal.bench;

import dev.moire.internal.imaging.PixelBuffer;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.util.List;

/** The floor for a render: the C library's copy of one image into another. */
final class Memcpy {
  private Memcpy() {}

  static List<Double> time(PixelBuffer from, PixelBuffer to) {
    Linker linker = Linker.nativeLinker();
    MethodHandle memcpy =
        linker.downcallHandle(
            linker.defaultLookup().findOrThrow("memcpy"),
            FunctionDescriptor.ofVoid(
                ValueLayout.ADDRESS, ValueLayout.ADDRESS, ValueLayout.JAVA_LONG));
    Runnable copy =
        () -> {
          try {
            memcpy.invokeExact(to.pixels(), from.pixels(), from.pixels().byteSize());
          } catch (Throwable e) {
            throw new BenchmarkException("cannot call memcpy", e);
          }
        };
    copy.run();
    return Repetition.QUICK.time(copy);
  }
}
