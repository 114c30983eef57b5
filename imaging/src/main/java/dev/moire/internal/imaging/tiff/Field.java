package dev.moire.internal.imaging.tiff;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/**
 * The values of one tag.
 *
 * @param data in its own byte order; never changed
 * @param offset where the values were found, or 0
 */
public record Field(int type, ByteBuffer data, long offset) {
  public static final int BYTE = 1;
  public static final int ASCII = 2;
  public static final int SHORT = 3;
  public static final int LONG = 4;
  public static final int RATIONAL = 5;
  public static final int UNDEFINED = 7;
  public static final int LONG8 = 16;
  private static final int SIGNED_RATIONAL = 10;

  /** Text in UTF-8, which Exif 3.0 added. */
  public static final int UTF8 = 129;

  /** The bytes of one value, by type; 0 for a type that does not exist. */
  private static final int[] SIZES = {0, 1, 1, 2, 4, 8, 1, 1, 2, 4, 8, 4, 8, 4, 0, 0, 8, 8, 8};

  /** Whole numbers; for {@link #RATIONAL}, numerators and denominators in turn. */
  public static Field of(int type, long... values) {
    int size = wordSize(type);
    ByteBuffer data = ByteBuffer.allocate(values.length * size);
    for (long value : values) {
      putWord(data, size, value);
    }
    return new Field(type, data.flip(), 0);
  }

  public static Field ofBytes(int type, byte[] bytes) {
    return new Field(type, ByteBuffer.wrap(bytes), 0);
  }

  public int count() {
    return data.limit() / valueSize(type);
  }

  /** An unsigned whole number, or one half of a rational. */
  public long word(int index) {
    return getWord(data, index * wordSize(type), wordSize(type));
  }

  /** The first value, of a whole or rational type. */
  public double number() {
    return number(0);
  }

  public double number(int index) {
    return type == RATIONAL ? word(2 * index) / (double) word(2 * index + 1) : (double) word(index);
  }

  /** The values' bytes as they were stored. */
  public byte[] bytes() {
    return bytes(data.order());
  }

  public byte[] bytes(ByteOrder order) {
    int size = wordSize(type);
    ByteBuffer out = ByteBuffer.allocate(data.limit()).order(order);
    for (int i = 0; i < data.limit() / size; i++) {
      putWord(out, size, word(i));
    }
    return out.array();
  }

  static int valueSize(int type) {
    return type == UTF8 ? 1 : type < SIZES.length ? SIZES[type] : 0;
  }

  private static int wordSize(int type) {
    return type == RATIONAL || type == SIGNED_RATIONAL ? 4 : valueSize(type);
  }

  static long getWord(ByteBuffer from, int at, int size) {
    return switch (size) {
      case 1 -> from.get(at) & 0xff;
      case 2 -> from.getChar(at);
      case 4 -> Integer.toUnsignedLong(from.getInt(at));
      default -> from.getLong(at);
    };
  }

  static void putWord(ByteBuffer to, int size, long value) {
    switch (size) {
      case 1 -> to.put((byte) value);
      case 2 -> to.putShort((short) value);
      case 4 -> to.putInt((int) value);
      default -> to.putLong(value);
    }
  }
}
