package dev.moire.internal.imaging;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.Optional;

/** The bytes of a file, at any offset. Reading past the end is an {@link EOFException}. */
public interface ByteSource {
  long size();

  /** Fills what remains of {@code into}; the caller has checked the range. */
  void copy(long offset, ByteBuffer into) throws IOException;

  /** A big-endian view of {@link #bytes}. */
  default ByteBuffer read(long offset, long length) throws IOException {
    return ByteBuffer.wrap(bytes(offset, length));
  }

  /** A copy of a range, which is checked before anything is allocated. */
  default byte[] bytes(long offset, long length) throws IOException {
    checkRange(offset, length);
    if (length > Integer.MAX_VALUE - 8) {
      throw new ImageException("a part of the file is larger than 2 GB");
    }
    byte[] bytes = new byte[(int) length];
    copy(offset, ByteBuffer.wrap(bytes));
    return bytes;
  }

  /** The whole file in native memory, followed by {@code spare} bytes. */
  default Block load(int spare) throws IOException {
    if (size() > Integer.MAX_VALUE - 8) {
      throw new IOException("Unsupported files of more than 2 GB");
    }
    Block block = Block.allocate(size() + spare, "the file");
    try {
      copy(0, block.memory().asSlice(0, size()).asByteBuffer());
      return block;
    } catch (IOException | RuntimeException e) {
      block.close();
      throw e;
    }
  }

  /** The file on disk that has these bytes, if one does. */
  default Optional<Path> path() {
    return Optional.empty();
  }

  /** A range as text, one character a byte. */
  default String text(long offset, long length) throws IOException {
    return new String(bytes(offset, length), ISO_8859_1);
  }

  default void checkRange(long offset, long length) throws EOFException {
    if (offset < 0 || length < 0 || length > size() - offset) {
      throw new EOFException();
    }
  }

  static ByteSource of(byte[] bytes) {
    return new ByteSource() {
      @Override
      public long size() {
        return bytes.length;
      }

      @Override
      public void copy(long offset, ByteBuffer into) {
        into.put(bytes, (int) offset, into.remaining());
      }
    };
  }

  /** Threads may share it. */
  static ByteSource of(FileChannel channel, Path path) throws IOException {
    long size = channel.size();
    return new ByteSource() {
      @Override
      public Optional<Path> path() {
        return Optional.of(path);
      }

      @Override
      public long size() {
        return size;
      }

      @Override
      public void copy(long offset, ByteBuffer into) throws IOException {
        long shift = offset - into.position();
        for (int end = into.limit(); into.position() < end; ) {
          // The JDK keeps a native buffer as large as a thread's largest read.
          into.limit(into.position() + Math.min(end - into.position(), 1 << 20));
          if (channel.read(into, shift + into.position()) < 0) {
            throw new EOFException();
          }
        }
      }
    };
  }
}
