package dev.moire.internal.imaging.colour;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** Writes a version 4 display profile for a matrix space. The same space gives the same bytes. */
final class IccWriter {
  private static final int TABLE_ENTRIES = 1024;

  private IccWriter() {}

  static byte[] rgb(String name, MatrixModel model) {
    Map<String, byte[]> tags = common(name);
    for (int c = 0; c < 3; c++) {
      tags.put("rgb".charAt(c) + "XYZ", numbers("XYZ \0\0\0\0", model.toXyz().column(c)));
      tags.put("rgb".charAt(c) + "TRC", curve(model.curves().get(c)));
    }
    return profile("RGB ", tags);
  }

  static byte[] grey(String name, Curve curve) {
    Map<String, byte[]> tags = common(name);
    tags.put("kTRC", curve(curve));
    return profile("GRAY", tags);
  }

  private static Map<String, byte[]> common(String name) {
    Map<String, byte[]> tags = new LinkedHashMap<>();
    tags.put("desc", text(name));
    tags.put("cprt", text("No copyright"));
    tags.put("wtpt", numbers("XYZ \0\0\0\0", Primaries.D50));
    Matrix fromD65 = Primaries.adaptation(Primaries.SRGB.white());
    double[] cells = new double[9];
    Arrays.setAll(cells, i -> fromD65.at(i / 3, i % 3));
    tags.put("chad", numbers("sf32\0\0\0\0", cells));
    return tags;
  }

  private static byte[] curve(Curve curve) {
    if (curve instanceof Curve.Parametric p && p.e() == 0 && p.f() == 0) {
      return p.equals(Curve.power(p.g()))
          ? numbers("para\0\0\0\0\0\0\0\0", p.g())
          : numbers("para\0\0\0\0\0\3\0\0", p.g(), p.a(), p.b(), p.c(), p.d());
    }
    ByteBuffer table = ByteBuffer.allocate(12 + 2 * TABLE_ENTRIES);
    table.put(ascii("curv\0\0\0\0")).putInt(TABLE_ENTRIES);
    for (int i = 0; i < TABLE_ENTRIES; i++) {
      double light = curve.toLight(i / (TABLE_ENTRIES - 1.0));
      double shown = curve instanceof Curve.HighRange ? Curve.HighRange.rolledOff(light) : light;
      table.putChar((char) Math.clamp(Math.round(shown * 65535), 0, 65535));
    }
    return table.array();
  }

  private static byte[] numbers(String start, double... values) {
    ByteBuffer tag = ByteBuffer.allocate(start.length() + 4 * values.length).put(ascii(start));
    for (double value : values) {
      tag.putInt((int) Math.round(value * 65536));
    }
    return tag.array();
  }

  private static byte[] text(String text) {
    byte[] letters = text.getBytes(StandardCharsets.UTF_16BE);
    return ByteBuffer.allocate(28 + letters.length)
        .put(ascii("mluc\0\0\0\0"))
        .putInt(1)
        .putInt(12)
        .put(ascii("enUS"))
        .putInt(letters.length)
        .putInt(28)
        .put(letters)
        .array();
  }

  private static byte[] profile(String samples, Map<String, byte[]> tags) {
    ByteBuffer head = ByteBuffer.allocate(IccReader.HEADER_BYTES + 4 + 12 * tags.size());
    var body = new ByteArrayOutputStream();
    head.position(IccReader.HEADER_BYTES).putInt(tags.size());
    tags.forEach(
        (name, tag) -> {
          head.put(ascii(name)).putInt(head.capacity() + body.size()).putInt(tag.length);
          body.writeBytes(Arrays.copyOf(tag, (tag.length + 3) & -4));
        });
    int size = head.capacity() + body.size();
    head.putInt(0, size).putInt(8, 0x04300000).put(12, ascii("mntr" + samples + "XYZ "));
    head.putChar(24, (char) 2026).putChar(26, (char) 1).putChar(28, (char) 1);
    head.put(36, ascii("acsp")).put(68, numbers("", Primaries.D50));
    return ByteBuffer.allocate(size).put(head.array()).put(body.toByteArray()).array();
  }

  private static byte[] ascii(String text) {
    return text.getBytes(US_ASCII);
  }
}
