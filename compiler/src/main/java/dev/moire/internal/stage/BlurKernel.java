package dev.moire.internal.stage;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** Blurs the lines of a panel. */
final class BlurKernel implements AutoCloseable {
  static long scratchBytes(Panel panel) {
    return (long) panel.length() * Float.BYTES;
  }

  void run(
      LineFilter filter,
      MemorySegment coefficients,
      Panel panel,
      MemorySegment source,
      MemorySegment target,
      MemorySegment scratch) {
    float[] k = coefficients.toArray(ValueLayout.JAVA_FLOAT);
    int length = panel.length();
    float[] line = new float[length];
    for (int n = 0; n < 4 * panel.lines(); n++) {
      long start = panel.offset() + n / 4 * panel.lineStride() + n % 4 * 4L;
      for (int i = 0; i < length; i++) {
        line[i] = source.get(ValueLayout.JAVA_FLOAT, start + i * panel.stepStride());
      }
      float[] out = new float[length];
      if (filter instanceof LineFilter.Sampled) {
        for (int i = 0; i < length; i++) {
          for (int d = 1 - k.length; d < k.length; d++) {
            out[i] += k[Math.abs(d)] * line[Math.clamp(i + d, 0, length - 1)];
          }
        }
      } else {
        for (int w = 0; w < 16; w += 4) {
          float level = line[w < 8 ? 0 : length - 1];
          float speed = 0;
          for (int i = 0; i < length; i++) {
            speed = k[w] * speed + line[w < 8 ? i : Math.min(length - i, length - 1)] - level;
            level += k[w + 1] * speed;
            out[w < 8 ? i : length - 1 - i] += k[w + 2] * level + k[w + 3] * speed;
          }
        }
      }
      for (int i = 0; i < length; i++) {
        target.set(ValueLayout.JAVA_FLOAT, start + i * panel.stepStride(), out[i]);
      }
    }
  }

  @Override
  public void close() {}
}
