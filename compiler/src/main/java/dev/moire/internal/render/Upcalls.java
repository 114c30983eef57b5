package dev.moire.internal.render;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import dev.moire.internal.codegen.ThreadField;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The one native function through which every kernel calls back, and who answers for whom. */
final class Upcalls {
  /** Answers the calls from one context. It may not throw. */
  @FunctionalInterface
  interface Handler {
    int answer(int site, int words);
  }

  private static final Map<Long, Handler> HANDLERS = new ConcurrentHashMap<>();
  private static final MemorySegment FUNCTION = function();

  private Upcalls() {}

  static void connect(MemorySegment context, Handler handler) {
    HANDLERS.put(context.address(), handler);
    context.set(ADDRESS, ThreadField.HOST.offset(), FUNCTION);
  }

  static void disconnect(MemorySegment context) {
    HANDLERS.remove(context.address());
  }

  static int dispatch(long context, int site, int words) {
    Handler handler = HANDLERS.get(context);
    return handler == null ? 0 : handler.answer(site, words);
  }

  private static MemorySegment function() {
    var descriptor = FunctionDescriptor.of(JAVA_INT, JAVA_LONG, JAVA_INT, JAVA_INT);
    try {
      MethodHandle target =
          MethodHandles.lookup().findStatic(Upcalls.class, "dispatch", descriptor.toMethodType());
      return Linker.nativeLinker().upcallStub(target, descriptor, Arena.global());
    } catch (ReflectiveOperationException impossible) {
      throw new LinkageError("no dispatch", impossible);
    }
  }
}
