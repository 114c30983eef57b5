package dev.moire.internal.imaging.tiff;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;

/**
 * Lays out a directory, its values and its children.
 *
 * @param offsetType {@link Field#LONG}, or {@link Field#LONG8} for BigTIFF
 * @param pinned tags whose values the caller puts back at the offset where they were found
 */
public record DirectoryWriter(ByteOrder order, int offsetType, Set<Integer> pinned) {
  /** The start of a file whose first directory is at {@code offset}. */
  public byte[] header(long offset) {
    int size = Field.valueSize(offsetType);
    ByteBuffer header = ByteBuffer.allocate(2 * size).order(order);
    header.putShort((short) (order.equals(ByteOrder.LITTLE_ENDIAN) ? 0x4949 : 0x4d4d));
    if (offsetType == Field.LONG8) {
      header.putShort((short) 43).putShort((short) 8).putShort((short) 0);
    } else {
      header.putShort((short) 42);
    }
    Field.putWord(header, size, offset);
    return header.array();
  }

  /** The bytes to be put at the even offset {@code start}. Their number does not depend on it. */
  public byte[] write(Directory directory, long start) {
    int size = Field.valueSize(offsetType);
    int countSize = size == 8 ? 8 : 2;
    SortedMap<Integer, Field> fields = new TreeMap<>(directory.fields());
    int entries = fields.size() + directory.children().size();
    ByteBuffer table =
        ByteBuffer.allocate(countSize + entries * (4 + 2 * size) + size).order(order);
    long end = start + table.capacity();
    var rest = new ByteArrayOutputStream();
    new TreeMap<>(directory.children())
        .forEach(
            (tag, child) -> {
              fields.put(tag, Field.of(offsetType, end + rest.size()));
              rest.writeBytes(write(child, end + rest.size()));
            });
    Field.putWord(table, countSize, entries);
    fields.forEach(
        (tag, field) -> {
          table.putShort(tag.shortValue()).putShort((short) field.type());
          Field.putWord(table, size, field.count());
          byte[] values = field.bytes(order);
          if (values.length <= size) {
            table.put(Arrays.copyOf(values, size));
          } else if (pinned.contains(tag)) {
            Field.putWord(table, size, field.offset());
          } else {
            Field.putWord(table, size, end + rest.size());
            rest.writeBytes(Arrays.copyOf(values, values.length + values.length % 2));
          }
        });
    return ByteBuffer.allocate(table.capacity() + rest.size())
        .put(table.array())
        .put(rest.toByteArray())
        .array();
  }
}
