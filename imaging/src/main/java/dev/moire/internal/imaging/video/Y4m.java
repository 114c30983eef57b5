package dev.moire.internal.imaging.video;

import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The header of a YUV4MPEG2 stream: a line of text, after which each frame has a line too. */
public record Y4m(RawFormat format, Ratio rate) {
  public static final String SIGNATURE = "YUV4MPEG2 ";

  private static final String FRAME = "FRAME";
  private static final int LONGEST_LINE = 4096;
  private static final Pattern COLOUR =
      Pattern.compile("(420|422|444|mono)(?:p?(9|1[0246])|(jpeg|mpeg2|paldv|alpha))?");

  public static Y4m read(InputStream in) throws IOException {
    Map<Character, String> fields = new HashMap<>();
    List<String> words = List.of(line(in).orElseThrow(EOFException::new).split(" +"));
    words.stream().skip(1).forEach(word -> fields.put(word.charAt(0), word.substring(1)));
    String name = fields.getOrDefault('C', "420jpeg");
    Matcher colour = COLOUR.matcher(name);
    if (!colour.matches()) {
      throw new IOException("unsupported Y4M: its samples are C" + name);
    }
    boolean grey = name.startsWith("mono");
    var layout =
        new RawLayout(
            grey ? RawLayout.Planes.LUMA : RawLayout.Planes.valueOf("YUV" + colour.group(1)),
            colour.group(2) == null ? 8 : Integer.parseInt(colour.group(2)),
            name.equals("444alpha"));
    var tags =
        new ColourTags(
            ColourTags.UNSPECIFIED,
            ColourTags.UNSPECIFIED,
            ColourTags.UNSPECIFIED,
            words.contains("XCOLORRANGE=FULL") || (grey && !words.contains("XCOLORRANGE=LIMITED")),
            switch (name) {
              case "420", "420jpeg" -> ColourTags.Siting.CENTER;
              case "420paldv" -> ColourTags.Siting.TOPLEFT;
              default -> ColourTags.Siting.LEFT;
            });
    return new Y4m(
        new RawFormat(
            side(fields, 'W'),
            side(fields, 'H'),
            layout,
            tags,
            Ratio.parse(fields.getOrDefault('A', "")).orElse(Ratio.ONE)),
        Ratio.parse(fields.getOrDefault('F', "")).orElse(new Ratio(25, 1)));
  }

  private static int side(Map<Character, String> fields, char key) throws IOException {
    String text = fields.getOrDefault(key, "");
    if (!text.matches("[1-9]\\d{0,8}")) {
      throw new IOException("damaged Y4M: its header gives no size");
    }
    return Integer.parseInt(text);
  }

  /** Reads the line before a frame, and tells whether there was one. */
  public static boolean startsFrame(InputStream in) throws IOException {
    Optional<String> line = line(in);
    if (line.isPresent() && !line.get().startsWith(FRAME)) {
      throw new IOException("damaged Y4M: a frame has not the size that the header gives");
    }
    return line.isPresent();
  }

  private static Optional<String> line(InputStream in) throws IOException {
    var line = new StringBuilder();
    for (int c = in.read(); c != '\n' && line.length() < LONGEST_LINE; c = in.read()) {
      if (c < 0 && line.isEmpty()) {
        return Optional.empty();
      } else if (c < 0) {
        throw new EOFException();
      }
      line.append((char) c);
    }
    return Optional.of(line.toString());
  }

  public void write(OutputStream out) throws IOException {
    RawLayout layout = format.layout();
    String variant =
        layout.bits() > 8
            ? "p" + layout.bits()
            : layout.planes() != RawLayout.Planes.YUV420
                ? (layout.alpha() ? "alpha" : "")
                : switch (format.tags().siting()) {
                  case LEFT -> "mpeg2";
                  case CENTER -> "jpeg";
                  case TOPLEFT -> "paldv";
                };
    String line =
        SIGNATURE
            + ("W" + format.width() + " H" + format.height())
            + (" F" + rate + " Ip A" + format.pixelShape()).replace('/', ':')
            + (" C" + layout.planes().name().substring(3) + variant)
            + (format.tags().fullRange() ? " XCOLORRANGE=FULL\n" : " XCOLORRANGE=LIMITED\n");
    out.write(line.getBytes(StandardCharsets.US_ASCII));
  }

  public static void write(RawFrame frame, OutputStream out) throws IOException {
    out.write((FRAME + "\n").getBytes(StandardCharsets.US_ASCII));
    frame.write(out);
  }
}
