package dev.moire.internal.imaging.clip;

import dev.moire.internal.imaging.ByteSource;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;

/**
 * A frame as GIF, PNG and WebP store it: an image that is laid on what the earlier ones left.
 *
 * @param milliseconds how long it shows
 * @param blends whether its transparency shows what is under it, or replaces that
 */
record Patch(
    int left, int top, double milliseconds, boolean blends, Disposal disposal, Cutter cutter) {
  /** What becomes of a patch's place once it has shown. */
  enum Disposal {
    KEEP,
    CLEAR,
    RESTORE
  }

  /** Cuts a patch out of its file, as a still of the same format. */
  interface Cutter {
    byte[] cut(ByteSource file) throws IOException;
  }

  static byte[] join(byte[]... parts) {
    var all = new ByteArrayOutputStream();
    Arrays.stream(parts).forEach(all::writeBytes);
    return all.toByteArray();
  }
}
