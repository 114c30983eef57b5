package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageIo;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rows;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.metadata.Text;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javax.imageio.stream.ImageInputStream;

/**
 * A PBM, PGM, PPM, PAM or PFM file. TwelveMonkeys' reader is not used because it scales samples
 * wrongly under a maximum such as 200 or 40000.
 */
final class PnmImage implements StoredImage {
  private static final int LONGEST_WORD = 64;

  private enum Coding {
    TEXT_BITS,
    TEXT,
    BITS,
    BINARY,
    FLOATS
  }

  private final ImageInputStream in;
  private final Coding coding;
  private final ImageHeader header;
  private final FoundMetadata metadata = new FoundMetadata();
  private final int channels;
  private final int maximum;
  private boolean headerRead;

  PnmImage(ByteSource file) throws IOException {
    in = ImageIo.stream(file);
    char kind = word().charAt(1);
    coding =
        switch (kind) {
          case '1' -> Coding.TEXT_BITS;
          case '2', '3' -> Coding.TEXT;
          case '4' -> Coding.BITS;
          case '5', '6', '7' -> Coding.BINARY;
          default -> Coding.FLOATS;
        };
    Map<String, Integer> fields = kind == '7' ? namedFields() : orderedFields(kind);
    channels = fields.getOrDefault("DEPTH", 0);
    maximum = fields.getOrDefault("MAXVAL", 0);
    if (channels < 1 || channels > 4 || maximum < 1 || maximum > 0xffff) {
      throw new IOException("it has " + channels + " channels with a maximum of " + maximum);
    }
    PixelFormat format =
        coding == Coding.FLOATS
            ? PixelFormat.F32
            : maximum > 255 ? PixelFormat.U16 : PixelFormat.U8;
    header =
        new ImageHeader(fields.getOrDefault("WIDTH", 0), fields.getOrDefault("HEIGHT", 0), format);
    metadata.setGrey(channels < 3);
    headerRead = true;
  }

  @Override
  public long leastFileBytes() {
    long samples = (long) header.width() * header.height() * channels;
    return coding == Coding.BITS ? samples / 8 : samples;
  }

  private Map<String, Integer> orderedFields(char kind) throws IOException {
    int width = number();
    int height = number();
    if (coding == Coding.FLOATS && word().startsWith("-")) {
      in.setByteOrder(ByteOrder.LITTLE_ENDIAN);
    }
    int most = coding == Coding.TEXT || coding == Coding.BINARY ? number() : 1;
    return Map.of(
        "WIDTH", width, "HEIGHT", height, "MAXVAL", most, "DEPTH", "36F".indexOf(kind) < 0 ? 1 : 3);
  }

  private Map<String, Integer> namedFields() throws IOException {
    Map<String, Integer> fields = new HashMap<>();
    for (String name = word(); !name.equals("ENDHDR"); name = word()) {
      if (Set.of("WIDTH", "HEIGHT", "DEPTH", "MAXVAL").contains(name)) {
        fields.put(name, number());
      } else if (name.startsWith("CMYK")) {
        throw new IOException("Unsupported CMYK samples");
      }
    }
    return fields;
  }

  @Override
  public ImageHeader header() {
    return header;
  }

  @Override
  public FoundMetadata metadata() {
    return metadata;
  }

  @Override
  public void decode(PixelBuffer into) throws IOException {
    if (coding == Coding.BINARY && maximum == 255) {
      decodeBytes(into);
      return;
    }
    float[] samples = new float[into.width() * channels];
    float[] row = new float[into.width() * 4];
    for (int y = 0; y < into.height(); y++) {
      readRow(samples);
      for (int x = 0; x < into.width(); x++) {
        for (int c = 0; c < 3; c++) {
          row[x * 4 + c] = samples[x * channels + (channels < 3 ? 0 : c)] / maximum;
        }
        row[x * 4 + 3] = channels % 2 == 0 ? samples[(x + 1) * channels - 1] / maximum : 1;
      }
      Rows.write(row, into, coding == Coding.FLOATS ? into.height() - 1 - y : y);
    }
  }

  /** The usual kind needs no scaling, and so no floats. */
  private void decodeBytes(PixelBuffer into) throws IOException {
    byte[] samples = new byte[into.width() * channels];
    byte[] rgba = new byte[into.width() * 4];
    int size = channels;
    int step = size / 3;
    for (int y = 0; y < into.height(); y++) {
      in.readFully(samples);
      for (int from = 0, to = 0; to < rgba.length; from += size, to += 4) {
        rgba[to] = samples[from];
        rgba[to + 1] = samples[from + step];
        rgba[to + 2] = samples[from + 2 * step];
        rgba[to + 3] = (size & 1) == 0 ? samples[from + size - 1] : -1;
      }
      into.rows(y, 1).copyFrom(MemorySegment.ofArray(rgba));
    }
  }

  /** In a bitmap, 1 is black. */
  private void readRow(float[] samples) throws IOException {
    switch (coding) {
      case TEXT_BITS, TEXT -> {
        for (int i = 0; i < samples.length; i++) {
          samples[i] = coding == Coding.TEXT ? number() : '1' - nextVisible();
        }
      }
      case BITS -> {
        byte[] bits = bytes(Math.ceilDiv(samples.length, 8));
        for (int i = 0; i < samples.length; i++) {
          samples[i] = (~bits[i / 8] >> (7 - i % 8)) & 1;
        }
      }
      case BINARY -> {
        ByteBuffer levels = ByteBuffer.wrap(bytes(samples.length * (maximum > 255 ? 2 : 1)));
        for (int i = 0; i < samples.length; i++) {
          samples[i] = maximum > 255 ? levels.getChar(2 * i) : levels.get(i) & 0xff;
        }
      }
      case FLOATS -> in.readFully(samples, 0, samples.length);
    }
  }

  private byte[] bytes(int count) throws IOException {
    byte[] bytes = new byte[count];
    in.readFully(bytes);
    return bytes;
  }

  private int number() throws IOException {
    try {
      return Integer.parseInt(word());
    } catch (NumberFormatException e) {
      throw new IOException("it has other text where a number belongs", e);
    }
  }

  /** The next word; the one blank after it is read too. */
  private String word() throws IOException {
    var word = new StringBuilder();
    for (int c = nextVisible(); c > ' ' && word.length() < LONGEST_WORD; c = next()) {
      word.append((char) c);
    }
    return word.toString();
  }

  private int nextVisible() throws IOException {
    for (int c = next(); c >= 0; c = next()) {
      if (c > ' ') {
        return c;
      }
    }
    throw new EOFException();
  }

  /** The next byte of text, where a comment counts as the line end that closes it. */
  private int next() throws IOException {
    int c = in.read();
    if (c == '#') {
      var comment = new ByteArrayOutputStream();
      for (c = in.read(); c >= 0 && c != '\n' && c != '\r'; c = in.read()) {
        if (c != ' ' || comment.size() > 0) {
          comment.write(c);
        }
      }
      if (!headerRead && comment.size() > 0) {
        metadata.addText(Text.comment(comment.toByteArray()));
      }
    }
    return c;
  }
}
