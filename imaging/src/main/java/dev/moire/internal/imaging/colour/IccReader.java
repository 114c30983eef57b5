package dev.moire.internal.imaging.colour;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** Reads the tags of an ICC profile that describe a matrix space. */
final class IccReader {
  static final int HEADER_BYTES = 128;

  private final ByteBuffer bytes;
  private final Map<String, Integer> offsets = new HashMap<>();

  /** This and the methods throw an {@link IndexOutOfBoundsException} if the profile is damaged. */
  IccReader(byte[] profile) {
    bytes = ByteBuffer.wrap(profile);
    for (int i = 0; i < bytes.getInt(HEADER_BYTES); i++) {
      int entry = HEADER_BYTES + 4 + 12 * i;
      offsets.put(signature(entry), bytes.getInt(entry + 4));
    }
  }

  boolean isGrey() {
    return signature(16).equals("GRAY");
  }

  boolean isRgb() {
    return signature(16).equals("RGB ");
  }

  /** Empty if the profile works through tables, which count for more than a matrix beside them. */
  Optional<MatrixModel> model() {
    if (isGrey() && offsets.containsKey("kTRC")) {
      Curve curve = curve("kTRC");
      return Optional.of(
          MatrixModel.of(Primaries.SRGB, signature(20).equals("Lab ") ? lightness(curve) : curve));
    }
    if (offsets.containsKey("A2B0") || !offsets.containsKey("rXYZ")) {
      return Optional.empty();
    }
    return Optional.of(
        new MatrixModel(
            Matrix.ofColumns(
                numbers(offset("rXYZ") + 8, 3),
                numbers(offset("gXYZ") + 8, 3),
                numbers(offset("bXYZ") + 8, 3)),
            List.of(curve("rTRC"), curve("gTRC"), curve("bTRC"))));
  }

  /** The curve to light, of one that leads to CIE lightness. */
  private static Curve lightness(Curve curve) {
    double[] lights = new double[1024];
    Arrays.setAll(lights, i -> Lab.cube((100 * curve.toLight(i / 1023.0) + 16) / 116));
    return new Curve.Table(lights);
  }

  Optional<Cicp> cicp() {
    return offsets.containsKey("cicp")
        ? Optional.of(new Cicp(bytes.get(offset("cicp") + 8), bytes.get(offset("cicp") + 9)))
        : Optional.empty();
  }

  String description() {
    try {
      int at = offset("desc");
      String text =
          signature(at).equals("mluc")
              ? new String(
                  bytes.array(),
                  at + bytes.getInt(at + 24),
                  bytes.getInt(at + 20),
                  StandardCharsets.UTF_16BE)
              : new String(bytes.array(), at + 12, bytes.getInt(at + 8), ISO_8859_1);
      return text.trim();
    } catch (IndexOutOfBoundsException absentOrDamaged) {
      return "an unnamed profile";
    }
  }

  private Curve curve(String tag) {
    int at = offset(tag);
    if (signature(at).equals("para")) {
      int kind = bytes.getChar(at + 8);
      double[] p = Arrays.copyOf(numbers(at + 12, new int[] {1, 3, 4, 5, 7}[kind]), 7);
      return switch (kind) {
        case 0 -> Curve.power(p[0]);
        case 1, 2 -> new Curve.Parametric(p[0], p[1], p[2], 0, -p[2] / p[1], p[3], p[3]);
        default -> new Curve.Parametric(p[0], p[1], p[2], p[3], p[4], p[5], p[6]);
      };
    }
    int count = bytes.getInt(at + 8);
    Objects.checkFromIndexSize(at + 12L, 2L * count, bytes.limit());
    if (count < 2) {
      return count == 0 ? Curve.Parametric.LINEAR : Curve.power(bytes.getChar(at + 12) / 256.0);
    }
    double[] lights = new double[count];
    for (int i = 0; i < count; i++) {
      lights[i] = Math.max(bytes.getChar(at + 12 + 2 * i) / 65535.0, i == 0 ? 0 : lights[i - 1]);
    }
    return new Curve.Table(lights);
  }

  private double[] numbers(int at, int count) {
    double[] numbers = new double[count];
    for (int i = 0; i < count; i++) {
      numbers[i] = bytes.getInt(at + 4 * i) / 65536.0;
    }
    return numbers;
  }

  private int offset(String tag) {
    return offsets.getOrDefault(tag, Integer.MIN_VALUE);
  }

  private String signature(int at) {
    return new String(bytes.array(), at, 4, ISO_8859_1);
  }
}
