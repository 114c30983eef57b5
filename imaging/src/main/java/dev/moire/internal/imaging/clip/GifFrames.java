package dev.moire.internal.imaging.clip;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.ImageIo;
import dev.moire.internal.imaging.read.Clip;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import javax.imageio.stream.ImageInputStream;

/** Finds the frames of a GIF. */
final class GifFrames {
  private static final int SCREEN_END = 13;
  private static final int CONTROL = 0xf9;
  private static final int APPLICATION = 0xff;

  private GifFrames() {}

  static Optional<PatchedAnimation> read(ByteSource file) throws IOException {
    List<Patch> patches = new ArrayList<>();
    int plays = 1;
    try (ImageInputStream in = ImageIo.stream(file)) {
      in.setByteOrder(ByteOrder.LITTLE_ENDIAN);
      byte[] header = file.bytes(0, SCREEN_END + tableBytes(file.read(10, 1).get()));
      in.seek(header.length);
      byte[] control = {};
      for (int kind = in.read(); kind == ',' || kind == '!'; kind = in.read()) {
        long start = in.getStreamPosition() - 1;
        if (kind == ',') {
          patches.add(frame(in, header, control));
          control = new byte[0];
          continue;
        }
        int label = in.readUnsignedByte();
        skipData(in);
        long length = in.getStreamPosition() - start;
        if (label == CONTROL && length == 8) {
          control = file.bytes(start, length);
        } else if (label == APPLICATION
            && length >= 19
            && file.text(start + 3, 13).matches("(NETSCAPE2|ANIMEXTS1)\\.0\3\1")) {
          int repeats = file.read(start + 16, 2).order(ByteOrder.LITTLE_ENDIAN).getChar();
          plays = repeats == 0 ? 0 : repeats + 1;
        }
      }
    } catch (EOFException e) {
      if (!patches.isEmpty()) {
        throw PatchedAnimation.truncated("GIF", patches.size());
      }
    }
    return PatchedAnimation.of(Clip.Kind.GIF, patches, plays);
  }

  private static Patch frame(ImageInputStream in, byte[] header, byte[] control)
      throws IOException {
    int left = in.readUnsignedShort();
    int top = in.readUnsignedShort();
    long start = in.getStreamPosition();
    in.skipBytes(4);
    in.skipBytes(tableBytes(in.readByte()) + 1);
    skipData(in);
    long length = in.getStreamPosition() - start;
    ByteBuffer fields = ByteBuffer.wrap(Arrays.copyOf(control, 8)).order(ByteOrder.LITTLE_ENDIAN);
    return new Patch(
        left,
        top,
        fields.getChar(4) * 10,
        true,
        switch (fields.get(3) >> 2 & 7) {
          case 2 -> Patch.Disposal.CLEAR;
          case 3 -> Patch.Disposal.RESTORE;
          default -> Patch.Disposal.KEEP;
        },
        file -> {
          byte[] image = file.bytes(start, length);
          byte[] still =
              Patch.join(header, control, new byte[] {',', 0, 0, 0, 0}, image, new byte[] {';'});
          // The screen becomes as large as the frame.
          System.arraycopy(image, 0, still, 6, 4);
          return still;
        });
  }

  private static int tableBytes(byte flags) {
    return flags >= 0 ? 0 : 6 << (flags & 7);
  }

  private static void skipData(ImageInputStream in) throws IOException {
    for (int length = in.readUnsignedByte(); length > 0; length = in.readUnsignedByte()) {
      in.skipBytes(length);
    }
  }
}
