package dev.moire.internal.imaging.tiff;

import dev.moire.internal.imaging.ByteSource;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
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
          Tag.COLOUR_MAP,
          Tag.SAMPLE_FORMAT,
          Tag.STRIP_OFFSETS,
          Tag.STRIP_SIZES,
          Tag.TILE_OFFSETS,
          Tag.TILE_SIZES);

  private final ByteSource source;
  private final ByteOrder order;
  private final int offsetSize;
  private final BitSet visited = new BitSet();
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
    return read(word(offsetSize, offsetSize));
  }

  /** Reads one of the {@link #pages}. */
  public Directory read(long start) throws IOException {
    Directory first = fieldsAt(start);
    Directory exif = pointedTo(first, Tag.EXIF);
    exif =
        exif.withChild(Tag.INTEROPERABILITY, pointedTo(exif, Tag.INTEROPERABILITY))
            .keeping(tag -> tag != Tag.INTEROPERABILITY);
    return first
        .withChild(Tag.EXIF, exif)
        .withChild(Tag.GPS, pointedTo(first, Tag.GPS))
        .keeping(tag -> tag != Tag.EXIF && tag != Tag.GPS);
  }

  /** Where the chained directories start that are not reduced copies or masks of another. */
  public List<Long> pages() throws IOException {
    Set<Long> seen = new HashSet<>();
    List<Long> pages = new ArrayList<>();
    try {
      // Sound directories do not overlap, so together they are no longer than the file.
      long room = source.size();
      for (long at = word(offsetSize, offsetSize);
          at != 0 && room > 0 && seen.add(at);
          at = next(at)) {
        ByteBuffer table = table(at);
        room -= table.limit();
        boolean secondary =
            table.limit() == 0
                || (table.getChar(0) == Tag.SUBFILE_TYPE
                    && (table.getInt(4 + offsetSize) & 5) != 0);
        if (!secondary) {
          pages.add(at);
        }
      }
    } catch (EOFException damaged) {
      // The pages before the break count.
    }
    return pages;
  }

  /**
   * After {@link #read}, the bytes of an EXIF block that belong to a directory, to a value or to
   * the thumbnail. A maker note may point to the others.
   */
  public BitSet accountedFor() throws IOException {
    try {
      long second = next(word(offsetSize, offsetSize));
      Directory thumbnail = second == 0 ? Directory.EMPTY : fieldsAt(second);
      visit(
          (long) thumbnail.number(Tag.THUMBNAIL_OFFSET, 0),
          (long) thumbnail.number(Tag.THUMBNAIL_SIZE, 0));
      visit(
          (long) thumbnail.number(Tag.STRIP_OFFSETS, 0),
          (long) thumbnail.number(Tag.STRIP_SIZES, 0));
    } catch (EOFException damaged) {
      // There is no thumbnail.
    }
    visit(0, 2L * offsetSize);
    return visited;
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

  private int countSize() {
    return offsetSize == 8 ? 8 : 2;
  }

  private long tableSize(long start) throws IOException {
    return Math.min(word(start, countSize()), 0xffff) * (4 + 2L * offsetSize);
  }

  private ByteBuffer table(long start) throws IOException {
    return read(start + countSize(), tableSize(start));
  }

  private long next(long start) throws IOException {
    return word(start + countSize() + tableSize(start), offsetSize);
  }

  private long word(long offset, int size) throws IOException {
    return Field.getWord(read(offset, size), 0, size);
  }

  private void visit(long offset, long length) {
    long end = Math.min(source.size(), 1 << 20);
    if (offset >= 0 && length > 0 && offset < end) {
      visited.set((int) offset, (int) (offset + Math.min(length, end - offset)));
    }
  }

  private Directory fieldsAt(long start) throws IOException {
    int entrySize = 4 + 2 * offsetSize;
    ByteBuffer table = table(start);
    visit(start, (long) countSize() + table.limit() + offsetSize);
    Map<Integer, Field> fields = new HashMap<>();
    for (int at = 0; at < table.limit(); at += entrySize) {
      int tag = table.getChar(at);
      int type = table.getChar(at + 2);
      long count = Field.getWord(table, at + 4, offsetSize);
      long length = count * Field.valueSize(type);
      if (count <= 0
          || count > budget
          || length == 0
          || length > budget
          || fields.containsKey(tag)) {
        continue;
      }
      int valueAt = at + 4 + offsetSize;
      long offset = Field.getWord(table, valueAt, offsetSize);
      if (length <= offsetSize) {
        fields.put(tag, new Field(type, table.slice(valueAt, (int) length).order(order), 0));
      } else if (offset > 0 && length <= source.size() - offset) {
        budget -= length;
        visit(offset, length);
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
