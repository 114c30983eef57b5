package dev.moire.internal.imaging.read;

import static java.lang.foreign.ValueLayout.JAVA_CHAR_UNALIGNED;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rows;
import dev.moire.internal.imaging.colour.Inks;
import dev.moire.internal.imaging.colour.Lab;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.tiff.Directory;
import dev.moire.internal.imaging.tiff.Field;
import dev.moire.internal.imaging.tiff.Tag;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/**
 * Turns rows of a TIFF file's samples, of any size and meaning, into RGBA. Threads may share it.
 */
final class TiffPixels {
  static final int WHITE_IS_ZERO = 0;
  static final int GREY = 1;
  static final int RGB = 2;
  static final int PALETTE = 3;
  static final int MASK = 4;
  static final int INKS = 5;
  static final int YCBCR = 6;
  static final int LAB = 8;
  static final int ICC_LAB = 9;

  private static final int SIGNED = 2;
  private static final int FLOATS = 3;

  private final TiffLayout layout;
  private final int photometric;
  private final int sampleFormat;
  private final int colours;

  /** The index of the sample for alpha, or -1. */
  private final int alpha;

  private final boolean premultiplied;
  private final PixelFormat format;

  /** Makes RGB of the first three or four floats of each pixel. */
  private final Consumer<float[]> toRgb;

  /** The photometric interpretation is that of the decompressed samples. */
  TiffPixels(Directory tags, TiffLayout layout, int photometric, FoundMetadata metadata)
      throws IOException {
    this.layout = layout;
    this.photometric = photometric;
    int bits = layout.bits();
    sampleFormat = (int) tags.number(Tag.SAMPLE_FORMAT, 1);
    colours =
        switch (photometric) {
          case WHITE_IS_ZERO, GREY, PALETTE, MASK -> 1;
          case RGB, LAB, ICC_LAB -> 3;
          case INKS -> 4;
          default -> throw new IOException("Unsupported kind of colour, number " + photometric);
        };
    if (layout.samples() < colours) {
      throw new IOException(
          "Unsupported " + layout.samples() + " samples a pixel for its kind of colour");
    }
    Field extras =
        tags.field(Tag.EXTRA_SAMPLES)
            .orElse(
                layout.samples() == colours + 1 ? Field.of(Field.SHORT, 2) : Field.of(Field.SHORT));
    int listed = Math.min(extras.count(), layout.samples() - colours);
    int extra = IntStream.range(0, listed).filter(i -> extras.word(i) != 0).findFirst().orElse(-1);
    alpha = extra < 0 ? -1 : layout.samples() - listed + extra;
    premultiplied = extra >= 0 && extras.word(extra) == 1;
    int unused = layout.samples() - colours - (alpha < 0 ? 0 : 1);
    if (unused > 0) {
      metadata.warn(
          unused
              + " of its "
              + layout.samples()
              + " bands "
              + (unused == 1 ? "is" : "are")
              + " neither colour nor alpha, and left out");
    }
    boolean whole = sampleFormat != FLOATS && (sampleFormat != SIGNED || photometric == LAB);
    format =
        photometric == PALETTE || (whole && bits <= 8)
            ? PixelFormat.U8
            : whole && bits <= 16 ? PixelFormat.U16 : PixelFormat.F32;
    metadata.setGrey(colours == 1 && photometric != PALETTE);
    if (photometric >= INKS) {
      metadata.setConverted();
    }
    toRgb =
        switch (photometric) {
          case WHITE_IS_ZERO -> TiffPixels::invert;
          case PALETTE -> palette(tags.field(Tag.COLOUR_MAP).orElse(Field.of(Field.SHORT)));
          case INKS -> Inks.of(metadata.profile())::toRgb;
          case LAB, ICC_LAB -> lab(tags.field(Tag.WHITE_POINT).filter(white -> white.count() == 2));
          default -> _ -> {};
        };
  }

  /** Refuses samples that cannot be read, whatever else the directory has. */
  static void checkSupported(Directory tags) throws IOException {
    Field sizes = tags.field(Tag.BITS_PER_SAMPLE).orElse(Field.of(Field.SHORT, 1));
    int bits = (int) sizes.word(0);
    int kind = (int) tags.number(Tag.SAMPLE_FORMAT, 1);
    if (IntStream.range(0, Math.min(sizes.count(), (int) tags.number(Tag.SAMPLES_PER_PIXEL, 1)))
        .anyMatch(i -> sizes.word(i) != bits)) {
      throw new IOException("Unsupported samples of several sizes");
    } else if (kind > 4) {
      throw new IOException("Unsupported complex samples");
    } else if (kind == FLOATS ? bits != 16 && bits != 32 && bits != 64 : bits < 1 || bits > 32) {
      throw new IOException(
          "Unsupported " + (kind == FLOATS ? "floats" : "samples") + " of " + bits + " bits");
    }
  }

  PixelFormat format() {
    return format;
  }

  /** Stores one row, given the bytes of each plane. */
  void store(byte[][] planes, PixelBuffer into, int y) {
    boolean plain =
        (photometric == GREY || photometric == RGB) && !premultiplied && planes.length == 1;
    if (plain && format == PixelFormat.U8 && layout.bits() == 8) {
      into.rows(y, 1).copyFrom(MemorySegment.ofArray(widen(planes[0])));
    } else if (plain && format == PixelFormat.U16 && layout.bits() == 16) {
      into.rows(y, 1)
          .copyFrom(
              MemorySegment.ofArray(
                  widen(MemorySegment.ofArray(planes[0]).toArray(JAVA_CHAR_UNALIGNED))));
    } else {
      Rows.write(convert(planes), into, y);
    }
  }

  private byte[] widen(byte[] samples) {
    byte[] rgba = new byte[layout.width() * 4];
    int step = colours / 2;
    for (int to = 0, from = 0, size = layout.samples(); to < rgba.length; to += 4, from += size) {
      rgba[to] = samples[from];
      rgba[to + 1] = samples[from + step];
      rgba[to + 2] = samples[from + 2 * step];
      rgba[to + 3] = alpha < 0 ? -1 : samples[from + alpha];
    }
    return rgba;
  }

  private char[] widen(char[] samples) {
    char[] rgba = new char[layout.width() * 4];
    int step = colours / 2;
    for (int to = 0, from = 0, size = layout.samples(); to < rgba.length; to += 4, from += size) {
      rgba[to] = samples[from];
      rgba[to + 1] = samples[from + step];
      rgba[to + 2] = samples[from + 2 * step];
      rgba[to + 3] = alpha < 0 ? 0xffff : samples[from + alpha];
    }
    return rgba;
  }

  private float[] convert(byte[][] planes) {
    float[] row = new float[layout.width() * 4];
    float[] opacity = alpha < 0 ? new float[0] : band(planes, alpha);
    for (int c = 0; c < colours; c++) {
      float[] band = band(planes, c);
      for (int x = 0; x < band.length; x++) {
        row[4 * x + c] =
            premultiplied && opacity[x] != 0 && photometric <= RGB ? band[x] / opacity[x] : band[x];
      }
    }
    for (int i = 0; colours == 1 && i < row.length; i += 4) {
      row[i + 2] = row[i + 1] = row[i];
    }
    toRgb.accept(row);
    for (int x = 0; x < layout.width(); x++) {
      row[4 * x + 3] = alpha < 0 ? 1 : opacity[x];
    }
    return row;
  }

  /** One sample of each pixel: floats as they are, and whole numbers over the largest. */
  private float[] band(byte[][] planes, int band) {
    ByteBuffer bytes =
        ByteBuffer.wrap(planes[planes.length == 1 ? 0 : band]).order(ByteOrder.nativeOrder());
    int step = layout.samples() / planes.length;
    int bits = layout.bits();
    boolean signed = photometric == LAB ? band == 1 || band == 2 : sampleFormat == SIGNED;
    int spare = signed ? 64 - bits : 0;
    float full = (float) ((1L << (signed ? bits - 1 : bits)) - 1);
    float[] values = new float[layout.width()];
    for (int x = 0, i = planes.length == 1 ? band : 0; x < values.length; x++, i += step) {
      if (sampleFormat == FLOATS) {
        values[x] =
            bits == 16
                ? Float.float16ToFloat(bytes.getShort(2 * i))
                : bits == 32 ? bytes.getFloat(4 * i) : (float) bytes.getDouble(8 * i);
      } else {
        values[x] = (level(bytes, i, bits) << spare >> spare) / full;
      }
    }
    return values;
  }

  private static long level(ByteBuffer bytes, int index, int bits) {
    if (bits == 16) {
      return bytes.getChar(2 * index);
    } else if (bits == 32) {
      return Integer.toUnsignedLong(bytes.getInt(4 * index));
    }
    long first = (long) index * bits;
    long window = 0;
    for (int at = (int) (first >> 3); at <= (first + bits - 1) >> 3; at++) {
      window = window << 8 | (bytes.get(at) & 0xff);
    }
    boolean swapped = bits == 24 && ByteOrder.nativeOrder().equals(LITTLE_ENDIAN);
    return swapped
        ? Integer.reverseBytes((int) window) >>> 8
        : window >> (-(first + bits) & 7) & ((1L << bits) - 1);
  }

  private static void invert(float[] row) {
    for (int i = 0; i < row.length; i++) {
      row[i] = 1 - row[i];
    }
  }

  private Consumer<float[]> palette(Field map) throws IOException {
    int entries = map.count() / 3;
    if (layout.bits() > 16 || entries != 1 << layout.bits()) {
      throw new IOException("its palette does not fit its samples");
    }
    // Some programs fill it with 8-bit levels.
    boolean shallow = IntStream.range(0, map.count()).allMatch(i -> map.word(i) < 256);
    float[] levels = new float[map.count()];
    for (int i = 0; i < levels.length; i++) {
      levels[i] = (shallow ? map.word(i) : map.word(i) >> 8) / 255f;
    }
    return row -> {
      for (int i = 0; i < row.length; i += 4) {
        int entry = Rows.level(row[i], entries - 1);
        for (int c = 0; c < 3; c++) {
          row[i + c] = levels[c * entries + entry];
        }
      }
    };
  }

  private Consumer<float[]> lab(Optional<Field> white) {
    var lab =
        white
            .map(xy -> new Lab(xy.number(0), xy.number(1)))
            .orElseGet(() -> new Lab(0.3457, 0.3585));
    boolean units = sampleFormat == FLOATS;
    float scale = units ? 1 : photometric == LAB ? 128 - 128f / (1L << (layout.bits() - 1)) : 255;
    float shift = photometric == LAB || units ? 0 : 128;
    return row -> {
      for (int i = 0; i < row.length; i += 4) {
        row[i] *= units ? 1 : 100;
        row[i + 1] = row[i + 1] * scale - shift;
        row[i + 2] = row[i + 2] * scale - shift;
      }
      lab.toRgb(row);
    };
  }
}
