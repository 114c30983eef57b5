package dev.moire.internal.imaging.clip;

import dev.moire.internal.imaging.read.Clip;
import dev.moire.internal.imaging.read.DecodedImage;
import dev.moire.internal.imaging.read.ImageDecoder;
import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Binary PBM, PGM, PPM or PAM images, one after the other. */
final class PnmFrames implements FrameStream {
  static final int LONGEST_HEADER = 4096;

  private static final String NUMBER = "(?:\\s|#[^\\n\\r]*+)++(\\d{1,9}+)";
  private static final Pattern BITMAP = Pattern.compile("P4" + NUMBER + NUMBER + "\\s");
  private static final Pattern LEVELS =
      Pattern.compile("P([56])" + NUMBER + NUMBER + NUMBER + "\\s");
  private static final Pattern NAMED = Pattern.compile("(?s)P7\\s.*?\\nENDHDR\\n");

  private final InputStream in;
  private final String name;
  private final ImageDecoder decoder;
  private byte[] frame = {};

  /** The stream must support marks. */
  PnmFrames(InputStream in, String name, ImageDecoder decoder) {
    this.in = in;
    this.name = name;
    this.decoder = decoder;
  }

  /** The length of the image that comes next, if one does and its header tells. */
  OptionalInt nextLength() throws IOException {
    String start = peek();
    Matcher bitmap = BITMAP.matcher(start);
    Matcher levels = LEVELS.matcher(start);
    Matcher named = NAMED.matcher(start);
    double length = Double.NaN;
    if (bitmap.lookingAt()) {
      length = bitmap.end() + Math.ceil(number(bitmap, 1) / 8) * number(bitmap, 2);
    } else if (levels.lookingAt()) {
      length =
          levels.end()
              + number(levels, 2)
                  * number(levels, 3)
                  * (number(levels, 1) == 6 ? 3 : 1)
                  * (number(levels, 4) > 255 ? 2 : 1);
    } else if (named.lookingAt()) {
      String header = named.group();
      length =
          named.end()
              + field(header, "WIDTH")
                  * field(header, "HEIGHT")
                  * field(header, "DEPTH")
                  * (field(header, "MAXVAL") > 255 ? 2 : 1);
    }
    return length < Integer.MAX_VALUE - 8 ? OptionalInt.of((int) length) : OptionalInt.empty();
  }

  @Override
  public boolean advance() throws IOException {
    int length = lengthOrEnd();
    if (length > 0) {
      frame = length == frame.length ? frame : new byte[length];
      new DataInputStream(in).readFully(frame);
    }
    return length > 0;
  }

  @Override
  public boolean skip() throws IOException {
    int length = lengthOrEnd();
    in.skipNBytes(length);
    return length > 0;
  }

  /** Makes some bytes the frame that was taken last. */
  void hold(byte[] image) {
    frame = image;
  }

  @Override
  public DecodedImage image(Clip.Detail detail) {
    return decoder.read(new ByteArrayInputStream(frame), name);
  }

  @Override
  public Clip clip(int count, Supplier<Clip.Reader> opener) {
    return Clip.untimed(name, Clip.Kind.PNM, count, opener);
  }

  private int lengthOrEnd() throws IOException {
    return peek().isEmpty()
        ? 0
        : nextLength()
            .orElseThrow(() -> new IOException("damaged PNM stream: an image has no valid header"));
  }

  /** What comes next, after any blanks between two images. */
  private String peek() throws IOException {
    in.mark(LONGEST_HEADER);
    String text = new String(in.readNBytes(LONGEST_HEADER), StandardCharsets.ISO_8859_1);
    in.reset();
    String rest = text.stripLeading();
    var _ = in.readNBytes(text.length() - rest.length());
    return rest;
  }

  private static double number(Matcher header, int group) {
    return Double.parseDouble(header.group(group));
  }

  private static double field(String header, String key) {
    Matcher line = Pattern.compile("(?m)^" + key + "\\s+(\\d{1,9})").matcher(header);
    return line.find() ? number(line, 1) : Double.NaN;
  }
}
