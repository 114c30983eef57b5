package dev.moire.internal.imaging.read;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.nio.ByteOrder.LITTLE_ENDIAN;

import dev.moire.internal.imaging.Block;
import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.NativeLibrary;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** A WebP file, decoded by libwebp; of an animation, the first frame at its place on the canvas. */
final class WebpImage implements StoredImage {
  private static final int FIRST_CHUNK = 12;
  private static final int FRAME_HEADER = 16;

  /** The coded data of a frame, which may start with a chunk for alpha, and where it belongs. */
  private record Frame(long start, long length, int left, int top, int width, int height) {}

  private final ByteSource file;
  private final ImageHeader header;
  private final FoundMetadata metadata = new FoundMetadata();
  private final Frame frame;

  WebpImage(ByteSource file) throws IOException {
    this.file = file;
    long end = 8 + number(4, 4);
    file.checkRange(0, end);
    header = size();
    Frame first = new Frame(0, end, 0, 0, header.width(), header.height());
    int frames = 0;
    for (long at = FIRST_CHUNK; at + 8 <= end; ) {
      long start = at + 8;
      long length = number(at + 4, 4);
      file.checkRange(start, length);
      switch (file.text(at, 4)) {
        case "ICCP" -> metadata.setProfile(file.bytes(start, length));
        case "EXIF" -> metadata.setExif(file.bytes(start, length));
        case "XMP ", "XMP\0" -> metadata.addXmp(file.bytes(start, length));
        case "ANMF" -> first = frames++ > 0 ? first : frameAt(start, length);
        default -> {}
      }
      at = start + length + length % 2;
    }
    frame = first;
    metadata.setFrames(frames);
  }

  private ImageHeader size() throws IOException {
    return switch (file.text(FIRST_CHUNK, 4)) {
      case "VP8X" -> size(number(24, 3) + 1, number(27, 3) + 1);
      case "VP8L" -> size((number(21, 4) & 0x3fff) + 1, (number(21, 4) >> 14 & 0x3fff) + 1);
      case "VP8 " -> size(number(26, 2) & 0x3fff, number(28, 2) & 0x3fff);
      default -> throw new IOException("it has no image data");
    };
  }

  private static ImageHeader size(long width, long height) {
    return new ImageHeader((int) width, (int) height, PixelFormat.U8);
  }

  private Frame frameAt(long start, long length) throws IOException {
    var found =
        new Frame(
            start + FRAME_HEADER,
            length - FRAME_HEADER,
            2 * (int) number(start, 3),
            2 * (int) number(start + 3, 3),
            (int) number(start + 6, 3) + 1,
            (int) number(start + 9, 3) + 1);
    if (found.length <= 0
        || found.left + found.width > header.width()
        || found.top + found.height > header.height()) {
      throw new IOException("its first frame lies outside its canvas");
    }
    return found;
  }

  private long number(long offset, int bytes) throws IOException {
    return ByteBuffer.wrap(Arrays.copyOf(file.bytes(offset, bytes), 8))
        .order(LITTLE_ENDIAN)
        .getLong();
  }

  @Override
  public ImageHeader header() {
    return header;
  }

  @Override
  public FoundMetadata metadata() {
    return metadata;
  }

  @Override
  public void decode(PixelBuffer into) throws IOException {
    NativeLibrary library = NativeLibrary.WEBP;
    try (Block bytes = file.load(0);
        Arena arena = Arena.ofConfined()) {
      long data = bytes.memory().address() + frame.start;
      MemorySegment size = arena.allocate(JAVA_INT, 2);
      library.call("WebPGetInfo", data, frame.length, size.address(), size.address() + 4);
      if (!Arrays.equals(size.toArray(JAVA_INT), new int[] {frame.width, frame.height})) {
        throw new IOException("its frame has not the size that its header gives");
      }
      if (frame.width < into.width() || frame.height < into.height()) {
        into.pixels().fill((byte) 0);
      }
      MemorySegment place = into.rows(frame.top, frame.height).asSlice(frame.left * 4L);
      if (library.call(
              "WebPDecodeRGBAInto",
              data,
              frame.length,
              place.address(),
              place.byteSize(),
              into.rowBytes())
          == 0) {
        throw new IOException("its compressed data is invalid");
      }
    }
  }
}
