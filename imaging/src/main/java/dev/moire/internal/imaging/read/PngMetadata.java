package dev.moire.internal.imaging.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.moire.internal.imaging.colour.Cicp;
import dev.moire.internal.imaging.colour.ColourSpace;
import dev.moire.internal.imaging.colour.Primaries;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import dev.moire.internal.imaging.metadata.Resolution;
import dev.moire.internal.imaging.metadata.Text;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.zip.InflaterInputStream;

/** Reads the chunks of a PNG file that say something about its pixels. */
final class PngMetadata {
  static final Set<String> CHUNKS =
      Set.of(
          "iCCP", "cICP", "sRGB", "gAMA", "cHRM", "eXIf", "exIf", "pHYs", "acTL", "tEXt", "zTXt",
          "iTXt");

  private static final String RAW_PROFILE = "Raw profile type ";

  private final FoundMetadata found;
  private boolean srgb;
  private double exponent;
  private Primaries primaries = Primaries.SRGB;

  /** How much more may be inflated, so that a small file cannot take long. */
  private int budget = 3 * FoundMetadata.MOST_BYTES;

  PngMetadata(FoundMetadata found) {
    this.found = found;
  }

  /** Throws an {@link IOException} or a {@link RuntimeException} if the chunk is damaged. */
  void add(String type, byte[] bytes) throws IOException {
    ByteBuffer numbers = ByteBuffer.wrap(bytes);
    switch (type) {
      case "iCCP" -> found.setProfile(inflate(bytes, after(bytes, 0) + 1));
      case "cICP" -> found.setColourSpace(ColourSpace.of(new Cicp(bytes[0], bytes[1])));
      case "sRGB" -> srgb = true;
      case "gAMA" -> exponent = 100_000.0 / numbers.getInt();
      case "cHRM" -> {
        double[] xy = new double[8];
        Arrays.setAll(xy, i -> numbers.getInt((i + 2) % 8 * 4) / 100_000.0);
        primaries = Primaries.of(xy);
      }
      case "eXIf", "exIf" -> found.setExif(bytes);
      case "acTL" -> found.setFrames(numbers.getInt());
      case "pHYs" ->
          found.setResolution(
              bytes[8] == 1
                  ? Resolution.per(Resolution.METRE, numbers.getInt(), numbers.getInt())
                  : Optional.empty());
      default -> addText(type, bytes);
    }
  }

  /** Settles the colour space, once all the chunks are known. */
  void finish() {
    // A gamma of 2.2 is how PNG's specification has encoders describe sRGB to older programs.
    boolean usual = exponent == 0 || Math.abs(exponent - 2.2) < 0.03;
    if (srgb) {
      found.setFallbackSpace(Optional.of(ColourSpace.SRGB));
    } else if (!usual || !primaries.equals(Primaries.SRGB)) {
      found.setFallbackSpace(
          (exponent == 0
                  ? ColourSpace.ofPrimaries(primaries)
                  : ColourSpace.ofGamma(primaries, exponent))
              .filter(space -> !usual || space.ownPrimaries().isPresent()));
    }
  }

  private void addText(String type, byte[] bytes) throws IOException {
    int start = after(bytes, 0);
    String keyword = new String(bytes, 0, start - 1, ISO_8859_1);
    String language = "";
    boolean deflated = type.equals("zTXt");
    if (type.equals("iTXt")) {
      // A compression flag and method, a language and a translated keyword come before the text.
      deflated = bytes[start] != 0;
      int translation = after(bytes, start + 2);
      language = new String(bytes, start + 2, translation - start - 3, ISO_8859_1);
      start = after(bytes, translation);
    } else if (deflated) {
      start++;
    }
    byte[] content =
        deflated ? inflate(bytes, start) : Arrays.copyOfRange(bytes, start, bytes.length);
    if (keyword.equals("XML:com.adobe.xmp")) {
      found.addXmp(content);
    } else if (keyword.startsWith(RAW_PROFILE)) {
      addRawProfile(keyword.substring(RAW_PROFILE.length()).toLowerCase(Locale.ROOT), content);
    } else {
      Charset charset = type.equals("iTXt") ? UTF_8 : Text.charsetOf(content);
      found.addText(new Text(keyword, language, new String(content, charset), charset));
    }
  }

  /** ImageMagick's wrapping: a line for a name, one for the length, and then hexadecimal digits. */
  private void addRawProfile(String kind, byte[] content) {
    String digits = new String(content, ISO_8859_1).substring(1).split("\n", 3)[2];
    byte[] block = HexFormat.of().parseHex(digits.replace("\n", "").trim());
    switch (kind) {
      case "exif", "app1" -> {
        if (new String(block, 0, 4, ISO_8859_1).equals("http")) {
          found.addXmp(block);
        } else {
          found.setExif(block);
        }
      }
      case "xmp" -> found.addXmp(block);
      case "iptc", "8bim" -> found.addIptc(block);
      case "icc", "icm" -> found.setProfile(block);
      default -> {}
    }
  }

  /** The index after the next zero. */
  private static int after(byte[] bytes, int start) {
    int at = start;
    while (bytes[at] != 0) {
      at++;
    }
    return at + 1;
  }

  private byte[] inflate(byte[] bytes, int start) throws IOException {
    try (var in = new InflaterInputStream(new ByteArrayInputStream(bytes, start, bytes.length))) {
      var out = new ByteArrayOutputStream();
      byte[] piece = new byte[4096];
      for (int count = in.read(piece); count >= 0; count = in.read(piece)) {
        if (count > budget) {
          throw new IOException("too large");
        }
        budget -= count;
        out.write(piece, 0, count);
      }
      return out.toByteArray();
    }
  }
}
