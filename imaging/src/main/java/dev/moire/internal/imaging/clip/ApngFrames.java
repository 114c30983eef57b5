package dev.moire.internal.imaging.clip;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.PngChunk;
import dev.moire.internal.imaging.read.Clip;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the frames of an animated PNG. */
final class ApngFrames {
  private static final int SIGNATURE = 8;
  private static final int CONTROL_BYTES = 26;

  /** Where some of a frame's compressed data is. */
  private record Range(long start, long length) {}

  private ApngFrames() {}

  static Optional<PatchedAnimation> read(ByteSource file) throws IOException {
    List<Patch> patches = new ArrayList<>();
    List<Range> data = new ArrayList<>();
    var palette = new ByteArrayOutputStream();
    int plays = -1;
    try {
      for (long at = SIGNATURE; !file.text(at + 4, 4).equals("IEND"); ) {
        long length = Integer.toUnsignedLong(file.read(at, 4).getInt());
        long start = at + 8;
        switch (file.text(at + 4, 4)) {
          case "acTL" -> plays = Math.max(0, file.read(start + 4, 4).getInt());
          case "PLTE", "tRNS" -> palette.writeBytes(file.bytes(at, length + 12));
          case "fcTL" -> {
            data = new ArrayList<>();
            patches.add(frame(file.read(start, CONTROL_BYTES), palette, data));
          }
          case "fdAT" -> data.add(new Range(start + 4, length - 4));
          case "IDAT" -> {
            if (plays < 0) {
              return Optional.empty();
            }
            data.add(new Range(start, length));
          }
          default -> {}
        }
        at = start + length + 4;
      }
    } catch (EOFException e) {
      if (patches.size() > 1) {
        throw PatchedAnimation.truncated("PNG", patches.size() - 1);
      }
    }
    return PatchedAnimation.of(Clip.Kind.APNG, patches, plays);
  }

  /** The palette and the data are filled in later. */
  private static Patch frame(ByteBuffer control, ByteArrayOutputStream palette, List<Range> data)
      throws IOException {
    int left = control.getInt(12);
    int top = control.getInt(16);
    if (left < 0 || top < 0) {
      throw new IOException("damaged PNG: a frame lies outside its canvas");
    }
    return new Patch(
        left,
        top,
        1000.0 * control.getChar(20) / (control.getChar(22) == 0 ? 100 : control.getChar(22)),
        control.get(25) == 1,
        switch (control.get(24)) {
          case 1 -> Patch.Disposal.CLEAR;
          case 2 -> Patch.Disposal.RESTORE;
          default -> Patch.Disposal.KEEP;
        },
        file -> {
          var still = new ByteArrayOutputStream();
          still.writeBytes(file.bytes(0, SIGNATURE));
          // The frame's size, and the rest of the file's header.
          PngChunk.write(
              still,
              "IHDR",
              ByteBuffer.allocate(8).putLong(control.getLong(4)).array(),
              file.bytes(24, 5));
          palette.writeTo(still);
          for (Range range : data) {
            PngChunk.write(still, "IDAT", file.bytes(range.start(), range.length()));
          }
          PngChunk.write(still, "IEND");
          return still.toByteArray();
        });
  }
}
