package dev.moire.internal.imaging.video;

import static java.lang.foreign.ValueLayout.JAVA_INT;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;

/**
 * A row of 8-bit or 16-bit pixels as an array of floats for each channel. The loops are short and
 * each goes through its arrays in step, so that the JVM makes vector code of them.
 */
final class ChannelRows {
  final float[] red;
  final float[] green;
  final float[] blue;
  final float[] alpha;

  private final float[][] channels;
  private final int[] levels;
  private final int[] words;

  ChannelRows(int width) {
    red = new float[width];
    green = new float[width];
    blue = new float[width];
    alpha = new float[width];
    channels = new float[][] {red, green, blue, alpha};
    levels = new int[width];
    words = new int[2 * width];
  }

  /** Takes a row of an image. If that is narrower, its last pixel is repeated. */
  void read(PixelBuffer image, int row, int channelCount) {
    int width = image.width();
    MemorySegment memory = image.rows(row, 1);
    MemorySegment.copy(memory, JAVA_INT, 0, words, 0, (int) (memory.byteSize() / 4));
    for (int c = 0; c < channelCount; c++) {
      if (image.format() == PixelFormat.U8) {
        unpackBytes(words, 8 * c, channels[c]);
      } else {
        unpackShorts(words, c, channels[c]);
      }
      Arrays.fill(channels[c], width, red.length, channels[c][width - 1]);
    }
  }

  /** Gives a row to an image that is as wide. Levels are clamped and rounded. */
  void write(PixelBuffer image, int row) {
    MemorySegment memory = image.rows(row, 1);

    int count = (int) (memory.byteSize() / 4);
    Arrays.fill(words, 0, count, 0);
    for (int c = 0; c < 4; c++) {
      if (image.format() == PixelFormat.U8) {
        round(channels[c], 0, 255, 255, levels);
        packBytes(levels, 8 * c, words);
      } else {
        round(channels[c], 0, 65535, 65535, levels);
        packShorts(levels, c, words);
      }
    }
    MemorySegment.copy(words, 0, memory, JAVA_INT, 0, count);
  }

  /**
   * Takes the colour of each pixel of another row that gives this one's when it is written at a
   * depth.
   */
  void restore(ChannelRows original, PixelFormat depth) {
    float step = depth == PixelFormat.U8 ? 1f / 255 : 1f / 65535;
    for (int x = 0; x < original.red.length; x++) {
      if (rounds(original.red[x], red[x], step)
          && rounds(original.green[x], green[x], step)
          && rounds(original.blue[x], blue[x], step)) {
        red[x] = original.red[x];
        green[x] = original.green[x];
        blue[x] = original.blue[x];
      }
    }
  }

  private static boolean rounds(float exact, float written, float step) {
    return Math.abs((exact < 0 ? 0 : exact > 1 ? 1 : exact) - written) < 0.55f * step;
  }

  /** The nearest level to {@code zero + span * value}, from 0 to {@code highest}. */
  static void round(float[] values, float zero, float span, int highest, int[] levels) {
    float offset = zero + 0.5f;
    for (int x = 0; x < values.length; x++) {
      levels[x] = Math.max(0, Math.min(highest, (int) (values[x] * span + offset)));
    }
  }

  private static void unpackBytes(int[] words, int shift, float[] into) {
    for (int x = 0; x < into.length; x++) {
      into[x] = (words[x] >> shift & 0xff) * (1f / 255);
    }
  }

  private static void unpackShorts(int[] words, int channel, float[] into) {
    int shift = channel % 2 * 16;
    for (int x = 0; x < into.length; x++) {
      into[x] = (words[2 * x + channel / 2] >> shift & 0xffff) * (1f / 65535);
    }
  }

  private static void packBytes(int[] levels, int shift, int[] words) {
    for (int x = 0; x < levels.length; x++) {
      words[x] |= levels[x] << shift;
    }
  }

  private static void packShorts(int[] levels, int channel, int[] words) {
    int shift = channel % 2 * 16;
    for (int x = 0; x < levels.length; x++) {
      words[2 * x + channel / 2] |= levels[x] << shift;
    }
  }
}
