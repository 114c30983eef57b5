package dev.moire.internal.imaging.video;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * Wraps raw frames in Matroska for ffmpeg's standard input. Unlike bare frames they then have
 * times, and colour tags that every version of ffmpeg takes as a fact about its input.
 */
final class MatroskaWriter {
  private static final long UNKNOWN_SIZE = (1L << 56) - 1;
  private static final int BLOCK_HEADER = 4;

  private final OutputStream out;
  private final FrameTimes times;

  MatroskaWriter(OutputStream out, RawFormat format, FrameTimes times, boolean sphere)
      throws IOException {
    this.out = out;
    this.times = times;
    out.write(
        element(
            0x1a45dfa3 /* EBML */, element(0x4282 /* DocType */, "matroska".getBytes(US_ASCII))));
    out.write(start(0x18538067 /* Segment */, UNKNOWN_SIZE));
    out.write(element(0x1549a966 /* Info */, number(0x2ad7b1 /* TimestampScale, in ns */, 1)));
    out.write(
        element(
            0x1654ae6b /* Tracks */,
            element(
                0xae /* TrackEntry */,
                number(0xd7 /* TrackNumber */, 1),
                number(0x83 /* TrackType */, 1),
                element(0x22b59c /* Language */, "und".getBytes(US_ASCII)),
                element(0x86 /* CodecID */, "V_UNCOMPRESSED".getBytes(US_ASCII)),
                number(0x23e383 /* DefaultDuration */, Math.round(1e9 / times.rate().value())),
                video(format, sphere))));
  }

  private static byte[] video(RawFormat format, boolean sphere) {
    ColourTags tags = format.tags();
    return element(
        0xe0 /* Video */,
        number(0xb0 /* PixelWidth */, format.width()),
        number(0xba /* PixelHeight */, format.height()),
        element(0x2eb524 /* UncompressedFourCC */, format.layout().fourCc()),
        element(
            0x55b0 /* Colour */,
            number(0x55b1 /* MatrixCoefficients */, tags.matrix()),
            number(
                0x55b7 /* ChromaSitingHorz */, tags.siting() == ColourTags.Siting.CENTER ? 2 : 1),
            number(
                0x55b8 /* ChromaSitingVert */, tags.siting() == ColourTags.Siting.TOPLEFT ? 1 : 2),
            number(0x55b9 /* Range */, tags.fullRange() ? 2 : 1),
            number(0x55ba /* TransferCharacteristics */, tags.transfer()),
            number(0x55bb /* Primaries */, tags.primaries())),
        sphere
            ? element(0x7670 /* Projection */, number(0x7671 /* ProjectionType */, 1))
            : new byte[0]);
  }

  /** Each frame is a cluster of its own, as a block's time is only 16 bits from its cluster's. */
  void write(int number, RawFrame frame) throws IOException {
    long from = Math.round(times.seconds(number) * 1e9);
    byte[] time = number(0xe7 /* Timestamp */, from);
    byte[] length =
        number(0x9b /* BlockDuration */, Math.round(times.seconds(number + 1) * 1e9) - from);
    byte[] block = start(0xa1 /* Block */, (long) BLOCK_HEADER + frame.size());
    long content = (long) length.length + block.length + BLOCK_HEADER + frame.size();
    byte[] group = start(0xa0 /* BlockGroup */, content);
    out.write(start(0x1f43b675 /* Cluster */, time.length + group.length + content));
    for (byte[] part : List.of(time, group, length, block, new byte[] {(byte) 0x81, 0, 0, 0})) {
      out.write(part);
    }
    frame.write(out);
  }

  private static byte[] number(int id, long value) {
    return element(id, ByteBuffer.allocate(8).putLong(value).array());
  }

  private static byte[] element(int id, byte[]... parts) {
    var all = new ByteArrayOutputStream();
    all.writeBytes(start(id, Arrays.stream(parts).mapToLong(part -> part.length).sum()));
    Arrays.stream(parts).forEach(all::writeBytes);
    return all.toByteArray();
  }

  private static byte[] start(int id, long size) {
    byte[] padded = ByteBuffer.allocate(12).putInt(id).putLong(1L << 56 | size).array();
    return Arrays.copyOfRange(padded, Integer.numberOfLeadingZeros(id) / 8, padded.length);
  }
}
