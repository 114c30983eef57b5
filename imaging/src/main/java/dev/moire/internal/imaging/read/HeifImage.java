package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.ByteSource;
import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.heif.HeifReader;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import java.io.EOFException;
import java.io.IOException;
import java.util.List;

/** A HEIC or AVIF file. */
final class HeifImage implements StoredImage {
  /** The boxes that lead to the list of a sequence's frames. */
  private static final List<String> SAMPLE_TABLE = List.of("moov", "trak", "mdia", "minf", "stbl");

  private final ByteSource file;
  private final ImageHeader header;
  private final FoundMetadata metadata;

  HeifImage(ByteSource file) throws IOException {
    this.file = file;
    int frames = framesIn(0, file.size(), 0);
    if (file.size() < 2L * Container.SIGNATURE_BYTES) {
      throw new EOFException();
    }
    try (var reader = new HeifReader(file)) {
      header = new ImageHeader(reader.width(), reader.height(), reader.format());
      metadata = reader.metadata();
    }
    metadata.setFrames(Math.max(frames, metadata.frames()));
  }

  /** Walks the boxes, which shows a file that is cut short, for the length of a sequence. */
  private int framesIn(long start, long end, int depth) throws IOException {
    int frames = 0;
    for (long at = start; at + 8 <= end; ) {
      long size = Integer.toUnsignedLong(file.read(at, 4).getInt());
      size = size == 0 ? end - at : size == 1 ? file.read(at + 8, 8).getLong() : size;
      String type = file.text(at + 4, 4);
      if (size < 8 || !type.matches("[a-z]{4}")) {
        break;
      }
      file.checkRange(at, size);
      if (depth < SAMPLE_TABLE.size() && type.equals(SAMPLE_TABLE.get(depth))) {
        frames = Math.max(frames, framesIn(at + 8, at + size, depth + 1));
      } else if (type.equals("stsz")) {
        frames = file.read(at + 16, 4).getInt();
      }
      at += size;
    }
    return frames;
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
    try (var reader = new HeifReader(file)) {
      reader.decode(into);
    }
  }
}
