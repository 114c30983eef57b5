package dev.moire.internal.imaging.clip;

import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.read.Clip;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the frames of an animated WebP. */
final class WebpFrames {
  private static final int FIRST_CHUNK = 12;
  private static final int FRAME_HEADER = 16;
  private static final int HAS_ALPHA = 0x10;

  private WebpFrames() {}

  /** A file that is cut short is an {@link EOFException}. */
  static Optional<PatchedAnimation> read(ByteSource file) throws IOException {
    List<Patch> patches = new ArrayList<>();
    int plays = 0;
    long end = 8 + Integer.toUnsignedLong(file.read(4, 4).order(LITTLE_ENDIAN).getInt());
    file.checkRange(0, end);
    for (long at = FIRST_CHUNK; at + 8 <= end; ) {
      long length = Integer.toUnsignedLong(file.read(at + 4, 4).order(LITTLE_ENDIAN).getInt());
      file.checkRange(at + 8, length);
      switch (file.text(at, 4)) {
        case "ANIM" -> plays = file.read(at + 12, 2).order(LITTLE_ENDIAN).getChar();
        case "ANMF" ->
            patches.add(
                frame(
                    file.bytes(at + 8, FRAME_HEADER),
                    at + 8 + FRAME_HEADER,
                    length - FRAME_HEADER));
        default -> {}
      }
      at += 8 + length + length % 2;
    }
    return PatchedAnimation.of(Clip.Kind.WEBP, patches, plays);
  }

  private static Patch frame(byte[] header, long start, long length) {
    ByteBuffer fields = ByteBuffer.wrap(header).order(LITTLE_ENDIAN);
    return new Patch(
        2 * (fields.getInt(0) & 0xffffff),
        2 * (fields.getInt(3) & 0xffffff),
        fields.getInt(12) & 0xffffff,
        (header[15] & 2) == 0,
        (header[15] & 1) == 0 ? Patch.Disposal.KEEP : Patch.Disposal.CLEAR,
        file -> {
          ByteBuffer still = ByteBuffer.allocate(30).order(LITTLE_ENDIAN);
          still.put(file.bytes(0, 4)).putInt((int) length + 22).put(file.bytes(8, 12));
          // The extended header's flags, and the frame's size as the canvas's.
          still.putInt(HAS_ALPHA).put(header, 6, 6);
          return Patch.join(still.array(), file.bytes(start, length));
        });
  }
}
