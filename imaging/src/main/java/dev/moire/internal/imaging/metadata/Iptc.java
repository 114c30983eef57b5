package dev.moire.internal.imaging.metadata;

import static java.lang.foreign.ValueLayout.ADDRESS;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * IPTC-IIM records, and the copyright flag and address that Photoshop keeps beside them.
 *
 * @param resources those two, by Photoshop's numbers
 */
record Iptc(List<Dataset> datasets, Map<Integer, byte[]> resources) {
  static final Iptc NONE = new Iptc(List.of(), Map.of());
  static final int MARKED = 0x40a;
  static final int ADDRESS = 0x40b;

  private static final int RECORDS = 0x404;
  private static final int RESOURCE_SIGNATURE = 0x3842494d; // 8BIM
  private static final byte MARKER = 0x1c;
  private static final int PREVIEW = 0x2c8;

  /** Content location, city, sublocation, state, and the country's code and name. */
  private static final Set<Integer> PLACES =
      Set.of(0x21a, 0x21b, 0x25a, 0x25c, 0x25f, 0x264, 0x265);

  /**
   * @param number the record in the upper byte, and the dataset in the lower
   */
  @SuppressWarnings("ArrayRecordComponent") // Datasets are neither compared nor changed.
  record Dataset(int number, byte[] value) {}

  /** Reads bare records or Photoshop's image resources, as far as they are sound. */
  static Iptc parse(byte[] block) {
    ByteBuffer in = ByteBuffer.wrap(block);
    if (block.length > 0 && block[0] == MARKER) {
      return new Iptc(datasets(in), Map.of());
    }
    List<Dataset> datasets = new ArrayList<>();
    Map<Integer, byte[]> resources = new TreeMap<>();
    try {
      while (in.remaining() >= 12) {
        boolean photoshop = in.getInt() == RESOURCE_SIGNATURE;
        int number = in.getChar();
        in.position(in.position() + ((in.get(in.position()) & 0xff) + 2 & -2));
        int length = Math.min(in.getInt(), in.remaining());
        ByteBuffer content = in.slice(in.position(), length);
        if (photoshop && number == RECORDS) {
          datasets.addAll(datasets(content));
        } else if (photoshop && (number == MARKED || number == ADDRESS)) {
          resources.put(number, take(content, length));
        }
        in.position(in.position() + length + length % 2);
      }
    } catch (IllegalArgumentException
        | IndexOutOfBoundsException
        | BufferUnderflowException damaged) {
      // What came before stands.
    }
    return new Iptc(datasets, resources);
  }

  private static List<Dataset> datasets(ByteBuffer in) {
    List<Dataset> datasets = new ArrayList<>();
    while (in.remaining() >= 5 && in.get() == MARKER) {
      int number = in.getChar();
      int length = in.getChar();
      if (length == 0x8004 && in.remaining() >= 4) {
        length = in.getInt();
      }
      if (length < 0 || length > in.remaining()) {
        break;
      }
      byte[] value = take(in, length);
      if (number < PREVIEW || number > PREVIEW + 2) {
        datasets.add(new Dataset(number, value));
      }
    }
    return datasets;
  }

  private static byte[] take(ByteBuffer in, int length) {
    byte[] bytes = new byte[length];
    in.get(bytes);
    return bytes;
  }

  boolean isEmpty() {
    return datasets.isEmpty() && resources.isEmpty();
  }

  /** This, with what it lacks taken from another. */
  Iptc or(Iptc other) {
    return new Iptc(
        datasets.isEmpty() ? other.datasets : datasets,
        resources.isEmpty() ? other.resources : resources);
  }

  Iptc withoutLocation() {
    return new Iptc(
        datasets.stream().filter(dataset -> !PLACES.contains(dataset.number)).toList(), resources);
  }

  /** The texts of a dataset in the application record. */
  List<String> values(int dataset) {
    return datasets.stream()
        .filter(found -> found.number == 0x200 + dataset)
        .map(found -> Text.decode(found.value).trim())
        .filter(value -> !value.isEmpty())
        .toList();
  }

  byte[] records() {
    var out = new ByteArrayOutputStream();
    for (Dataset dataset : datasets) {
      byte[] value = dataset.value;
      ByteBuffer head = ByteBuffer.allocate(9).put(MARKER).putChar((char) dataset.number);
      if (value.length < 0x8000) {
        head.putChar((char) value.length);
      } else {
        head.putChar((char) 0x8004).putInt(value.length);
      }
      out.write(head.array(), 0, head.position());
      out.writeBytes(value);
    }
    return out.toByteArray();
  }

  /** All of it as Photoshop's image resources. */
  byte[] imageResources() {
    Map<Integer, byte[]> all = new TreeMap<>(resources);
    if (!datasets.isEmpty()) {
      all.put(RECORDS, records());
    }
    var out = new ByteArrayOutputStream();
    all.forEach(
        (number, content) ->
            out.writeBytes(
                ByteBuffer.allocate(12 + (content.length + 1 & -2))
                    .putInt(RESOURCE_SIGNATURE)
                    .putShort(number.shortValue())
                    .putShort((short) 0)
                    .putInt(content.length)
                    .put(content)
                    .array()));
    return out.toByteArray();
  }
}
