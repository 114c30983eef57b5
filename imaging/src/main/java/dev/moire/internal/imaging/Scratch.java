package dev.moire.internal.imaging;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;

import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.ArrayDeque;
import java.util.Deque;

/** The short-lived memory of some calls into C, and what to release when they are over. */
public final class Scratch implements AutoCloseable {
  @SuppressWarnings("MustBeClosedChecker") // This owns the arena.
  private final Arena arena = Arena.ofConfined();

  private final Deque<Runnable> releases = new ArrayDeque<>();

  public Arena arena() {
    return arena;
  }

  /** Zeroed memory, aligned for any of C's types. */
  public MemorySegment allocate(long bytes) {
    return arena.allocate(bytes, 16);
  }

  /** The address of a copy. */
  public long copy(byte[] bytes) {
    return arena.allocateFrom(JAVA_BYTE, bytes).address();
  }

  /** The address of a C string. */
  public long text(String text) {
    return arena.allocateFrom(text).address();
  }

  /** Gives back a C object, which a function of its library releases on closing, last first. */
  public long own(long object, NativeLibrary library, String release) {
    if (object == 0) {
      throw new OutOfMemoryError();
    }
    onClose(() -> library.call(release, object));
    return object;
  }

  public void onClose(Runnable release) {
    releases.push(release);
  }

  @Override
  public void close() {
    try (arena) {
      releases.forEach(Runnable::run);
    }
  }
}
