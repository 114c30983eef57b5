package dev.moire.internal.imaging.tiff;

import dev.moire.internal.imaging.ByteSource;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Reads the first directory of a TIFF, BigTIFF or EXIF block. Damaged fields are left out. */
public final class DirectoryReader {
  /** For all values together; layers that editors hide in a field can be far larger. */
  private static final long MOST_BYTES = 32L << 20;

  /** The fields that cannot be left out, since the pixels would be misread without them. */
  private static final Set<Integer> LAYOUT =
      Set.of(
          Tag.BITS_PER_SAMPLE,
          Tag.SAMPLE_FORMAT,
          Tag.STRIP_OFFSETS,
          Tag.STRIP_SIZES,
          Tag.TILE_OFFSETS,
          Tag.TILE_SIZES);

  private final ByteSource source;
  private final ByteOrder order;
  private final int offsetSize;
  private long budget = MOST_BYTES;

  public DirectoryReader(ByteSource source) throws IOException {
    ByteBuffer header = source.read(0, 4);
    this.source = source;
    this.order = header.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN;
    this.offsetSize = header.order(order).getShort(2) == 43 ? 8 : 4;
  }

  public ByteOrder order() {
    return order;
  }

  public Directory read() throws IOException {
    Directory first = fieldsAt(Field.getWord(read(offsetSize, offsetSize), 0, offsetSize));
    Directory exif = pointedTo(first, Tag.EXIF);
    exif =
        exif.withChild(Tag.INTEROPERABILITY, pointedTo(exif, Tag.INTEROPERABILITY))
            .keeping(tag -> tag != Tag.INTEROPERABILITY);
    return first
        .withChild(Tag.EXIF, exif)
        .withChild(Tag.GPS, pointedTo(first, Tag.GPS))
        .keeping(tag -> tag != Tag.EXIF && tag != Tag.GPS);
  }

  private Directory pointedTo(Directory parent, int tag) throws IOException {
    Optional<Field> pointer = parent.field(tag);
    try {
      return pointer.isEmpty() || pointer.get().word(0) == 0
          ? Directory.EMPTY
          : fieldsAt(pointer.get().word(0));
    } catch (EOFException damaged) {
      return Directory.EMPTY;
    }
  }

  private Directory fieldsAt(long start) throws IOException {
    int countSize = offsetSize == 8 ? 8 : 2;
    int entrySize = 4 + 2 * offsetSize;
    long entries = Math.min(Field.getWord(read(start, countSize), 0, countSize), 0xffff);
    ByteBuffer table = read(start + countSize, entries * entrySize);
    Map<Integer, Field> fields = new HashMap<>();
    for (int at = 0; at < table.limit(); at += entrySize) {
      int tag = table.getChar(at);
      int type = table.getChar(at + 2);
      long count = Field.getWord(table, at + 4, offsetSize);
      long length = count * Field.valueSize(type);
      if (count <= 0 || count > budget || length == 0 || length > budget) {
        continue;
      }
      int valueAt = at + 4 + offsetSize;
      long offset = Field.getWord(table, valueAt, offsetSize);
      if (length <= offsetSize) {
        fields.put(tag, new Field(type, table.slice(valueAt, (int) length).order(order), 0));
      } else if (offset > 0 && length <= source.size() - offset) {
        budget -= length;
        fields.put(tag, new Field(type, read(offset, length), offset));
      } else if (LAYOUT.contains(tag)) {
        throw new EOFException();
      }
    }
    return new Directory(fields, Map.of());
  }

  private ByteBuffer read(long offset, long length) throws IOException {
    return source.read(offset, length).order(order);
  }
}
