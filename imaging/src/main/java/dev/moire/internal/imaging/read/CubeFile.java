package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ColourCube;
import dev.moire.internal.imaging.ImageException;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.Rgba;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * A colour lookup table in the {@code .cube} format of Adobe and DaVinci Resolve, as a {@link
 * ColourCube}.
 */
final class CubeFile implements StoredImage {
  private static final int LARGEST_3D = 256;
  private static final int LARGEST_1D = 65536;
  private static final long MAX_BYTES = 1 << 30;
  private static final Pattern NUMBER =
      Pattern.compile("[+-]?(\\d++\\.?+\\d*+|\\.\\d++)([eE][+-]?\\d++)?");
  private static final Pattern KEYWORD = Pattern.compile("TITLE|(LUT|DOMAIN)_\\w{1,20}");
  private static final Pattern SPACE = Pattern.compile("[\\s\\u00A0]+");

  private final Iterator<String> lines;
  private int lineNumber;

  /** The words of the line at hand; none at the end of the file. */
  private String[] words = {};

  private int size1d;
  private int size3d;
  private float[][] domain1d = {{0, 0, 0}, {1, 1, 1}};
  private float[][] domain3d = {{0, 0, 0}, {1, 1, 1}};

  CubeFile(ByteSource file) throws IOException {
    if (file.size() > MAX_BYTES) {
      throw new ImageException("a .cube file may have 1 GB at most");
    }
    String text = new String(file.bytes(0, file.size()), StandardCharsets.UTF_8);
    if (text.indexOf('\0') >= 0) {
      throw new ImageException(
          "it has zero bytes in it: it is UTF-16, or it is not text; save it as UTF-8");
    }
    lines = text.substring(text.startsWith("\uFEFF") ? 1 : 0).lines().iterator();
    readKeywords();
  }

  static boolean isNamed(Path file) {
    return file.toString().toLowerCase(Locale.ROOT).endsWith(".cube");
  }

  private void readKeywords() {
    float[][] domain = {{0, 0, 0}, {1, 1, 1}};
    int domainLine = 0;
    for (advance();
        words.length > 0
            && words[0].matches("[A-Za-z]\\w*")
            && !words[0].matches("(?i)nan|inf(inity)?");
        advance()) {
      switch (words[0].toUpperCase(Locale.ROOT)) {
        case "TITLE", "LUT_IN_VIDEO_RANGE", "LUT_OUT_VIDEO_RANGE" -> {}
        case "LUT_1D_SIZE" -> size1d = size(size1d, LARGEST_1D);
        case "LUT_3D_SIZE" -> size3d = size(size3d, LARGEST_3D);
        case "LUT_1D_INPUT_RANGE" -> domain1d = range();
        case "LUT_3D_INPUT_RANGE" -> domain3d = range();
        case "DOMAIN_MIN", "DOMAIN_MAX" -> {
          domain[words[0].equalsIgnoreCase("DOMAIN_MIN") ? 0 : 1] = numbers(1, 3);
          domainLine = lineNumber;
        }
        default -> throw fault(quoted(words[0]) + " is no keyword of a .cube file");
      }
    }
    if (size1d == 0 && size3d == 0) {
      throw fault("LUT_3D_SIZE or LUT_1D_SIZE must come before the entries");
    }
    if (domainLine > 0) {
      requireRising(domain, domainLine);
      if (size1d > 0) {
        domain1d = domain;
      } else {
        domain3d = domain;
      }
    }
  }

  private int size(int before, int largest) {
    float size = numbers(1, 1)[0];
    if (before > 0) {
      throw fault(words[0] + " is given twice");
    }
    if (size < 2 || size > largest || size != (int) size) {
      throw fault("the size must be a whole number from 2 to " + largest);
    }
    return (int) size;
  }

  private float[][] range() {
    float[] ends = numbers(1, 2);
    float[][] domain = {{ends[0], ends[0], ends[0]}, {ends[1], ends[1], ends[1]}};
    requireRising(domain, lineNumber);
    return domain;
  }

  private static void requireRising(float[][] domain, int line) {
    if (IntStream.range(0, 3).anyMatch(c -> domain[0][c] >= domain[1][c])) {
      throw new ImageException("line " + line + ": the domain's minimum must be below its maximum");
    }
  }

  /** A file with no cube gets one that changes nothing. */
  private int side() {
    return Math.max(size3d, 2);
  }

  @Override
  public ImageHeader header() {
    return new ImageHeader(
        side(),
        side() * side() + Math.ceilDiv(ColourCube.ENTRIES_1D + size1d, side()),
        PixelFormat.F32);
  }

  @Override
  public FoundMetadata metadata() {
    return new FoundMetadata();
  }

  @Override
  public void decode(PixelBuffer into) {
    into.pixels().fill((byte) 0);
    int cube = side() * side() * side();
    float reach = 1;
    for (int i = 0; i < size1d + (size3d > 0 ? cube : 0); i++) {
      if (words.length == 0) {
        throw fault("the file ends after " + i + " of its " + expected() + " entries");
      }
      refuseKeyword();
      float[] entry = numbers(0, 3);
      put(into, i < size1d ? cube + ColourCube.ENTRIES_1D + i : i - size1d, entry);
      for (float channel : entry) {
        reach = Math.max(reach, Math.abs(channel));
      }
      advance();
    }
    if (words.length > 0) {
      refuseKeyword();
      throw fault("there is more than the " + expected() + " entries that the size asks for");
    }
    if (size3d == 0) {
      domain3d = new float[][] {{-reach, -reach, -reach}, {reach, reach, reach}};
      for (int i = 0; i < cube; i++) {
        put(into, i, domain3d[i & 1][0], domain3d[(i >> 1) & 1][1], domain3d[i >> 2][2]);
      }
    }
    put(into, cube + ColourCube.SIZE_1D, size1d, 0, 0);
    for (int end = 0; end < 2; end++) {
      put(into, cube + ColourCube.DOMAIN_1D + end, domain1d[end]);
      put(into, cube + ColourCube.DOMAIN_3D + end, domain3d[end]);
    }
  }

  private void refuseKeyword() {
    if (KEYWORD.matcher(words[0]).matches()) {
      throw fault(words[0] + " must come before the entries");
    }
  }

  private int expected() {
    return size1d + size3d * size3d * size3d;
  }

  private static void put(PixelBuffer into, int index, float... rgb) {
    into.set(index % into.width(), index / into.width(), new Rgba(rgb[0], rgb[1], rgb[2], 1));
  }

  /** Goes to the next line that has more than a comment. */
  private void advance() {
    words = new String[0];
    while (words.length == 0 && lines.hasNext()) {
      String line = lines.next();
      lineNumber++;
      int comment = line.indexOf('#');
      words =
          SPACE
              .splitAsStream(comment < 0 ? line : line.substring(0, comment))
              .filter(word -> !word.isEmpty())
              .toArray(String[]::new);
    }
  }

  /** The line's words from one on, which must be so many numbers. */
  private float[] numbers(int first, int count) {
    float[] numbers = new float[words.length - first];
    for (int i = 0; i < numbers.length; i++) {
      String word = words[first + i];
      numbers[i] = NUMBER.matcher(word).matches() ? Float.parseFloat(word) : Float.NaN;
      if (!Float.isFinite(numbers[i])) {
        throw fault(
            quoted(word)
                + " is not a number"
                + (word.contains(",")
                    ? "; the decimal mark is a point, and spaces separate numbers"
                    : ""));
      }
    }
    if (numbers.length != count) {
      throw fault(
          "expected "
              + count
              + (count == 1 ? " number" : " numbers")
              + " but found "
              + numbers.length);
    }
    return numbers;
  }

  private static String quoted(String word) {
    return "'"
        + word.substring(0, Math.min(word.length(), 30)).replaceAll("[\\p{Cc}\\p{Cf}]", " ")
        + "'";
  }

  private ImageException fault(String cause) {
    return new ImageException(
        lineNumber == 0 ? "the file is empty" : "line " + lineNumber + ": " + cause);
  }
}
