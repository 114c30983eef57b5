package dev.moire.internal.imaging.read;

import dev.moire.internal.imaging.PixelBuffer;
import dev.moire.internal.imaging.PixelFormat;
import dev.moire.internal.imaging.exr.ExrReader;
import dev.moire.internal.imaging.metadata.FoundMetadata;
import java.io.IOException;

/** An OpenEXR file. */
record ExrImage(ExrReader reader) implements StoredImage {
  @Override
  public ImageHeader header() {
    return new ImageHeader(reader.width(), reader.height(), PixelFormat.F32);
  }

  @Override
  public FoundMetadata metadata() {
    return reader.metadata();
  }

  @Override
  public long leastFileBytes() {
    return reader.leastFileBytes();
  }

  @Override
  public void decode(PixelBuffer into) throws IOException {
    reader.decode(into);
  }
}
