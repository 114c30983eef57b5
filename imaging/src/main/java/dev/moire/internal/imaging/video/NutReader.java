package dev.moire.internal.imaging.video;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.SequenceInputStream;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Reads one stream of raw video in NUT, the only container in which ffmpeg sends raw frames down a
 * pipe with their exact times. Checksums are not verified.
 */
final class NutReader {
  private static final int SIGNATURE_BYTES = 25;
  private static final long MAIN_HEADER = 0x4e4d7a561f5f04adL;
  private static final long STREAM_HEADER = 0x4e5311405bf2f9dbL;
  private static final long SYNC_POINT = 0x4e4be4adeeca4569L;

  private static final int CODED_TIME = 8;
  private static final int CODED_STREAM = 16;
  private static final int CODED_SIZE = 32;
  private static final int CHECKSUM = 64;
  private static final int RESERVED = 128;
  private static final int CODED_HEADER = 1024;
  private static final int MATCH_TIME = 2048;
  private static final int CODED_FLAGS = 4096;

  /** What the first byte of a frame stands for. */
  private record Code(
      long flags, long timeStep, long sizeUnit, long size, long reserved, long header) {}

  private final DataInputStream in;
  private final List<Code> codes = new ArrayList<>();
  private final List<byte[]> elided = new ArrayList<>(List.of(new byte[0]));
  private Ratio tick = Ratio.ONE;
  private int timeBits;
  private int width;
  private int height;
  private long time;

  /** Reads as far as the size of the frames. */
  NutReader(InputStream stream) throws IOException {
    in = new DataInputStream(stream);
    in.readFully(new byte[SIGNATURE_BYTES]);
    while (width == 0) {
      readPacket(in.readLong());
    }
  }

  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** Fills the frame and gives its time in seconds, or throws an {@link EOFException}. */
  double read(RawFrame frame) throws IOException {
    int first = in.readUnsignedByte();
    for (; first == 'N'; first = in.readUnsignedByte()) {
      readPacket(new BigInteger(1, in.readNBytes(7)).longValue() | (long) 'N' << 56);
    }
    Code code = codes.get(first);
    long flags = code.flags() ^ optional(code.flags(), CODED_FLAGS, 0);
    var _ = optional(flags, CODED_STREAM, 0);
    time = (flags & CODED_TIME) == 0 ? time + code.timeStep() : fullTime(number(in));
    long size = code.size() + code.sizeUnit() * optional(flags, CODED_SIZE, 0);
    var _ = optional(flags, MATCH_TIME, 0);
    long header = optional(flags, CODED_HEADER, code.header());
    for (long left = optional(flags, RESERVED, code.reserved()); left > 0; left--) {
      var _ = number(in);
    }
    in.readFully(new byte[(flags & CHECKSUM) == 0 ? 0 : 4]);
    if (size != frame.size()) {
      throw new IOException("ffmpeg gave a frame of " + size + " bytes, not " + frame.size());
    }
    // A small frame may leave out its first bytes, if the main header has them.
    byte[] start = elided.get(size > 4096 ? 0 : (int) header);
    frame.read(
        start.length == 0 ? in : new SequenceInputStream(new ByteArrayInputStream(start), in));
    return tick.times(time);
  }

  private long optional(long flags, int flag, long otherwise) throws IOException {
    return (flags & flag) == 0 ? otherwise : number(in);
  }

  /** A small number is only the low bits of a time near the last. */
  private long fullTime(long coded) {
    long mask = (1L << timeBits) - 1;
    long lowest = time - mask / 2;
    return coded > mask ? coded - mask - 1 : ((coded - lowest) & mask) + lowest;
  }

  private void readPacket(long kind) throws IOException {
    long size = number(in);
    in.readFully(new byte[size > 4096 ? 4 : 0]);
    var body = new DataInputStream(new ByteArrayInputStream(in.readNBytes((int) size)));
    if (kind == MAIN_HEADER) {
      readMainHeader(body);
    } else if (kind == STREAM_HEADER) {
      readStreamHeader(body);
    } else if (kind == SYNC_POINT) {
      time = number(body);
    }
  }

  private void readMainHeader(DataInputStream body) throws IOException {
    // A minor version, the count of streams, the longest distance and the count of time bases.
    skipNumbers(body, number(body) > 3 ? 4 : 3);
    tick = new Ratio(number(body), number(body));
    codes.clear();
    long timeStep = 0;
    long sizeUnit = 1;
    long header = 0;
    while (codes.size() < 256) {
      long flags = number(body);
      long[] fields = new long[(int) number(body)];
      for (int i = 0; i < fields.length; i++) {
        fields[i] = number(body);
      }
      timeStep = fields.length > 0 ? signed(fields[0]) : timeStep;
      sizeUnit = field(fields, 1, sizeUnit);
      header = field(fields, 7, header);
      long size = field(fields, 3, 0);
      for (long i = 0; i < field(fields, 5, sizeUnit - size); i++) {
        var code = new Code(flags, timeStep, sizeUnit, size + i, field(fields, 4, 0), header);
        // No frame starts with N, so that place in the table is passed over.
        codes.addAll(Collections.nCopies(codes.size() == 'N' ? 2 : 1, code));
      }
    }
    for (long left = body.available() > 4 ? number(body) : 0; left > 0; left--) {
      elided.add(body.readNBytes((int) number(body)));
    }
  }

  private void readStreamHeader(DataInputStream body) throws IOException {
    // The stream's number and class, its codec, and its time base.
    skipNumbers(body, 2);
    body.skipNBytes(number(body));
    skipNumbers(body, 1);
    timeBits = (int) number(body);
    // The longest distance, the delay, the flags, and the codec's own data.
    skipNumbers(body, 3);
    body.skipNBytes(number(body));
    width = (int) number(body);
    height = (int) number(body);
  }

  private static long field(long[] fields, int index, long otherwise) {
    return index < fields.length ? fields[index] : otherwise;
  }

  private static long signed(long coded) {
    return coded % 2 == 1 ? (coded + 1) / 2 : -coded / 2;
  }

  private static void skipNumbers(DataInputStream in, int count) throws IOException {
    for (int i = 0; i < count; i++) {
      var _ = number(in);
    }
  }

  /** Seven bits a byte, the high ones first; the eighth says that more follow. */
  private static long number(DataInputStream in) throws IOException {
    long value = 0;
    int part;
    do {
      part = in.readUnsignedByte();
      value = value << 7 | (part & 0x7f);
    } while (part >= 0x80);
    return value;
  }
}
