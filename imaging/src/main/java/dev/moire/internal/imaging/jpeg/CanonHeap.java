package dev.moire.internal.imaging.jpeg;

import static java.nio.ByteOrder.BIG_ENDIAN;
import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.util.Optional;

/** Finds the owner's name in CIFF, the segment that Canon's cameras wrote before EXIF. */
final class CanonHeap {
  private static final int CAMERA = 0x2807;
  private static final int PROPERTIES = 0x300a;
  private static final int OWNER = 0x0810;
  private static final int ENTRY_BYTES = 10;

  private CanonHeap() {}

  static boolean isIn(byte[] segment) {
    return segment.length > 14 && new String(segment, 6, 8, ISO_8859_1).equals("HEAPJPGM");
  }

  static Optional<String> owner(byte[] segment) {
    ByteBuffer all = ByteBuffer.wrap(segment).order(segment[0] == 'I' ? LITTLE_ENDIAN : BIG_ENDIAN);
    try {
      ByteBuffer root = part(all, all.getInt(2), segment.length - all.getInt(2));
      return entry(entry(root, PROPERTIES).orElse(root), CAMERA)
          .flatMap(camera -> entry(camera, OWNER))
          .map(name -> ISO_8859_1.decode(name).toString().split("\0", -1)[0].strip())
          .filter(name -> !name.isEmpty());
    } catch (IndexOutOfBoundsException damaged) {
      return Optional.empty();
    }
  }

  /** A heap ends in the offset of its table, whose entries are a tag, a length and an offset. */
  private static Optional<ByteBuffer> entry(ByteBuffer heap, int tag) {
    int table = heap.getInt(heap.limit() - 4);
    for (int i = 0; i < heap.getChar(table); i++) {
      int at = table + 2 + i * ENTRY_BYTES;
      if (heap.getChar(at) == tag) {
        return Optional.of(part(heap, heap.getInt(at + 6), heap.getInt(at + 2)));
      }
    }
    return Optional.empty();
  }

  private static ByteBuffer part(ByteBuffer whole, int start, int length) {
    return whole.slice(start, length).order(whole.order());
  }
}
