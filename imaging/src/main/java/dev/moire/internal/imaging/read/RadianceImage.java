package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageIo;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rows;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.colour.Primaries;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import java.io.EOFException;
import java.io.IOException;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.imageio.stream.ImageInputStream;

/** A Radiance HDR file, whose samples are linear light: three mantissas and an exponent. */
final class RadianceImage implements StoredImage {
  private static final int LONGEST_RUN = 127;
  private static final Pattern SIZE =
      Pattern.compile("\n\n([-+][XY]) +(\\d{1,9}) +([-+][XY]) +(\\d{1,9})\n");
  private static final Pattern PRIMARIES = Pattern.compile("\nPRIMARIES=((?: *\\d\\.\\d+){8})");

  private final ByteSource file;
  private final FoundMetadata metadata = new FoundMetadata();
  private final ImageHeader header;
  private final boolean bottomUp;
  private final int start;

  RadianceImage(ByteSource file) throws IOException {
    this.file = file;
    String text = file.text(0, Math.min(file.size(), 1 << 16));
    Matcher size = SIZE.matcher(text);
    if (!size.find()) {
      throw new EOFException();
    }
    start = size.end();
    text = text.substring(0, start);
    if (text.contains("FORMAT=32-bit_rle_xyze")) {
      throw new IOException("Unsupported XYZ samples");
    } else if (!size.group(3).equals("+X")) {
      throw new IOException("Unsupported order of pixels, " + size.group(1) + " " + size.group(3));
    }
    bottomUp = size.group(1).equals("+Y");
    header =
        new ImageHeader(
            Integer.parseInt(size.group(4)), Integer.parseInt(size.group(2)), PixelFormat.F32);
    Matcher primaries = PRIMARIES.matcher(text);
    Optional<ColourSpace> stated =
        primaries.find()
            ? ColourSpace.ofGamma(
                Primaries.of(
                    Pattern.compile("\\d\\.\\d+")
                        .matcher(primaries.group(1))
                        .results()
                        .mapToDouble(number -> Double.parseDouble(number.group()))
                        .toArray()),
                1)
            : Optional.empty();
    metadata.setColourSpace(stated.or(() -> Optional.of(ColourSpace.LINEAR_SRGB)));
  }

  @Override
  public ImageHeader header() {
    return header;
  }

  @Override
  public FoundMetadata metadata() {
    return metadata;
  }

  /** A run takes two bytes for each of four channels. */
  @Override
  public long leastFileBytes() {
    return (long) header.width() * header.height() / LONGEST_RUN * 8;
  }

  @Override
  public void decode(PixelBuffer into) throws IOException {
    byte[] rgbe = new byte[into.width() * 4];
    float[] row = new float[rgbe.length];
    try (ImageInputStream in = ImageIo.stream(file)) {
      in.seek(start);
      for (int y = 0; y < into.height(); y++) {
        readRow(in, rgbe);
        for (int i = 0; i < row.length; i += 4) {
          // A mantissa stands for the middle of its step.
          float scale = rgbe[i + 3] == 0 ? 0 : Math.scalb(1f, (rgbe[i + 3] & 0xff) - 136);
          for (int c = 0; c < 3; c++) {
            row[i + c] = ((rgbe[i + c] & 0xff) + 0.5f) * scale;
          }
          row[i + 3] = 1;
        }
        Rows.write(row, into, bottomUp ? into.height() - 1 - y : y);
      }
    }
  }

  /** A row is plain pixels or, after 2, 2 and its width, each channel in runs and stretches. */
  private static void readRow(ImageInputStream in, byte[] rgbe) throws IOException {
    int width = rgbe.length / 4;
    in.readFully(rgbe, 0, 4);
    if (width < 8 || width > 0x7fff || rgbe[0] != 2 || rgbe[1] != 2 || rgbe[2] < 0) {
      in.readFully(rgbe, 4, rgbe.length - 4);
      return;
    }
    for (int c = 0; c < 4; c++) {
      for (int x = 0; x < width; ) {
        int code = in.readUnsignedByte();
        int end = x + (code > 128 ? code - 128 : code);
        if (code == 0 || end > width) {
          throw new IOException("a run is longer than its row");
        }
        byte repeated = code > 128 ? in.readByte() : 0;
        for (; x < end; x++) {
          rgbe[4 * x + c] = code > 128 ? repeated : in.readByte();
        }
      }
    }
  }
}
