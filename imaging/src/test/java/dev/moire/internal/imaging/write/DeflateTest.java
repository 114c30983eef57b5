package dev.moire.internal.imaging.write;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Random;
import java.util.zip.InflaterInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DeflateTest {
  /** Values that are each {@code ratio} times as likely as the one before. */
  private static byte[] skewed(int length, double ratio) {
    var random = new Random(length);
    byte[] data = new byte[length];
    for (int i = 0; i < length; i++) {
      data[i] = (byte) (Math.log(random.nextDouble()) / Math.log(ratio));
    }
    return data;
  }

  private static byte[] inflated(byte[] stream) throws IOException {
    try (var in = new InflaterInputStream(new ByteArrayInputStream(stream))) {
      return in.readAllBytes();
    }
  }

  @ParameterizedTest
  @ValueSource(doubles = {1e-9, 0.1, 0.5, 0.62, 0.9, 0.9999})
  void zlibReadsAHuffmanBlockOfAnyLengthAndSkew(double ratio) throws IOException {
    for (int length : new int[] {0, 1, 2, 3, 4, 1023, 1024, 1025, 300_001}) {
      byte[] data = skewed(length, ratio);
      var adler = new java.util.zip.Adler32();
      adler.update(data);
      var stream = new ByteArrayOutputStream();
      stream.write(Deflate.ZLIB_HEADER);
      stream.write(HuffmanBlock.of(data));
      stream.write(Deflate.end(adler.getValue()));

      assertThat(inflated(stream.toByteArray())).isEqualTo(data);
    }
  }

  @Test
  void bytesThatTheCountingMissesStillFit() throws IOException {
    byte[] data = skewed(600_000, 0.9999);
    for (int i = 0; i < data.length; i += 7) {
      data[i] = (byte) Integer.numberOfTrailingZeros(i);
    }
    byte[] stream = Deflate.stream(data);

    assertThat(stream).hasSizeGreaterThan(data.length);
    assertThat(inflated(stream)).isEqualTo(data);
  }

  @Test
  void noiseShrinksToItsEntropy() {
    // Halving probabilities have two bits a value.
    assertThat(Deflate.stream(skewed(400_000, 0.5)).length).isBetween(99_000, 104_000);
  }
}
