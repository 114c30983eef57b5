package dev.moire.internal.imaging;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.util.Arrays;
import java.util.List;

/**
 * A C function of up to eleven integers or pointers, of which the last three are {@code int}s.
 *
 * <p>Linking a signature costs a cold JVM many milliseconds, so all functions share the longest.
 * That is sound in every 64-bit calling convention: each of the first eight arguments has a
 * register or slot to itself, and the caller removes those that the function never reads.
 */
public record CFunction(MemorySegment address) {
  private static final MethodHandle CALL =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG,
                  JAVA_LONG, JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_INT));

  /** Calls a function whose signature {@link #call} does not cover. It is linked each time. */
  public Object invoke(
      FunctionDescriptor signature, List<Object> arguments, Linker.Option... options) {
    try {
      return Linker.nativeLinker()
          .downcallHandle(address, signature, options)
          .invokeWithArguments(arguments);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  /** The memory at an address that C has given. */
  public static MemorySegment memory(long address, long bytes) {
    return MemorySegment.ofAddress(address).reinterpret(bytes);
  }

  /** The C string at an address. */
  public static String text(long address) {
    return address == 0 ? "" : memory(address, Integer.MAX_VALUE).getString(0);
  }

  /** The result register; narrow it if the function returns an {@code int}. */
  public long call(long... arguments) {
    long[] a = Arrays.copyOf(arguments, 11);
    try {
      return (long)
          CALL.invokeExact(
              address,
              a[0],
              a[1],
              a[2],
              a[3],
              a[4],
              a[5],
              a[6],
              a[7],
              (int) a[8],
              (int) a[9],
              (int) a[10]);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }
}
